"""Levels that the config lists one by one, under `levels`."""

from dataclasses import replace
from fractions import Fraction

from pacman.factories import Board
from pacman.files.config import (
    Config,
    GhostSpeeds,
    LevelConfig,
    ModeLengths,
    to_frames,
    to_units,
)
from pacman.files.problems import InputError, Report
from pacman.rules.level import Level, Levels, Schedule
from pacman.rules.rule_set import Json, LevelSource

# For a config that has no `frightened` values.
BLUE_SPEED = 1.0
BLUE_SECONDS = 10


class LevelList(LevelSource):
    def required_keys(self) -> tuple[str, ...]:
        return ("levels",)

    def map_names(self, config: Config) -> tuple[str | None, ...]:
        return tuple([level.map for level in config.levels or ()])

    def levels(self, config: Config, board: Board, frame: Fraction) -> Levels:
        rows = enumerate(config.levels or (), start=1)
        table = [_level(row, place, board, frame) for place, row in rows]
        return Levels(table, len(table))

    def warn(self, config: Config, rules: str, needs_blue_time: bool, report: Report) -> None:
        if config.arcade:
            report.warn(f'not used by the {rules} rules; set "rules": "arcade"', "arcade")
        speeds = [level.ghost_speed.frightened for level in config.levels or ()]
        lengths = [level.mode_lengths.frightened for level in config.levels or ()]
        for key, values, default in (
            ("ghostSpeed", speeds, f"a speed of {BLUE_SPEED}"),
            ("modeLengths", lengths, f"{BLUE_SECONDS} seconds"),
        ):
            if needs_blue_time and None in values:
                cause = f"the map has power pellets, but this key is missing; using {default}"
                report.warn(cause, f"levels[{values.index(None)}].{key}.frightened")

    def difficulty(self, config: Json) -> object:
        return config["levels"]

    def test_defaults(self, config: Config, has_blue_time: bool) -> Config:
        """The course's first level."""
        speed, seconds = (BLUE_SPEED, BLUE_SECONDS) if has_blue_time else (None, None)
        level = LevelConfig(
            pacman_speed=3,
            ghost_speed=GhostSpeeds(chase=1, scatter=1, frightened=speed),
            mode_lengths=ModeLengths(chase=10, scatter=20, frightened=seconds),
        )
        return replace(config, levels=[level])

    def adjust_for_test(
        self, config: Json, level: int | None, levels: int | None, arcade: Json | None
    ) -> list[Json]:
        if arcade is not None:
            raise TypeError('arcade= goes with rules="arcade"')
        rows: list[Json] = config["levels"]
        if level is not None and level != 1:
            if not 1 <= level <= len(rows):
                raise InputError(f"there is no level {level}; there are {len(rows)}")
            rows = [{"levelNo": n, **row} for n, row in enumerate(rows, start=1)][level - 1 :]
        if levels is not None:  # the last level repeats if there are too few
            last = rows[-1].get("levelNo") if level else None  # None counts by place in the list
            repeats = ({**rows[-1], "levelNo": last and last + n} for n in range(1, levels))
            rows = [*rows, *repeats][:levels]
        config["levels"] = rows
        return rows

    def test_arguments(self, config: Json, level_index: int, level_no: int) -> Json:
        level = config["levels"][level_index]
        return {
            "pacman_speed": level["pacmanSpeed"],
            "ghost_speed": level["ghostSpeed"],
            "mode_lengths": level["modeLengths"],
        }


def _level(config: LevelConfig, place_in_list: int, board: Board, frame: Fraction) -> Level:
    speeds, seconds = config.ghost_speed, config.mode_lengths
    lengths = to_frames(seconds.scatter, frame), to_frames(seconds.chase, frame)
    return Level(
        number=place_in_list if config.level_no is None else config.level_no,
        board=board,
        pacman_speed=to_units(config.pacman_speed),
        pacman_speed_while_blue=to_units(config.pacman_speed),
        ghost_speed={
            "scatter": to_units(speeds.scatter),
            "chase": to_units(speeds.chase),
            "frightened": to_units(BLUE_SPEED if speeds.frightened is None else speeds.frightened),
            "eyes": 0,
        },
        schedule=Schedule(lengths, repeats=True),
        blue_frames=to_frames(
            BLUE_SECONDS if seconds.frightened is None else seconds.frightened, frame
        ),
    )
