"""From the tables to levels, for a maze with any number of dots."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from pacman.core import UNITS_PER_TILE
from pacman.factories import Board
from pacman.files.config import (
    ArcadeConfig,
    Config,
    SomeGhostSpeeds,
    SomeModeLengths,
    round_half_up,
    to_frames,
    to_units,
)
from pacman.files.problems import Report
from pacman.rules.arcade import tables
from pacman.rules.level import ElroyStage, Level, Levels, Schedule
from pacman.rules.rule_set import Json, LevelSource

Row = TypeVar("Row")


PLACES_ON_THE_MAZE = ("noUp", "fruitAt", "shiftStarts")
CHOICE_OF_LEVELS = ("firstLevel", "lastLevel")


class LevelTables(LevelSource):
    """Levels from the 1980 tables. The config's `arcade` section can replace their values."""

    def required_keys(self) -> tuple[str, ...]:
        return ()

    def levels(self, config: Config, board: Board, frame: Fraction) -> Levels:
        given = config.arcade or ArcadeConfig()
        first = given.first_level or 1
        numbers = range(first, max(first, tables.LAST_DISTINCT_LEVEL) + 1)
        total = given.last_level - first + 1 if given.last_level else None
        fruits = [row_for(n, tables.FRUITS).name for n in range(1, max(tables.FRUITS) + 1)]
        table = [_level(number, board, given, frame) for number in numbers]
        return Levels(table, total, tuple(fruits))

    def warn(self, config: Config, rules: str, needs_blue_time: bool, report: Report) -> None:
        if config.levels:
            report.warn(f"not used: the {rules} rules have their own speeds and times", "levels")

    def difficulty(self, config: Json) -> object:
        return _section(config, without=PLACES_ON_THE_MAZE)

    def test_defaults(self, config: Config, has_blue_time: bool) -> Config:
        return config

    def adjust_for_test(
        self, config: Json, level: int | None, levels: int | None, arcade: Json | None
    ) -> list[Json]:
        section = config["arcade"] = {**config.get("arcade", {}), **(arcade or {})}
        if level not in (None, section.get("firstLevel", 1)):
            section["firstLevel"] = level
        if levels is not None:
            section["lastLevel"] = section.get("firstLevel", 1) + levels - 1
        return [section]

    def test_arguments(self, config: Json, level_index: int, level_no: int) -> Json:
        return {"level": level_no, "arcade": _section(config, without=CHOICE_OF_LEVELS)}


def _section(config: Json, without: tuple[str, ...]) -> Json:
    return {key: value for key, value in config.get("arcade", {}).items() if key not in without}


def row_for(level_no: int, table: Mapping[int, Row]) -> Row:
    return table[max(first for first in table if first <= level_no)]


def scaled(dots: int, pellets: int) -> int:
    """Scale a count of dots from the classic maze to a maze with this many pellets."""
    return round_half_up(Fraction(dots * pellets, tables.CLASSIC_DOTS))


def _level(number: int, board: Board, given: ArcadeConfig, frame: Fraction) -> Level:
    pellets = len(board.pellets)
    fruit_after = [max(1, scaled(dots, pellets)) for dots in tables.FRUIT_AFTER_DOTS]
    row = row_for(number, tables.SPEEDS)
    speeds = given.ghost_speed or SomeGhostSpeeds()
    seconds = given.mode_lengths or SomeModeLengths()
    chase, elroy_dots = _speed(row.ghost, speeds.chase), row_for(number, tables.ELROY_DOTS)
    return Level(
        number=number,
        board=board,
        pacman_speed=_speed(row.pacman, given.pacman_speed),
        pacman_speed_while_blue=_speed(row.pacman_while_blue, given.pacman_speed),
        ghost_speed={
            "scatter": _speed(row.ghost, speeds.scatter),
            "chase": chase,
            "frightened": _speed(row.blue, speeds.frightened),
            "eyes": _speed(tables.EYES_SPEED),
            "leaving": _speed(row.tunnel),
            "waiting": 0,
        },
        slow_speed=_speed(row.tunnel),
        schedule=_schedule(number, seconds, frame),
        blue_frames=_frames(frame, row_for(number, tables.BLUE_SECONDS), seconds.frightened),
        elroy=tuple(
            ElroyStage(scaled(dots, pellets), min(chase * percent // row.ghost, UNITS_PER_TILE))
            for dots, percent in ((elroy_dots, row.elroy_1), (elroy_dots // 2, row.elroy_2))
        ),
        house_dots=tuple(scaled(dots, pellets) for dots in row_for(number, tables.HOUSE_DOTS)),
        shared_house_dots=tuple(scaled(dots, pellets) for dots in tables.SHARED_HOUSE_DOTS),
        house_timeout=_frames(frame, row_for(number, tables.HOUSE_TIMEOUT_SECONDS)),
        fruit=row_for(number, tables.FRUITS),
        fruit_when_left=frozenset(pellets - dots for dots in fruit_after if dots < pellets),
    )


def _schedule(number: int, given: SomeModeLengths, frame: Fraction) -> Schedule:
    seconds = row_for(number, tables.MODE_SECONDS)
    if given.scatter is None and given.chase is None:
        return Schedule(tuple(_frames(frame, length) for length in seconds), repeats=False)
    lengths = _frames(frame, seconds[0], given.scatter), _frames(frame, seconds[1], given.chase)
    return Schedule(lengths, repeats=True)


def _speed(percent: int, pixels_instead: float | None = None) -> int:
    return (
        tables.FULL_SPEED * percent // 100 if pixels_instead is None else to_units(pixels_instead)
    )


def _frames(frame: Fraction, seconds: int | Fraction, instead: float | None = None) -> int:
    return to_frames(seconds if instead is None else instead, frame)
