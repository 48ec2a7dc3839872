"""The game that either environment plays, with its observations, its views and its log.

The views are imported where they are used, so that grid observations never load pygame.
"""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box
from numpy.typing import NDArray

from pacman.app.wiring import OpenLog, log_failure_warning, wire
from pacman.bots.autopilot import Autopilot
from pacman.bus import Event, EventBus
from pacman.bus.events import StopReason
from pacman.commands.command import GameCommand
from pacman.entities.actor import Actor
from pacman.env.arguments import check_choice, count_of, path_of
from pacman.env.planes import area_for
from pacman.env.stepper import Stepper
from pacman.files import InputError
from pacman.game import FilePath
from pacman.loading.game_list import GameOptions
from pacman.loading.maze import from_options
from pacman.logbook.log_file import open_log, open_new_log
from pacman.rules.game import MazeGame

if TYPE_CHECKING:
    from pacman.ui.render_modes import ArrayRenderer, WindowRenderer

Info = dict[str, Any]
Observation = NDArray[Any]

BYTE = np.dtype(np.uint8)
RENDER_MODES = ["human", "rgb_array"]
MAX_EPISODE_STEPS = 108_000  # half an hour of the arcade game, as is usual for Atari
DRAWN_SEEDS = 2**31
CHOICES_A_SECOND = 4  # in a video


