"""A new game from files, with `--lives` and `--levels` in place of the config's values."""

from typing import Any, cast

from pacman.files.config import MAX_LEVELS, MAX_LIVES
from pacman.files.problems import InputError, shorten
from pacman.game import FilePath, Game
from pacman.games.small_game import SmallGame
from pacman.loading.game_list import PACMAN, loader_of
from pacman.loading.maze import read_inputs, with_lives_and_levels
from pacman.loading.mods import Mods
from pacman.rules.game import MazeGame
from pacman.rules.setup import Setup


def chosen_game(
    name: str,
    config: FilePath | None,
    map: FilePath | None,
    rules: str | None,
    seed: int = 1,
    *,
    mods: Mods | None = None,
    lives: int | None = None,
    levels: int | None = None,
) -> Game:
    kind = loader_of(name)
    if lives is None and levels is None:
        return kind.load(config, map, rules, seed, mods=mods)
    for word, count, most in (("lives", lives, MAX_LIVES), ("levels", levels, MAX_LEVELS)):
        if count is not None and not (type(count) is int and 1 <= count <= most):
            found = shorten(repr(count))
            raise InputError(f"{word}: expected a whole number, from 1 to {most}, found {found}")
    if name == PACMAN:
        inputs = with_lives_and_levels(read_inputs(config, map, rules, mods), lives, levels)
        return MazeGame(Setup(inputs), seed)
    if lives is not None or levels is None:
        raise InputError(f"only Pac-Man has a number of lives to set, and not {name}")
    game = cast(SmallGame[Any, Any], kind.load(config, map, rules, seed, mods=mods))
    return game.with_levels(levels)
