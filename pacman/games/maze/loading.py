from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from pacman.factories import course_registry
from pacman.factories.registry import NAMED_GHOSTS
from pacman.games.maze.game import MazeGame
from pacman.games.maze.rules import CourseRules
from pacman.settings import InputError
from pacman.settings.config import Config
from pacman.settings.config_file import find_map, read_config
from pacman.settings.locations import default_config
from pacman.settings.map_file import MapFile, parse_map, parse_rows
from pacman.settings.problems import Report
from pacman.settings.text_file import read_text

RULE_SETS = (CourseRules.name,)

_NOT_IN_THE_COURSE_RULES = "zo" + NAMED_GHOSTS


def load_game(
    config: str | PathLike[str] | None = None,
    map: str | PathLike[str] | None = None,
    rules: str | None = None,
    seed: int = 1,
) -> MazeGame:
    """A new game. None takes the default: the bundled config, the config's map, the map's rules.

    Raises InputError for a file that cannot be used. Lesser faults are in the game's `warnings`.
    """
    config_path = default_config() if config is None else Path(config)
    report = Report(str(config_path))
    settings = read_config(config_path, report)
    map_path = find_map(settings, config_path, report) if map is None else Path(map)
    map_text = read_text(map_path, "a map")
    return new_game(settings, map_text, str(map_path), rules, seed, report.warnings)


def new_game(
    config: Config,
    map_text: str | Sequence[str],
    map_name: str,
    rules: str | None = None,
    seed: int = 1,
    warnings: tuple[str, ...] = (),
) -> MazeGame:
    """As `load_game`, for a config and a map (text, or rows) that are already in memory."""
    if rules not in (None, *RULE_SETS):
        raise InputError(f"unknown rules '{rules}'; choose from: {', '.join(RULE_SETS)}")
    registry, report = course_registry(), Report(map_name)
    if isinstance(map_text, str):
        map_file = parse_map(map_text, registry.legend, report)
    else:
        map_file = parse_rows(map_text, registry.legend, report)
    game = MazeGame(config, map_file, registry, seed)
    if rules is None:
        _warn_of_stand_ins(map_file)
    game.warnings = warnings + report.warnings
    return game


def _warn_of_stand_ins(map_file: MapFile) -> None:
    for tile, character in map_file.filled_tiles():
        if character in _NOT_IN_THE_COURSE_RULES:
            map_file.report.warn(
                "under the course rules, power pellets and named ghosts play as ordinary ones",
                map_file.place(tile),
            )
            return
