"""A test's game: a maze or a config, with the test's own values in place of the config's."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from operator import index
from typing import Any, cast

from pacman.files.config import Config
from pacman.files.problems import InputError, Report
from pacman.game import Game
from pacman.games.config import build_small_config
from pacman.games.small_game import SmallGame
from pacman.loading.game_list import GameOptions, game_class, game_info
from pacman.loading.maze import MapText, given_inputs, inputs_of, read_inputs, with_lives_and_levels
from pacman.rules.game import MazeGame
from pacman.rules.setup import Inputs, Setup

MAZE_NAME = "the maze"  # in messages


@dataclass(frozen=True)
class ScenarioOptions(GameOptions):
    """Adds the arguments with which only `scenario` chooses a game."""

    maze: str | Sequence[str] | None = None
    _: KW_ONLY
    config: Any = None  # a path, or the file's contents as a mapping
    maps: Mapping[str, str | Sequence[str]] | None = None
    pacman_speed: float | None = None
    ghost_speed: float | Mapping[str, float] | None = None
    mode_lengths: Mapping[str, float] | None = None
    arcade: Mapping[str, Any] | None = None

    def load(self, default_seed: int = 1) -> Game:
        return self.load_with_slips(default_seed)[0]

    def load_with_slips(self, default_seed: int = 1) -> tuple[Game, Sequence[str]]:
        """Also return the warnings about what the test itself wrote: its maze, or its config."""
        seed = default_seed if self.seed is None else index(self.seed)
        if game_info(self.game).has_ghosts:
            inputs = self._adjusted(self._inputs())
            game = MazeGame(Setup(inputs), seed)
            if self.maze is None:
                return game, ()
            # An unused mod is no slip: tests often share their mods.
            of_config = () if self.config else inputs.config_report.warnings
            return game, (*of_config, *inputs.map_file.report.warnings)
        if not isinstance(self.config, Mapping):
            return super().load(seed), ()
        kind = cast(type[SmallGame[Any, Any]], game_class(self.game))
        rules, report = kind.load(rules=self.rules).setup.rules, Report("the config")
        config = build_small_config(kind.config_class, self.game, self.config, report)
        _refuse_warnings(report)
        small = kind.from_config(rules, config, None, seed, report)
        return small.with_levels(self.levels) if self.levels else small, small.warnings

    def _inputs(self) -> Inputs:
        maze = None if self.maze is None else MapText(self.maze, MAZE_NAME)
        if isinstance(self.config, Mapping):
            if maze is None:
                raise TypeError("a config that is no file goes with a maze")
            report = Report("the config")
            inputs = given_inputs({"map": MAZE_NAME, **self.config}, report, maze, self.maps, self)
            _refuse_warnings(report)
            return inputs
        if self.maps is not None:
            raise TypeError("maps= goes with a config that is no file")
        if maze is None or self.config is not None:
            return read_inputs(self.config, maze, self.rules, self.mods)
        bare = Config(map=MAZE_NAME, num_lives=3)
        inputs = inputs_of(bare, Report("scenario"), maze, self.rules, self.mods)
        source, has_blue_time = inputs.rule_set.level_source, inputs.rule_set.has_blue_time
        return inputs._replace(config=source.test_defaults(bare, has_blue_time))

    def _adjusted(self, inputs: Inputs) -> Inputs:
        rule_set, data, speeds = inputs.rule_set, inputs.config.to_dict(), self.ghost_speed
        if isinstance(speeds, int | float):
            modes = ["scatter", "chase", *["frightened"] * rule_set.has_blue_time]
            speeds = dict.fromkeys(modes, speeds)
        arcade = None if self.arcade is None else dict(self.arcade)
        for part in rule_set.level_source.adjust_for_test(data, None, None, arcade):
            for key, values in (("ghostSpeed", speeds), ("modeLengths", self.mode_lengths)):
                if values:
                    part[key] = {**part.get(key, {}), **values}
            if self.pacman_speed is not None:
                part["pacmanSpeed"] = self.pacman_speed
        report = Report("scenario")
        inputs = with_lives_and_levels(inputs, self, data, report)
        _refuse_warnings(report)
        return inputs


def _refuse_warnings(report: Report) -> None:
    if report.warnings:  # a misspelt key would make the test prove something else
        raise InputError(report.warnings[0])
