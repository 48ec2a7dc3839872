"""The list of games. Only the game that is played gets imported."""

import secrets
from collections.abc import Mapping
from importlib import import_module
from pkgutil import resolve_name
from typing import Any, Protocol, SupportsIndex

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


class Loader(Protocol):
    def load(
        self,
        config: FilePath | None = None,
        map: FilePath | None = None,
        rules: str | None = None,
        seed: SupportsIndex = 1,
        *,
        mods: Mods | None = None,
    ) -> Game:
        """A new game from files; None takes the default. Raises InputError for bad input."""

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
