import warnings
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, cast

from pacman.app.logged_games import game_of, recording_of
from pacman.app.wiring import OpenLog, wire
from pacman.bots.key_script import Script, parse_keys
from pacman.bus import EventBus
from pacman.commands import Arrange
from pacman.factories.mods import Mods
from pacman.files.problems import InputError
from pacman.game import FilePath
from pacman.logbook.log_file import open_log
from pacman.logbook.reader import read_log
from pacman.rules.game import MazeGame
from pacman.rules.setup import Setup
from pacman.rules.state import READY_FRAMES
from pacman.runtime.history import NO_HISTORY
from pacman.runtime.recording import Recording
from pacman.testing.game_choices import GameChoices
from pacman.testing.running_game import Scenario


@asynccontextmanager
async def scenario(
    maze: str | Sequence[str] | None = None,
    *,
    config: FilePath | Mapping[str, Any] | None = None,
    maps: Mapping[str, str | Sequence[str]] | None = None,
    rules: str | None = None,
    mods: Mods | None = None,
    seed: int | None = None,
    lives: int | None = None,
    level: int | None = None,
    levels: int | None = None,
    pacman_speed: float | None = None,
    ghost_speed: float | Mapping[str, float] | None = None,
    mode_lengths: Mapping[str, float] | None = None,
    arcade: Mapping[str, Any] | None = None,
    mode: str | None = None,
    mode_clock: int | None = None,
    positions: Mapping[str, tuple[float, float]] | None = None,
    headings: Mapping[str, str | None] | None = None,
    corners: Mapping[str, str] | None = None,
    turns: Mapping[str, str] | None = None,
    eaten: Sequence[tuple[int, int]] | None = None,
    keys: str = "",
    skip_ready: bool = False,
    from_log: FilePath | None = None,
    at_frame: int | None = None,
    recorded_keys: bool = False,
    write_log: FilePath | None = None,
) -> AsyncIterator[Scenario]:
    """A game on `maze`, drawn in either map format; or of a `config` file; or `from_log`.

    A maze alone plays like the course's first level. With no arguments, it is the bundled game.
    `maps` has the maps that the levels of a `config` name, if that config is no file.
    `lives` to `arcade` replace the config's values, on every level. `mode` to `eaten` are
    an `Arrange` command for the first frame. A handler's failure is raised from the next `await`,
    or on leaving the block.
    """
    choices = GameChoices(
        maze,
        config,
        rules,
        lives,
        level,
        levels,
        pacman_speed,
        ghost_speed,
        mode_lengths,
        arcade,
        maps,
    )
    players, history = [parse_keys(keys)], NO_HISTORY
    if from_log is None:
        if at_frame is not None or recorded_keys:
            raise TypeError("at_frame and recorded_keys go with from_log")
        maze_game = _new_game(choices, seed, mods)
    elif skip_ready or seed is not None or choices != GameChoices():
        raise TypeError("a log brings its own maze, config and seed; use at_frame to skip ahead")
    else:
        recording = _recording(Path(from_log), at_frame or 0, write_log, mods)
        maze_game, history = (
            cast(MazeGame, recording.new_game()),
            recording.history_to(at_frame or 0),
        )
        if any(frame <= history.last_frame for frame in players[0].commands):
            raise InputError(f"the log has settled frames 1 to {at_frame}; keys must come later")
        if recorded_keys:
            players.append(
                Script({f: c for f, c in history.commands.items() if f > history.last_frame})
            )
    arrange = Arrange(
        mode=mode,
        mode_clock=mode_clock,
        positions=positions or {},
        headings=cast(Any, headings or {}),  # `Arrange` takes plain text too
        corners=cast(Any, corners or {}),
        turns=cast(Any, turns),
        eaten=eaten,
    )

    bus = EventBus.private()
    log_failures: list[Exception] = []
    log = None if write_log is None else OpenLog(open_log(Path(write_log)), log_failures.append)
    simulation = wire(maze_game, bus, log=log, players=players, history=history)
    game = Scenario(maze_game, bus, simulation)
    try:
        await simulation.start()
        if history.last_frame:
            await game.advance(history.last_frame)
        if arrange != Arrange():
            maze_game.fork().step([arrange])  # so that a bad argument fails where it was written
            bus.publish(arrange)
        if skip_ready:
            await game.advance(READY_FRAMES)
        yield game
    finally:
        simulation.finish()
        await bus.drain()
    if log_failures:
        raise log_failures[0]


def _new_game(choices: GameChoices, seed: int | None, mods: Mods | None) -> MazeGame:
    inputs = choices.inputs(mods)
    game = MazeGame(Setup(inputs), 1 if seed is None else seed)
    if choices.maze is not None:  # warn of a slip in the test's own maze
        for warning in inputs.map_file.report.warnings if choices.config else game.warnings:
            warnings.warn(warning, stacklevel=4)
    return game


def _recording(path: Path, frame: int, write_log: FilePath | None, mods: Mods | None) -> Recording:
    with read_log(path) as log:
        if (name := game_of(log, mods).name) != MazeGame.name:
            raise log.error(f"this is a log of {name}; a scenario plays only Pac-Man")
        recording = recording_of(log, mods)
    if not 0 <= frame <= recording.last_frame:
        raise log.no_such("frame", frame, recording.last_frame)
    if write_log is not None and Path(write_log).exists() and path.samefile(write_log):
        raise log.error("write_log would overwrite the log being played; name another file")
    return recording