class Episode:
    """One game at a time: `start` begins the next. docs/gymnasium.md describes the arguments."""

    def __init__(
        self,
        options: GameOptions,
        obs_type: str,
        frameskip: int | str,
        render_mode: str | None,
        log_dir: FilePath | None,
    ) -> None:
        check_choice("obs_type", obs_type, ("grid", "rgb", "vector"))
        check_choice("render_mode", render_mode, (*RENDER_MODES, None))
        frames = count_of("frameskip", frameskip, "choice")
        self._log_dir = path_of("log_dir", log_dir)
        config, map = path_of("config", options.config), path_of("map", options.map)

        game = from_options(replace(options, config=config, map=map), 0)  # never played
        for warning in game.setup.file_warnings:  # environments often share their mods
            warnings.warn(warning, stacklevel=1)
        self.stepper = Stepper(game, obs_type, frames)
        self.started = False
        self._on_bus: EpisodeOnBus | None = None
        self.log_name: str | None = None
        self.obs_type, self._render_mode = obs_type, render_mode
        self._make_views()
        space = self.observation_space()
        self._shape, self._dtype = space.shape, space.dtype

    @property
    def game(self) -> MazeGame:
        return self.stepper.game

    def observation_space(self) -> Box:
        if self._observer:
            return Box(0, 255, self._observer.shape, np.uint8)
        if self.obs_type == "vector":
            return Box(0, 1, (len(self.stepper.vector.names),), np.float32)
        return Box(0, 1, self.stepper.planes.shape, np.uint8)

    def render_fps(self) -> float:
        if not self.stepper.frameskip:
            return CHOICES_A_SECOND
        rate = 1 / (self.game.frame_seconds * self.stepper.frameskip)
        return int(rate) if rate.is_integer() else rate

    def start(self, seed: int | None, chance: np.random.Generator, log_path: Path | None) -> None:
        self._leave()
        self.stepper.start(int(chance.integers(DRAWN_SEEDS)) if seed is None else seed)
        self._connect(self._open_log(log_path))
        self.started = True
        self.stepper.skip_pause()

    def step(self, commands: Sequence[GameCommand]) -> float:
        if not self.started:
            raise ResetNeeded("call reset before step")
        return float(self.stepper.step(commands))

    def observe(self, actor: Actor | None) -> Observation:
        return np.ndarray(self._shape, self._dtype, self.stepper.observe(actor))

    def with_log(self, info: Info) -> Info:
        return {**info, "log": self.log_name} if self.log_name else info

    def end_log(self, reason: StopReason, info: Info) -> Info:
        """Finish the log, and return `info` with the log's name."""
        if self._on_bus:
            self._on_bus.stop(reason)
        return self.with_log(info)

    def render(self) -> Observation | None:
        if not self._render_mode:
            warnings.warn("to render, pass render_mode= when making the environment", stacklevel=3)
        elif not self.started:
            raise ResetNeeded("call reset before render")
        elif self._renderer:
            return np.ndarray(self._renderer.shape, BYTE, bytearray(self._renderer.pixels()))
        elif self._window:
            self._window.show()
        return None

    def close(self) -> None:
        self._leave()
        if self._window:
            self._window.close()

    def __getstate__(self) -> dict[str, object]:
        """A copy shares no bus, view or log with the original."""
        shared = ("_on_bus", "log_name", "_observer", "_renderer", "_window")
        return {**vars(self), **dict.fromkeys(shared), "stepper": self.stepper.alone()}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._make_views()
        if self.started:
            self._connect(log=None)
            if self._on_bus:
                self._on_bus.bus.publish(self.game.keyframe())
                self._on_bus.bus.publish(self.game.picture())

    def _make_views(self) -> None:
        self._observer: ArrayRenderer | None = None  # for observations
        self._renderer: ArrayRenderer | None = None  # for `render`
        self._window: WindowRenderer | None = None
        if self.obs_type == "rgb" or self._render_mode:
            from pacman.ui import render_modes

            area = area_for(self.game.setup)
            if self.obs_type == "rgb":
                self._observer = render_modes.ArrayRenderer(area, for_an_agent=True)
                self.stepper.pixels = self._observer.pixels
            if self._render_mode == "rgb_array":
                self._renderer = render_modes.ArrayRenderer(area, for_an_agent=False)
            elif self._render_mode == "human":
                self._window = render_modes.WindowRenderer(self.game.frame_seconds)
                self.stepper.show = self._window.show_in_time

    def _connect(self, log: TextIO | None) -> None:
        self.log_name = str(log.name) if log else None
        views = [view for view in (self._observer, self._renderer, self._window) if view]
        autopilot = "pacman" not in self.stepper.agents
        if log or views or autopilot:
            self._on_bus = EpisodeOnBus(self.game, log, autopilot=autopilot)
            self.stepper.step_on_bus = self._on_bus.step
            for view in views:
                view.watch(self._on_bus.bus)

    def _leave(self) -> None:
        self.started, self.stepper.step_on_bus = False, None
        on_bus, self._on_bus = self._on_bus, None
        if on_bus:
            on_bus.stop("quit")

    def _open_log(self, path: Path | None) -> TextIO | None:
        try:
            if path:
                return open_log(path)
            return open_new_log(self._log_dir, self.game.name) if self._log_dir else None
        except OSError as error:
            place = path or self._log_dir
            raise InputError(f"{place}: cannot write a log there: {error.strerror}") from None


class EpisodeOnBus:
    """For the log, the views and the autopilot. With none of them, an episode needs no bus.

    It needs no event loop, because the caller may already be inside one.
    """

    def __init__(self, game: MazeGame, log: TextIO | None, *, autopilot: bool) -> None:
        self.bus = EventBus.private()
        self._log_name = str(log.name) if log else None
        open_log = OpenLog(log, self._log_failed) if log else None
        self._simulation = wire(
            game, self.bus, log=open_log, players=[Autopilot] if autopilot else []
        )
        self._simulation.begin()

    def step(self, keys: Sequence[GameCommand]) -> list[Event]:
        for key in keys:
            self.bus.publish(key)
        try:
            events = self._simulation.advance()
            self.bus.raise_failures()
        except Exception as error:  # usually a mod's
            self._simulation.finish(error)
            raise
        return events

    def stop(self, reason: StopReason) -> None:
        """End the log. The views go on, in case the caller steps past a truncation."""
        self._simulation.controls.stop(reason)
        self._simulation.finish()

    def _log_failed(self, failure: Exception) -> None:
        warnings.warn(log_failure_warning(self._log_name, failure), stacklevel=1)
