"""What a game of Pac-Man is made from. It does not depend on the seed, and forks share it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from mypy_extensions import mypyc_attr

from pacman.bus.maze_events import Layer
from pacman.commands import Arrange, Move, SteerGhost
from pacman.commands.command import GameCommand
from pacman.core import Rng
from pacman.entities.targeting import Personality
from pacman.factories import Board, build_board, registry_of
from pacman.files.config import Config
from pacman.files.map_file import MapFile, parse_rows
from pacman.files.problems import InputError, Report, shorten
from pacman.rules.leading_out import with_steps_out
from pacman.rules.level import Level, Levels
from pacman.rules.mod import Code, Mod, describe, entities_of
from pacman.rules.rule_set import RuleSet
from pacman.rules.state import State

FLASH_SECONDS = Fraction(14, 60)  # a flashing ghost is white for this long, and then blue
BOARDS_KEPT = 8  # a game may have a new board on each of endless levels

Rows = tuple[str, ...]


class Inputs(NamedTuple):
    """The files, each read and checked by itself."""

    rule_set: RuleSet
    config: Config
    config_report: Report
    map_file: MapFile  # if the rules generate the first level's map, only an example of one
    mods: tuple[Mod, ...]  # those that this game uses
    level_maps: Mapping[str, MapFile]  # by the names that the config's levels give them
    unused_mods: tuple[Mod, ...] = ()
    may_lead_out: bool = True  # False for a log that was made before ghosts were led out
    layers: tuple[Layer, ...] = ()


def generated_map(rule_set: RuleSet, level_no: int, level_index: int, seed: int) -> Rows:
    """Each level has its own chance, so that a seed gives the same maps however it is played."""
    assert rule_set.map_of
    return rule_set.map_of(level_no, Rng(Rng(seed).below(2**64) + level_index))


@mypyc_attr(serializable=True)
class Setup:
    """Making one raises InputError if one of the maps cannot be played."""

    def __init__(self, inputs: Inputs) -> None:
        rule_set, config, report, map_file, mods, level_maps, unused_mods = inputs[:7]
        self._may_lead_out = inputs.may_lead_out
        self.layers = inputs.layers
        code = [mod.kind for mod in mods if isinstance(mod.kind, Code)]
        self.has_code = bool(code)
        self.features = (*rule_set.features, *[each.feature for each in code if each.feature])
        self.own_commands = {each.name: each.command for each in code if each.command}
        self.commands: tuple[type[GameCommand], ...] = (Move, SteerGhost, Arrange)
        self.commands += tuple([own.kind for own in self.own_commands.values()])
        self.rule_set = rule_set
        self.rules = rule_set.name
        self.flash_frames = rule_set.frames(FLASH_SECONDS)
        self.config = config
        self.rows = map_file.rows
        self.generates_first_map = rule_set.generates_maps and config.map is None
        self._map_names = rule_set.level_source.map_names(config)
        files = {name: level_maps[name] for name in self._map_names if name}
        self.level_maps = {name: file.rows for name, file in files.items()}
        self.mods = tuple([describe(mod) for mod in mods])
        self.key: tuple[object, ...] = (
            self.rules,
            () if self.generates_first_map else self.rows,
            config.levels,
            config.arcade,
            self.mods,
            tuple(self.level_maps.values()),
        )
        self._registry = registry_of(rule_set.cast, entities_of(mods))
        self._mods_rules = {
            ghost: mod.kind.chase
            for mod in mods
            if isinstance(mod.kind, Personality)
            for ghost in mod.replaces
        }
        self._boards = {
            file.rows: self._build_board(file, report) for file in (map_file, *files.values())
        }
        self.leads_out = any(board.steps_out for board in self._boards.values())
        self.levels = rule_set.level_source.levels(config, self._boards[self.rows], rule_set.frame)
        self._levels_by_map = {self.rows: self.levels}
        self._latest = self.rows, 0, self.level_on(self.rows, 0)
        self._latest_generated: tuple[int, Rows] | None = None  # a seed, and its first map

        pellets = (pellet for board in self._boards.values() for pellet in board.pellets)
        has_power = any(pellet.kind.power for pellet in pellets)
        rule_set.level_source.warn(config, self.rules, has_power and rule_set.has_blue_time, report)
        of_maps = [line for file in (map_file, *files.values()) for line in file.report.warnings]
        ghosts = self.ghost_names() if self._mods_rules or unused_mods else []
        _check_replaced(mods, ghosts)
        of_mods = _unused(unused_mods, ghosts)
        self.file_warnings: tuple[str, ...] = (*report.warnings, *dict.fromkeys(of_maps))
        self.warnings: tuple[str, ...] = (*self.file_warnings, *of_mods)

    def header_map(self, seed: int) -> Rows:
        """The map of a log's first line."""
        if not self.generates_first_map:
            return self.rows
        latest = self._latest_generated
        if latest is None or latest[0] != seed:
            latest = self._latest_generated = seed, self.next_map(0, seed)
        return latest[1]

    def first_map(self, seed: int) -> Rows:
        return self._named_map(0) or self.header_map(seed)

    def next_map(self, level_index: int, seed: int) -> Rows:
        if self.rule_set.generates_maps:
            return generated_map(
                self.rule_set, self.levels.at(level_index).number, level_index, seed
            )
        return self._named_map(level_index) or self.rows

    def boards(self) -> list[Board]:
        """Each board that a game can be played on. One example stands for all generated boards."""
        levels = range(len(self._map_names) or 1)
        played = dict.fromkeys([self._named_map(index) or self.rows for index in levels])
        if self.rule_set.generates_maps and not self.generates_first_map:
            played[self.next_map(1, 0)] = None
        return [self.board_of(rows) for rows in played]

    def ghost_names(self) -> list[str]:
        """The id of each ghost that is on any level."""
        return list(dict.fromkeys(ghost.name for board in self.boards() for ghost in board.ghosts))

    def board_of(self, rows: Rows) -> Board:
        return self._boards.get(rows) or self._levels_on(rows).at(0).board

    def level(self, state: State) -> Level:
        """The level that `state` is on. This runs on every frame, so the latest answer is kept."""
        rows, index, level = self._latest
        if rows is not state.rows or index != state.level_index:
            level = self.level_on(state.rows, state.level_index)
            self._latest = state.rows, state.level_index, level
        return level

    def level_on(self, rows: Rows, index: int) -> Level:
        level, changes = self._levels_on(rows).at(index), self.rule_set.level_changes
        return level.changed(changes(level.number)) if changes else level

    def fruit_row(self, level_no: int) -> tuple[str, ...]:
        """The fruit of levels 1, 2, and so on. The last repeats."""
        changes = self.rule_set.level_changes
        own = [changes(n + 1).get("fruit") for n in range(level_no)] if changes else []
        return tuple([fruit.name for fruit in own if fruit]) or self.levels.fruits

    def _levels_on(self, rows: Rows) -> Levels:
        """Every level, as it would be on this map."""
        if rows not in self._levels_by_map:
            if len(self._levels_by_map) >= BOARDS_KEPT:
                self._levels_by_map = {self.rows: self.levels}
            report = Report(f"the rules '{self.rules}': a level's map")
            board = self._boards.get(rows) or self._build_board(
                parse_rows(rows, self._registry.legend, report), report
            )
            source, frame = self.rule_set.level_source, self.rule_set.frame
            self._levels_by_map[rows] = source.levels(self.config, board, frame)
        return self._levels_by_map[rows]

    def _named_map(self, level_index: int) -> Rows | None:
        name = self._map_names[level_index] if level_index < len(self._map_names) else None
        return self.level_maps[name] if name else None

    def _build_board(self, map_file: MapFile, report: Report) -> Board:
        board = build_board(map_file, self._registry)
        if self.rule_set.refusal and (cause := self.rule_set.refusal(board)):
            raise map_file.report.error(cause)
        board = replace(board, chase_rules={**board.chase_rules, **self._mods_rules})
        for feature in self.rule_set.features:
            board = feature.prepare(board, self.config, report)
        return with_steps_out(board) if self._may_lead_out else board


def _check_replaced(mods: tuple[Mod, ...], ghosts: list[str]) -> None:
    for mod in mods:
        for ghost in mod.replaces:
            if ghost not in ghosts:
                known = f"its ghosts are {', '.join(ghosts)}" if ghosts else "it has no ghosts"
                cause = f"this game has no ghost '{shorten(ghost)}'; {known}"
                raise InputError(f"the mod '{mod.kind.name}' cannot replace a ghost: {cause}")


def _unused(mods: tuple[Mod, ...], ghosts: list[str]) -> Iterator[str]:
    for mod in mods:
        name = mod.kind.name
        warning = f"the mod '{name}' is not used: no map has its character, '{mod.character}'"
        if ghosts and isinstance(mod.kind, Personality):
            warning += f"; to try it in a ghost's place, add --ghost {ghosts[0]}={name}"
        yield warning
