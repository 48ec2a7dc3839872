"""From files to a game: which config, which map and which rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pacman.entities.entity import PelletKind
from pacman.factories import registry_of
from pacman.factories.mods import Mod, Mods, listed
from pacman.factories.registry import NAMED_GHOSTS, POWER_PELLETS
from pacman.files import InputError
from pacman.files.config import Config
from pacman.files.config_file import find_beside, read_config
from pacman.files.locations import bundled
from pacman.files.map_file import Legend, MapFile, parse_map, parse_rows
from pacman.files.problems import Report
from pacman.files.text_file import read_text
from pacman.game import FilePath
from pacman.rules.game import MazeGame
from pacman.rules.level import BLUE_SECONDS, BLUE_SPEED
from pacman.rules.match import RuleSet
from pacman.rules.sets import ARCADE, COURSE, EXTENDED, RULE_SETS


class MapText(NamedTuple):
    content: str | Sequence[str]  # text, or rows
    name: str


class Setup(NamedTuple):
    """What a game is made of, read and checked."""

    rule_set: RuleSet
    config: Config
    config_report: Report
    map_file: MapFile
    mods: tuple[Mod, ...]  # those that the map uses

    def new_game(self, seed: int) -> MazeGame:
        return MazeGame(self, seed)

    def warn_of_misfits(self, *, has_power: bool) -> None:
        levels, warn = self.config.levels or (), self.config_report.warn
        if self.rule_set is not ARCADE and self.config.arcade:
            warn(f'not used by the {self.rule_set.name} rules; set "rules": "arcade"', "arcade")
        if self.rule_set is ARCADE and levels:
            warn("not used: the arcade rules have their own speeds and times", "levels")
        elif self.rule_set is EXTENDED and has_power:
            speeds = [level.ghost_speed.frightened for level in levels]
            lengths = [level.mode_lengths.frightened for level in levels]
            for key, values, default in (
                ("ghostSpeed", speeds, f"a speed of {BLUE_SPEED}"),
                ("modeLengths", lengths, f"{BLUE_SECONDS} seconds"),
            ):
                if None in values:
                    cause = f"the map has power pellets, but this key is missing; using {default}"
                    warn(cause, f"levels[{values.index(None)}].{key}.frightened")


def load_game(
    config: FilePath | None = None,
    map: FilePath | None = None,
    rules: str | None = None,
    seed: int = 1,
    *,
    mods: Mods | None = None,
) -> MazeGame:
    """A new game. None takes the default: the bundled config, the config's map, the map's rules.

    Raises InputError for a file that cannot be used. Lesser faults are in the game's `warnings`.
    """
    instead = None if map is None else lambda: read_map(Path(map))
    return read_setup(config, instead, rules, mods).new_game(seed)


def read_map(path: Path) -> MapText:
    return MapText(read_text(path, "a map"), str(path))


def read_setup(
    config: FilePath | None,
    other_map: Callable[[], MapText] | None,
    rules: str | None,
    mods: Mods | None,
) -> Setup:
    default = rule_set_named(rules or COURSE.name).default_config
    path = bundled(default) if config is None else Path(config)
    report = Report(str(path))
    settings = read_config(path, report, rules)
    map_text = (
        other_map() if other_map else read_map(find_beside(settings.map, "map", path, report))
    )
    sources = gather(settings, report, map_text, rules, mods)
    if other_map and config is None and settings.arcade:
        own = gather(
            settings, report, read_map(find_beside(settings.map, "map", path, report)), rules, None
        )
        if own.map_file.rows != sources.map_file.rows:  # its places are the classic maze's
            return sources._replace(config=replace(settings, arcade=None))
    return sources


def gather(
    config: Config, report: Report, map_text: MapText, rules: str | None, mods: Mods | None
) -> Setup:
    """For a config and a map that are already in memory."""
    known, legend = listed(mods), legend_of(mods)
    if isinstance(map_text.content, str):
        map_file = parse_map(map_text.content, legend, Report(map_text.name))
    else:
        map_file = parse_rows(map_text.content, legend, Report(map_text.name))
    characters = set("".join(map_file.rows))
    used = tuple(mod for mod in known if mod.character in characters)
    extended = characters.intersection(POWER_PELLETS + NAMED_GHOSTS) or any(
        mod.kind.power for mod in used if isinstance(mod.kind, PelletKind)
    )
    name = rules or config.rules or (EXTENDED if extended else COURSE).name
    return Setup(rule_set_named(name), config, report, map_file, used)


def legend_of(mods: Mods | None) -> Legend:
    return registry_of(COURSE.cast, {mod.character: mod.kind for mod in listed(mods)}).legend


def rule_set_named(name: str) -> RuleSet:
    if name not in RULE_SETS:
        raise InputError(f"unknown rules '{name}'; choose from: {', '.join(RULE_SETS)}")
    return RULE_SETS[name]
