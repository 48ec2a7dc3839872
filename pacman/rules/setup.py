"""What a game of Pac-Man is made from. It does not depend on the seed, and forks share it."""

from fractions import Fraction
from typing import NamedTuple

from pacman.factories import build_board, registry_of
from pacman.factories.mods import Mod
from pacman.files.config import Config
from pacman.files.map_file import MapFile, parse_rows
from pacman.files.problems import Report
from pacman.rules.level import Level, Levels
from pacman.rules.logged_mods import describe
from pacman.rules.rule_set import Feature, RuleSet
from pacman.rules.state import State

FLASH_SECONDS = Fraction(14, 60)  # a flashing ghost is white for this long, and then blue
BOARDS_KEPT = 8  # a game may have a new board on each of endless levels


class Inputs(NamedTuple):
    """The files, each read and checked by itself."""

    rule_set: RuleSet
    config: Config
    config_report: Report
    map_file: MapFile
    mods: tuple[Mod, ...]  # those that the map uses


class Setup:
    """Making one raises InputError if the map cannot be played."""

    def __init__(self, inputs: Inputs) -> None:
        rule_set, config, report, map_file, mods = inputs
        self.rule_set = rule_set
        self.rules = rule_set.name
        self.flash_frames = rule_set.frames(FLASH_SECONDS)
        self.each_frame = [f.play for f in rule_set.features if type(f).play is not Feature.play]
        self.config = config
        self.rows = map_file.rows
        self.mods = tuple([describe(mod) for mod in mods])
        self.key: tuple[object, ...] = (
            self.rules,
            self.rows,
            config.levels,
            config.arcade,
            self.mods,
        )
        self._registry = registry_of(rule_set.cast, {mod.character: mod.kind for mod in mods})
        self.levels = self._levels_on(map_file, report)  # on the first level's board
        self._levels_by_map = {self.rows: self.levels}
        self._latest = self.rows, 0, self.levels.at(0)

        has_power = any(pellet.kind.power for pellet in self.levels.at(0).board.pellets)
        rule_set.level_source.warn(config, self.rules, has_power and rule_set.has_blue_time, report)
        self.warnings: tuple[str, ...] = report.warnings + map_file.report.warnings

    def level(self, state: State) -> Level:
        """The level that `state` is on. This runs on every frame, so the latest answer is kept."""
        rows, index, level = self._latest
        if rows is not state.rows or index != state.level_index:
            level = self._levels_of(state.rows).at(state.level_index)
            self._latest = state.rows, state.level_index, level
        return level

    def _levels_of(self, rows: tuple[str, ...]) -> Levels:
        if rows not in self._levels_by_map:
            if len(self._levels_by_map) >= BOARDS_KEPT:
                self._levels_by_map = {self.rows: self.levels}
            report = Report(f"a map of the {self.rules} rules")
            map_file = parse_rows(rows, self._registry.legend, report)
            self._levels_by_map[rows] = self._levels_on(map_file, report)
        return self._levels_by_map[rows]

    def _levels_on(self, map_file: MapFile, report: Report) -> Levels:
        board = build_board(map_file, self._registry)
        for feature in self.rule_set.features:
            board = feature.prepare(board, self.config, report)
        return self.rule_set.level_source.levels(self.config, board, self.rule_set.frame)
