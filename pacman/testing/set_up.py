import warnings
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from os import PathLike
from pathlib import Path
from typing import Any, cast

from pacman.bots.key_script import Script, parse_keys
from pacman.bus import EventBus
from pacman.commands import Arrange
from pacman.games.maze.game import MazeGame
from pacman.games.maze.loading import new_game
from pacman.games.maze.state import READY_FRAMES
from pacman.logbook.log_file import open_log
from pacman.logbook.reader import read_log
from pacman.logbook.recorder import Recorder
from pacman.runtime.recording import Recording
from pacman.runtime.simulation import Simulation
from pacman.runtime.take_over import NO_PAST
from pacman.settings.config import Config, GhostSpeeds, LevelConfig, ModeLengths
from pacman.settings.config_file import build_config, find_map, read_config
from pacman.settings.locations import default_config
from pacman.settings.problems import InputError, Report
from pacman.settings.text_file import read_text
from pacman.testing.handle import Scenario

FilePath = str | PathLike[str]

COURSE_LEVEL_ONE = Config(
    map="the maze",
    num_lives=3,
    levels=[
        LevelConfig(
            pacman_speed=3,
            ghost_speed=GhostSpeeds(chase=1, scatter=1),
            mode_lengths=ModeLengths(chase=10, scatter=20),
        )
    ],
)


@asynccontextmanager
async def scenario(
    maze: str | Sequence[str] | None = None,
    *,
    config: FilePath | None = None,
    rules: str | None = None,
    seed: int | None = None,
    lives: int | None = None,
    levels: int | None = None,
    pacman_speed: float | None = None,
    ghost_speed: float | Mapping[str, float] | None = None,
    mode_lengths: Mapping[str, float] | None = None,
    mode: str | None = None,
    mode_clock: int | None = None,
    positions: Mapping[str, tuple[float, float]] | None = None,
    headings: Mapping[str, str | None] | None = None,
    corners: Mapping[str, str] | None = None,
    keys: str = "",
    skip_ready: bool = False,
    from_log: FilePath | None = None,
    at_frame: int | None = None,
    recorded_keys: bool = False,
    write_log: FilePath | None = None,
) -> AsyncIterator[Scenario]:
    """A game on `maze`, a picture in either map format; or of a `config` file; or `from_log`.

    A picture alone plays as the course's first level does; with nothing, it is the bundled game.
    `lives` to `mode_lengths` replace the config's values, on every level. `mode` to `corners` are
    an `Arrange` command for the first frame. A handler's failure is raised from the next `await`,
    or on leaving the block.
    """
    adjustments = (lives, levels, pacman_speed, ghost_speed, mode_lengths)
    players, past = [parse_keys(keys)], NO_PAST
    if from_log is None:
        if at_frame is not None or recorded_keys:
            raise TypeError("at_frame and recorded_keys go with from_log")
        maze_game = _new_game(maze, config, rules, seed, lambda c: _adjust(c, *adjustments))
    elif skip_ready or any(
        value is not None for value in (maze, config, rules, seed, *adjustments)
    ):
        raise TypeError("a log brings its own maze, config and seed; use at_frame to skip ahead")
    else:
        recording = _recording(Path(from_log), at_frame or 0, write_log)
        maze_game, past = recording.new_game(), recording.past(at_frame or 0)
        if any(frame <= past.last_frame for frame in players[0].commands):
            raise InputError(f"the log has settled frames 1 to {at_frame}; keys must come later")
        if recorded_keys:
            players.append(Script({f: c for f, c in past.commands.items() if f > past.last_frame}))
    arrange = Arrange(
        mode=mode,
        mode_clock=mode_clock,
        positions=positions or {},
        headings=cast(Any, headings or {}),  # it takes their names too
        corners=cast(Any, corners or {}),
    )

    bus = EventBus.private()
    log_failures: list[Exception] = []
    if write_log is not None:
        Recorder(bus, open_log(Path(write_log)), log_failures.append)
    simulation = Simulation(maze_game, bus, past)
    game = Scenario(maze_game, bus, simulation)
    for player in players:
        player(bus)
    try:
        await simulation.start()
        if past.last_frame:
            await game.advance(past.last_frame)
        if arrange != Arrange():
            untouched = maze_game.snapshot()
            maze_game.step([arrange])  # a trial, so that a bad set-up fails where it was written
            maze_game.restore(untouched)
            bus.publish(arrange)
        if skip_ready:
            await game.advance(READY_FRAMES)
        yield game
    finally:
        simulation.finish()
        await bus.drain()
    if log_failures:
        raise log_failures[0]


def _new_game(
    maze: str | Sequence[str] | None,
    config: FilePath | None,
    rules: str | None,
    seed: int | None,
    adjust: Callable[[Config], Config],
) -> MazeGame:
    seed = 1 if seed is None else seed
    path = default_config() if config is None else Path(config)
    report = Report(str(path))
    if maze is None:
        settings = read_config(path, report)
        map_path = find_map(settings, path, report)
        return new_game(adjust(settings), read_text(map_path, "a map"), str(map_path), rules, seed)
    settings = COURSE_LEVEL_ONE if config is None else read_config(path, report)
    game = new_game(adjust(settings), maze, "the maze", rules, seed)
    for warning in game.warnings:  # a slip in the test's own picture
        warnings.warn(warning, stacklevel=4)
    return game


def _recording(path: Path, frame: int, write_log: FilePath | None) -> Recording:
    with read_log(path) as log:
        recording = Recording.read(log)
    if not 0 <= frame <= recording.last_frame:
        raise log.no_such("frame", frame, recording.last_frame)
    if write_log is not None and Path(write_log).exists() and path.samefile(write_log):
        raise log.error("write_log would overwrite the log being played; name another file")
    return recording


def _adjust(
    config: Config,
    lives: int | None,
    levels: int | None,
    pacman_speed: float | None,
    ghost_speed: float | Mapping[str, float] | None,
    mode_lengths: Mapping[str, float] | None,
) -> Config:
    """Goes by way of the file's form, so that a test's values get the checks that a file's do."""
    data: dict[str, Any] = config.to_dict()
    if lives is not None:
        data["numLives"] = lives
    if levels is not None:  # the last level repeats if there are too few
        unnumbered = {**data["levels"][-1], "levelNo": None}
        data["levels"] = [*data["levels"], *(dict(unnumbered) for _ in range(levels))][:levels]
    if isinstance(ghost_speed, int | float):
        ghost_speed = {"scatter": ghost_speed, "chase": ghost_speed}
    for level in data["levels"]:
        level["ghostSpeed"] = {**level["ghostSpeed"], **(ghost_speed or {})}
        level["modeLengths"] = {**level["modeLengths"], **(mode_lengths or {})}
        if pacman_speed is not None:
            level["pacmanSpeed"] = pacman_speed
    report = Report("scenario")
    adjusted = build_config(data, report)
    if report.warnings:  # a misspelt mode
        raise InputError(report.warnings[0])
    return adjusted
