"""A test's game: a picture or a config, with the test's own values in place of the config's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pacman.factories.mods import Mods
from pacman.files.config import Config, GhostSpeeds, LevelConfig, ModeLengths
from pacman.files.config_file import build_config
from pacman.files.problems import InputError, Report
from pacman.game import FilePath
from pacman.rules.level import BLUE_SECONDS, BLUE_SPEED
from pacman.rules.loading import MapText, Setup, gather, read_setup
from pacman.rules.sets import ARCADE, COURSE

PICTURE = "the maze"
COURSE_LEVEL_ONE = LevelConfig(
    pacman_speed=3,
    ghost_speed=GhostSpeeds(chase=1, scatter=1),
    mode_lengths=ModeLengths(chase=10, scatter=20),
)
WITH_BLUE_TIME = replace(
    COURSE_LEVEL_ONE,
    ghost_speed=replace(COURSE_LEVEL_ONE.ghost_speed, frightened=BLUE_SPEED),
    mode_lengths=replace(COURSE_LEVEL_ONE.mode_lengths, frightened=BLUE_SECONDS),
)


class Choices(NamedTuple):
    """The arguments of `scenario` that choose a game."""

    maze: str | Sequence[str] | None = None
    config: FilePath | Mapping[str, Any] | None = None
    rules: str | None = None
    lives: int | None = None
    level: int | None = None
    levels: int | None = None
    pacman_speed: float | None = None
    ghost_speed: float | Mapping[str, float] | None = None
    mode_lengths: Mapping[str, float] | None = None
    arcade: Mapping[str, Any] | None = None

    def setup(self, mods: Mods | None) -> Setup:
        sources = self._unadjusted(mods)
        name, report = sources.rule_set.name, Report("scenario")
        # By way of the file's form, so that a test's values get the checks that a file's do.
        data: dict[str, Any] = sources.config.to_dict()
        if self.lives is not None:
            data["numLives"] = self.lives
        speeds = self.ghost_speed
        if isinstance(speeds, int | float):
            modes = (
                ("scatter", "chase") if name == COURSE.name else ("scatter", "chase", "frightened")
            )
            speeds = dict.fromkeys(modes, speeds)
        for target in self._arcade_keys(data) if name == ARCADE.name else self._levels(data):
            for key, values in (("ghostSpeed", speeds), ("modeLengths", self.mode_lengths)):
                if values:
                    target[key] = {**target.get(key, {}), **values}
            if self.pacman_speed is not None:
                target["pacmanSpeed"] = self.pacman_speed
        return sources._replace(config=_checked(data, report, name))

    def _unadjusted(self, mods: Mods | None) -> Setup:
        picture = None if self.maze is None else MapText(self.maze, PICTURE)
        if isinstance(self.config, Mapping):
            if picture is None:
                raise TypeError("a config that is no file goes with a maze")
            report = Report("the config")
            config = _checked({"map": PICTURE, **self.config}, report, self.rules)
            return gather(config, report, picture, self.rules, mods)
        if picture is None or self.config is not None:
            return read_setup(self.config, picture and (lambda: picture), self.rules, mods)
        bare = Config(map=PICTURE, num_lives=3)
        sources = gather(bare, Report("scenario"), picture, self.rules, mods)
        if sources.rule_set is ARCADE:
            return sources
        level = COURSE_LEVEL_ONE if sources.rule_set is COURSE else WITH_BLUE_TIME
        return sources._replace(config=replace(bare, levels=[level]))

    def _levels(self, data: dict[str, Any]) -> list[dict[str, Any]]:
        """The last level repeats if there are too few."""
        if self.arcade is not None:
            raise TypeError('arcade= goes with rules="arcade"')
        if self.level is not None:
            if not 1 <= self.level <= len(data["levels"]):
                raise InputError(f"there is no level {self.level}; there are {len(data['levels'])}")
            numbered = [{"levelNo": n, **level} for n, level in enumerate(data["levels"], start=1)]
            data["levels"] = numbered[self.level - 1 :]
        if self.levels is not None:
            unnumbered = {**data["levels"][-1], "levelNo": None}
            spares = (dict(unnumbered) for _ in range(self.levels))
            data["levels"] = [*data["levels"], *spares][: self.levels]
        return list(data["levels"])

    def _arcade_keys(self, data: dict[str, Any]) -> list[dict[str, Any]]:
        keys = {**data.get("arcade", {}), **(self.arcade or {})}
        if self.level is not None:
            keys["firstLevel"] = self.level
        if self.levels is not None:
            keys["lastLevel"] = keys.get("firstLevel", 1) + self.levels - 1
        data["arcade"] = keys
        return [keys]


def _checked(data: Mapping[str, Any], report: Report, rules: str | None) -> Config:
    config = build_config(data, report, rules)
    if report.warnings:  # a misspelt key would make the test prove something else
        raise InputError(report.warnings[0])
    return config
