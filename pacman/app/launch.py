"""Opening the window, for `pacman.play` and for the command line."""

import asyncio
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from pacman.app.game_log import GameLogs
from pacman.app.subscribers import subscriber_in
from pacman.bots import Bot
from pacman.bots.key_script import Script
from pacman.bots.route import Route
from pacman.core import printing
from pacman.files.problems import InputError, shorten
from pacman.game import BaseGame, FilePath, Game
from pacman.loading.game_list import PACMAN, GameOptions
from pacman.loading.mods import Mods
from pacman.loading.players import GhostBots, Who, keys_for, player_for
from pacman.locale.languages import LANGUAGES, language_named
from pacman.runtime.signals import on_interrupt

if TYPE_CHECKING:
    from pacman.ui.screen import Screen


class Options(TypedDict, total=False):
    config: FilePath | None
    map: FilePath | None
    rules: str | None
    seed: int | None
    lives: int | None
    levels: int | None
    level: int | None
    bot: str | Callable[[], Bot] | None
    overlay: bool
    mods: Mods | None
    log: FilePath | bool
    language: str | None


FOR_LOADING = ("config", "map", "rules", "seed", "lives", "levels", "level")

_window_open = threading.Lock()


def play(game: str | Game | None = None, **options: Unpack[Options]) -> None:
    """Open the game's window, and return when it is closed. Subscribe on `EventBus()` first.

    `game` is a game's name, or a new game from `load_game`. With neither a game nor an option
    that describes one, the window opens on the title screen. Ctrl-C closes the window and the
    log, and then raises KeyboardInterrupt. A subscriber's exception is raised in the same way.
    """
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        raise RuntimeError("an event loop is running, so write: await pacman.play_async(...)")
    with on_interrupt():
        if asyncio.run(_play(game, options)):
            raise KeyboardInterrupt


async def play_async(game: str | Game | None = None, **options: Unpack[Options]) -> None:
    """Do what `play` does, in the running event loop. Cancelling this closes the window."""
    if await _play(game, options):
        raise KeyboardInterrupt


async def _play(game: str | Game | None, options: Options) -> bool:
    from pacman.ui.window import require_main_thread  # this imports pygame

    require_main_thread()
    if unknown := sorted(options.keys() - Options.__annotations__):
        known = ", ".join(Options.__annotations__)
        raise TypeError(f"play has no option '{unknown[0]}'; choose from: {known}")
    log, tag = options.get("log", True), options.get("language")
    named = Path(log) if log and log is not True else None
    logs = GameLogs(named, printing.warn, wanted=bool(log))
    first, language = _first_screen(game, options), known_language(tag) if tag else None
    hint = "pacman.load_game and pacman.testing need none"
    try:
        return await open_window(first, logs, lambda *_: None, options.get("mods"), language, hint)
    except Exception as failure:
        if subscriber := subscriber_in(traceback.walk_tb(failure.__traceback__)):
            failure.add_note(f"The game has stopped, because the subscriber {subscriber} failed.")
        raise


def _first_screen(game: str | Game | None, options: Options) -> "Screen | None":
    loading: dict[str, Any] = {key: options.get(key) for key in FOR_LOADING}
    given = [key for key, value in loading.items() if value is not None]
    bot, overlay = options.get("bot") or None, options.get("overlay", False)
    if game is None and not (given or bot or overlay):
        return None
    if game is not None and not isinstance(game, str):
        return game_screen(_copier(game, given), game.name, bot, None, overlay, None)
    chosen = GameOptions(game=PACMAN if game is None else game, mods=options.get("mods"), **loading)
    return game_screen(chosen.load, chosen.game, bot, None, overlay, chosen.map, chosen.level)


def _copier(game: Any, loading: list[str]) -> Callable[[int], Game]:
    if not isinstance(game, BaseGame):
        raise TypeError(f"play takes a game's name, or a game from load_game, and not {game!r}")
    if loading:
        raise TypeError(f"this game is loaded already; give {loading[0]}= to load_game")
    start = type(game)(game.setup, game.seed)
    if game.snapshot() != start.snapshot():  # its log could not be played again
        raise ValueError("play takes a new game, and this one has been stepped or given a new seed")
    return lambda new_seed: start.fork()


def game_screen(
    new_game: Callable[[int], Game],
    name: str,
    bot: Who | None,
    ghost_bots: GhostBots | None,
    overlay: bool,
    map_file: FilePath | None,
    level: int | None = None,
    route: Route | None = None,
) -> "Screen":
    """Load the game, and print its warnings. Raises InputError if it cannot be played."""
    from pacman.app.screens.game import GameScreen  # it imports pygame

    if route:
        player_for(name, route)  # refuses another game
    screen = GameScreen(
        new_game,
        bot=None if bot is None else player_for(name, bot),
        ghost_bots=ghost_bots,
        overlay=overlay,
        map_path=Path(map_file) if map_file else None,
        route=route,
        is_practice=bool(route) or (level or 1) > 1,
    )
    if isinstance(bot, Script):
        screen.bot = player_for(name, keys_for(screen.game, bot))
    printing.warn(*screen.game.warnings)
    if screen.route_end:
        printing.tell(str(screen.route_end))
    return screen


async def open_window(
    first: "Screen | None",
    logs: GameLogs,
    say_result: Callable[[Game, Path | None], None],
    mods: Mods | None,
    language: str | None,
    no_display_hint: str,
) -> bool:
    """Run the window from `first`, or from the title. Return whether a signal closed it."""
    from pacman.app.desktop import run_desktop  # these import pygame
    from pacman.app.screens.title import TitleScreen
    from pacman.ui.window import close_display, has_display

    if not _window_open.acquire(blocking=False):
        raise RuntimeError("the game's window is open already, and a process can have only one")
    try:
        if not has_display():
            raise InputError(f"there is no display to open a window on; {no_display_hint}")
        # Not on standard output, where scripts expect the result to come first.
        logs.announce = lambda path: printing.tell(f"Logging to {path}")
        return await run_desktop(
            [first or TitleScreen(with_tune=True)], logs, say_result, mods, language
        )
    finally:
        close_display()
        _window_open.release()


def known_language(tag: str) -> str:
    if not (language := language_named(tag)):
        known = ", ".join(LANGUAGES)
        raise InputError(f"unknown language '{shorten(tag)}'; choose from: {known}")
    return language
