"""Gymnasium's `reset` and `step`, over a `MazeGame`.

The views are imported where they are used, so that grid observations never load pygame.
"""

import warnings
from collections.abc import Sequence
from operator import index
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsFloat, SupportsIndex, TextIO

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.utils import RecordConstructorArgs

from pacman.bus.events import StopReason
from pacman.bus.maze_events import LevelStarted, PelletEaten
from pacman.commands import Move
from pacman.core import DIRECTIONS
from pacman.env.arguments import check_choice, frames_of, log_path_in, path_of
from pacman.env.episode_on_bus import EpisodeOnBus
from pacman.env.planes import Observation, Planes, area_for
from pacman.factories.mods import Mods
from pacman.files import InputError
from pacman.game import FilePath
from pacman.logbook.log_file import open_log, open_new_log
from pacman.rules.game import MazeGame
from pacman.rules.loading import read_setup
from pacman.rules.sets import RULE_SETS

if TYPE_CHECKING:
    from pacman.ui.render_modes import ArrayRenderer, WindowRenderer

Info = dict[str, Any]

KEYS = dict(enumerate([(), *((Move(way),) for way in DIRECTIONS)]))  # by action
DRAWN_SEEDS = 2**31


class MazeEnv(gymnasium.Env[Observation, SupportsIndex]):
    """An episode is one game. docs/gymnasium.md describes the arguments."""

    metadata = {"render_modes": ["human", "rgb_array"]}  # noqa: RUF012 (Gymnasium's own)

    def __init__(
        self,
        *,
        obs_type: str = "grid",
        frameskip: int = 1,
        config: FilePath | None = None,
        map: FilePath | None = None,
        rules: str | None = None,
        mods: Mods | None = None,
        render_mode: str | None = None,
        log_dir: FilePath | None = None,
    ) -> None:
        check_choice("obs_type", obs_type, ("grid", "rgb"))
        check_choice("render_mode", render_mode, (*self.metadata["render_modes"], None))
        check_choice("rules", rules, (*RULE_SETS, None))
        self._frameskip = frames_of(frameskip)
        self._log_dir = path_of("log_dir", log_dir)
        setup = read_setup(path_of("config", config), path_of("map", map), rules, mods)

        self._game = game = MazeGame(setup, 0)  # never played: `reset` starts the first episode
        for warning in setup.file_warnings:  # environments often share their mods
            warnings.warn(warning, stacklevel=1)
        self._in_episode = False
        self._on_bus: EpisodeOnBus | None = None
        self._log_name: str | None = None

        self._planes = Planes(area_for(setup))
        self._obs_type, self.render_mode = obs_type, render_mode
        self._make_views()

        self.metadata = {**self.metadata, "render_fps": 1 / (game.frame_seconds * self._frameskip)}
        self.action_space = Discrete(len(KEYS))
        if self._observer:
            self.observation_space = Box(0, 255, self._observer.shape, np.uint8)
        else:
            self.observation_space = Box(0, 1, self._planes.shape, np.uint8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        log_path = log_path_in(options)
        super().reset(seed=seed)
        self._leave_episode()
        if seed is None:
            seed = int(self.np_random.integers(DRAWN_SEEDS))
        self._game = MazeGame(self._game.setup, seed)
        self._connect(self._open_log(log_path))
        self._in_episode = True
        self._skip_pause()
        observation, info = self._observe()
        return observation, self._with_log(info)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        try:
            keys = KEYS[index(action)]
        except (KeyError, TypeError):
            choices = "0 (no key), 1 (up), 2 (left), 3 (down) or 4 (right)"
            raise InputError(f"an action is {choices}, and not {action!r}") from None
        if not self._in_episode:
            raise ResetNeeded("call reset before step")
        state = self._game.state
        score, frames_left = state.score, self._frameskip
        while frames_left and state.phase == "playing":
            self._play(keys)
            if self._window:
                self._window.show_in_time()
            keys, frames_left = (), frames_left - 1  # a turn stays queued, so one press is enough
        if state.phase != "playing":
            self._skip_pause()
        observation, info = self._observe()
        if terminated := state.phase == "over":
            info = self.end_log("game_over", info)
        return observation, float(state.score - score), terminated, False, info

    def render(self) -> Any:
        if not self.render_mode:
            warnings.warn("to render, pass render_mode= to gymnasium.make", stacklevel=2)
        elif not self._in_episode:
            raise ResetNeeded("call reset before render")
        elif self._renderer:
            return _pixels(self._renderer)
        elif self._window:
            self._window.show()
        return None

    def close(self) -> None:
        self._leave_episode()
        if self._window:
            self._window.close()

    def end_log(self, reason: StopReason, info: Info) -> Info:
        """Finish the episode's log, and return `info` with the log's name."""
        if self._on_bus:
            self._on_bus.stop(reason)
        return self._with_log(info)

    def __getstate__(self) -> dict[str, object]:
        """A copy shares no bus, view or log with the original."""
        shared = ("_on_bus", "_log_name", "_observer", "_renderer", "_window")
        return {**vars(self), **dict.fromkeys(shared)}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._make_views()
        if self._in_episode:
            self._connect(log=None)
            if self._on_bus:
                self._on_bus.bus.publish(self._game.keyframe())
                self._on_bus.bus.publish(self._game.picture())

    def _make_views(self) -> None:
        self._observer: ArrayRenderer | None = None  # for observations
        self._renderer: ArrayRenderer | None = None  # for `render`
        self._window: WindowRenderer | None = None
        if self._obs_type == "rgb" or self.render_mode:
            from pacman.ui import render_modes

            area = area_for(self._game.setup)
            if self._obs_type == "rgb":
                self._observer = render_modes.ArrayRenderer(area, for_an_agent=True)
            if self.render_mode == "rgb_array":
                self._renderer = render_modes.ArrayRenderer(area, for_an_agent=False)
            elif self.render_mode == "human":
                self._window = render_modes.WindowRenderer(self._game.frame_seconds)

    def _connect(self, log: TextIO | None) -> None:
        self._log_name = str(log.name) if log else None
        views = [view for view in (self._observer, self._renderer, self._window) if view]
        if log or views:
            self._on_bus = EpisodeOnBus(self._game, log)
            for view in views:
                view.watch(self._on_bus.bus)

    def _play(self, keys: Sequence[Move]) -> None:
        for event in self._on_bus.step(keys) if self._on_bus else self._game.step(keys):
            if isinstance(event, PelletEaten):
                self._planes.remove_pellet(event.tile)
            elif isinstance(event, LevelStarted):
                self._planes.start_level(event)

    def _skip_pause(self) -> None:
        while self._game.state.phase not in ("playing", "over"):
            self._play(())
        if self._window:
            self._window.show_in_time()

    def _observe(self) -> tuple[Observation, Info]:
        state = self._game.state
        return _pixels(self._observer) if self._observer else self._planes.observe(self._game), {
            "lives": state.lives,
            "score": state.score,
            "level_no": self._game.level.number,
            "frame": state.frame,
            "seed": self._game.seed,
        }

    def _leave_episode(self) -> None:
        self._in_episode = False
        on_bus, self._on_bus = self._on_bus, None
        if on_bus:
            on_bus.stop("quit")

    def _open_log(self, path: Path | None) -> TextIO | None:
        try:
            if path:
                return open_log(path)
            return open_new_log(self._log_dir, self._game.name) if self._log_dir else None
        except OSError as error:
            place = path or self._log_dir
            raise InputError(f"{place}: cannot write a log there: {error.strerror}") from None

    def _with_log(self, info: Info) -> Info:
        return {**info, "log": self._log_name} if self._log_name else info


class LogCloser(
    gymnasium.Wrapper[Observation, SupportsIndex, Observation, SupportsIndex], RecordConstructorArgs
):
    """Ends the log when Gymnasium's `TimeLimit` truncates, which the environment is not told."""

    def __init__(self, env: gymnasium.Env[Observation, SupportsIndex]) -> None:
        RecordConstructorArgs.__init__(self)
        gymnasium.Wrapper.__init__(self, env)

    def step(self, action: SupportsIndex) -> tuple[Observation, SupportsFloat, bool, bool, Info]:
        result = self.env.step(action)
        if result[3] and isinstance(game := self.unwrapped, MazeEnv):
            return *result[:4], game.end_log("frame_limit", result[4])
        return result


def _pixels(renderer: "ArrayRenderer") -> Observation:
    return np.ndarray(renderer.shape, np.uint8, bytearray(renderer.pixels()))
