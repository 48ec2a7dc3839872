"""The list of games, and the options that choose one. Only the game that is played is imported."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from numbers import Integral
from pkgutil import resolve_name
from typing import Any, Protocol, SupportsIndex

from pacman.files.config import MAX_LEVEL_NO, MAX_LEVELS, MAX_LIVES
from pacman.files.problems import InputError, Report, shorten
from pacman.game import FilePath, Game
from pacman.loading.game_info import GameInfo
from pacman.loading.mods import Mods

PACMAN = "pacman"
MORE_GAMES = ("snake", "eatbean", "quickhit", "ufo")  # their folders in games/

GAMES: dict[str, GameInfo] = {
    PACMAN: GameInfo(
        game="pacman.rules.game:MazeGame",
        loader="pacman.loading.maze",
        view="pacman.ui.maze.view:MazeGameView",
        autopilot="pacman.bots.autopilot:Autopilot",
        editor="pacman.editor.maze.editor:MazeEditor",
        has_ghosts=True,
    ),
    **{name: import_module(f"pacman.games.{name}").INFO for name in MORE_GAMES},
}
WITH_MAPS = tuple(name for name, game in GAMES.items() if game.editor)


@dataclass(frozen=True, kw_only=True)
class GameOptions:
    """What chooses a game, however it is then played. None takes the default."""

    game: str = PACMAN
    config: FilePath | None = None
    map: FilePath | None = None
    rules: str | None = None
    seed: SupportsIndex | None = None
    mods: Mods | None = None
    # These replace the config's values, so a log's first line holds them.
    lives: int | None = None
    levels: int | None = None  # how many are played
    level: int | None = None  # the one to start on

    def __post_init__(self) -> None:
        game_info(self.game)  # refuses an unknown name
        for name, most in (("lives", MAX_LIVES), ("levels", MAX_LEVELS), ("level", MAX_LEVEL_NO)):
            count = getattr(self, name)
            is_whole = isinstance(count, Integral) and not isinstance(count, bool)
            if count is not None and not (is_whole and 1 <= count <= most):
                wanted = f"a whole number, from 1 to {most}"
                raise InputError(f"{name}: expected {wanted}, found {shorten(repr(count))}")

    def load(self, default_seed: int = 1) -> Game:
        """Read the files, and make a new game. Raises InputError for bad input."""
        seed = default_seed if self.seed is None else self.seed
        return loader_of(self.game).from_options(self, seed)


class Loader(Protocol):
    def from_options(self, options: GameOptions, seed: SupportsIndex) -> Game:
        """A new game from files. Raises InputError for bad input."""

    def load(
        self,
        config: FilePath | None = None,
        map: FilePath | None = None,
        rules: str | None = None,
        seed: SupportsIndex = 1,
        *,
        mods: Mods | None = None,
    ) -> Game:
        """Short for `from_options`, with the config's own lives and levels."""

    def from_header(self, header: Mapping[str, Any], report: Report, mods: Mods | None) -> Game:
        """A new game from a log's first line, whose `rules`, `seed` and `map` are well formed."""


def new_seed() -> int:
    return secrets.randbelow(1_000_000)  # few enough digits to read out or type


def unknown_game(name: str) -> InputError:
    return InputError(f"unknown game '{shorten(name)}'; choose from: {', '.join(GAMES)}")


def game_info(name: str) -> GameInfo:
    if name not in GAMES:
        raise unknown_game(name)
    return GAMES[name]


def game_class(name: str) -> type[Game]:
    kind: type[Game] = resolve_name(game_info(name).game)
    return kind


def loader_of(name: str) -> Loader:
    info = game_info(name)
    loader: Loader = resolve_name(info.loader or info.game)
    return loader


def view_of(name: str) -> Any:
    """Return the game's `GameView` class."""
    return resolve_name(game_info(name).view)


def editor_of(name: str) -> Any:
    """Return the game's `Editor` class."""
    if not (editor := game_info(name).editor):
        raise InputError(f"{name} has no maps to edit; choose from: {', '.join(WITH_MAPS)}")
    return resolve_name(editor)
