"""A test's game: a maze or a config, with the test's own values in place of the config's."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

from pacman.files.config import Config
from pacman.files.problems import InputError, Report
from pacman.game import FilePath, Game
from pacman.games.config import build_small_config
from pacman.games.small_game import SmallGame
from pacman.loading.config import build_config
from pacman.loading.game_list import game_class
from pacman.loading.maze import MapText, inputs_of, level_maps_of, read_inputs
from pacman.loading.mods import Mods
from pacman.rules.game import MazeGame
from pacman.rules.setup import Inputs, Setup

MAZE_NAME = "the maze"  # in messages


class GameChoices(NamedTuple):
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
    maps: Mapping[str, str | Sequence[str]] | None = None

    def new_game(self, seed: int, mods: Mods | None = None) -> MazeGame:
        return MazeGame(Setup(self.inputs(mods)), seed)

    def new_small_game(self, name: str, seed: int) -> Game:
        """Only `config` and `rules` apply to a small game."""
        kind = cast(type[SmallGame[Any, Any]], game_class(name))
        if not isinstance(self.config, Mapping):
            return kind.load(self.config, None, self.rules, seed)
        rules, report = kind.load(rules=self.rules).setup.rules, Report("the config")
        config = build_small_config(kind.config_class, name, self.config, report)
        _refuse_warnings(report)
        return kind.from_config(rules, config, None, seed, report)

    def inputs(self, mods: Mods | None) -> Inputs:
        inputs = self._unadjusted(mods)
        rule_set = inputs.rule_set
        # Change the config in its file's form, so that a test's values get the same checks.
        data: dict[str, Any] = inputs.config.to_dict()
        if self.lives is not None:
            data["numLives"] = self.lives
        speeds = self.ghost_speed
        if isinstance(speeds, int | float):
            modes = ["scatter", "chase", *["frightened"] * rule_set.has_blue_time]
            speeds = dict.fromkeys(modes, speeds)
        arcade = None if self.arcade is None else dict(self.arcade)
        for part in rule_set.level_source.adjust_for_test(data, self.level, self.levels, arcade):
            for key, values in (("ghostSpeed", speeds), ("modeLengths", self.mode_lengths)):
                if values:
                    part[key] = {**part.get(key, {}), **values}
            if self.pacman_speed is not None:
                part["pacmanSpeed"] = self.pacman_speed
        return inputs._replace(config=_checked(data, Report("scenario"), rule_set.name))

    def _unadjusted(self, mods: Mods | None) -> Inputs:
        maze = None if self.maze is None else MapText(self.maze, MAZE_NAME)
        if isinstance(self.config, Mapping):
            if maze is None:
                raise TypeError("a config that is no file goes with a maze")
            report = Report("the config")
            config = _checked({"map": MAZE_NAME, **self.config}, report, self.rules)
            maps = level_maps_of(self.maps, config, self.rules, Report("scenario"))
            return inputs_of(config, report, maze, self.rules, mods, maps)
        if self.maps is not None:
            raise TypeError("maps= goes with a config that is no file")
        if maze is None or self.config is not None:
            return read_inputs(self.config, maze, self.rules, mods)
        bare = Config(map=MAZE_NAME, num_lives=3)
        inputs = inputs_of(bare, Report("scenario"), maze, self.rules, mods)
        source, has_blue_time = inputs.rule_set.level_source, inputs.rule_set.has_blue_time
        return inputs._replace(config=source.test_defaults(bare, has_blue_time))


def _checked(data: Mapping[str, Any], report: Report, rules: str | None) -> Config:
    config = build_config(data, report, rules)
    _refuse_warnings(report)
    return config


def _refuse_warnings(report: Report) -> None:
    if report.warnings:  # a misspelt key would make the test prove something else
        raise InputError(report.warnings[0])
