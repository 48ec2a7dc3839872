import warnings
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from pacman.bus import EventBus
from pacman.games.maze.loading import new_game
from pacman.games.maze.state import READY_FRAMES
from pacman.runtime.simulation import Simulation
from pacman.settings.config import Config, GhostSpeeds, LevelConfig, ModeLengths
from pacman.settings.config_file import build_config, find_map, read_config
from pacman.settings.locations import default_config
from pacman.settings.problems import InputError, Report
from pacman.settings.text_file import read_text
from pacman.testing.handle import Scenario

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
    maze: str | None = None,
    *,
    config: str | PathLike[str] | None = None,
    seed: int = 1,
    skip_ready: bool = False,
    lives: int | None = None,
    levels: int | None = None,
    pacman_speed: float | None = None,
    ghost_speed: float | Mapping[str, float] | None = None,
    mode_lengths: Mapping[str, float] | None = None,
) -> AsyncIterator[Scenario]:
    """A game on `maze`, a picture in either map format, or else on the map of a `config` file.

    A picture alone plays as the course's first level does; with neither, it is the bundled game.
    The arguments from `lives` on replace the config's values, on every level. A handler's
    failure is raised from the next `await`, or on leaving the block.
    """
    settings: Config
    if maze is not None and config is None:
        settings, map_text, map_name = COURSE_LEVEL_ONE, maze, "the maze"
    else:
        path = default_config() if config is None else Path(config)
        report = Report(str(path))
        settings = read_config(path, report)
        if maze is None:
            map_path = find_map(settings, path, report)
            map_text, map_name = read_text(map_path, "a map"), str(map_path)
        else:
            map_text, map_name = maze, "the maze"
    settings = _adjust(settings, lives, levels, pacman_speed, ghost_speed, mode_lengths)
    maze_game = new_game(settings, map_text, map_name, seed=seed)
    for warning in maze_game.warnings if maze else ():  # a slip in the test's own picture
        warnings.warn(warning, stacklevel=3)

    bus = EventBus.private()
    simulation = Simulation(maze_game, bus)
    game = Scenario(maze_game, bus, simulation)
    await simulation.start()
    if skip_ready:
        await game.advance(READY_FRAMES)
    try:
        yield game
    finally:
        simulation.finish()
        await bus.drain()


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
