"""The list of games. Only the game that is played gets imported."""

import secrets
from importlib import import_module
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from pacman.files.problems import InputError, shorten
from pacman.game import Game
from pacman.games import GameInfo

if TYPE_CHECKING:
    from pacman.ui.game_view import GameView

PACMAN = "pacman"
MORE_GAMES = ("snake", "eatbean", "quickhit", "ufo")  # their folders in games/

GAMES: dict[str, GameInfo] = {
    PACMAN: GameInfo(
        game="pacman.rules.game:MazeGame",
        view="pacman.ui.maze.view:MazeGameView",
        autopilot="pacman.bots.autopilot:Autopilot",
        editor="pacman.editor.maze.editor:MazeEditor",
    ),
    **{name: import_module(f"pacman.games.{name}").INFO for name in MORE_GAMES},
}
WITH_MAPS = tuple(name for name, game in GAMES.items() if game.editor)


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


def view_of(name: str) -> "type[GameView]":
    view: type[GameView] = resolve_name(game_info(name).view)
    return view


def editor_of(name: str) -> Any:
    """Return the game's `Editor` class."""
    if not (editor := game_info(name).editor):
        raise InputError(f"{name} has no maps to edit; choose from: {', '.join(WITH_MAPS)}")
    return resolve_name(editor)
