"""`pacman.play`: the `play` command, with its arguments given in Python."""

import asyncio
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from pacman.app.game_log import GameLogs
from pacman.app.players import player_for
from pacman.app.subscribers import subscriber_in
from pacman.bots import Bot
from pacman.cli import console
from pacman.cli.window import known_language, open_window
from pacman.game import BaseGame, FilePath, Game
from pacman.loading.game_list import PACMAN, loader_of
from pacman.loading.mods import Mods
from pacman.runtime.signals import on_interrupt

if TYPE_CHECKING:
    from pacman.ui.screen import Screen


class Options(TypedDict, total=False):
    config: FilePath | None
    map: FilePath | None
    rules: str | None
    seed: int | None
    bot: str | Callable[[], Bot] | None
    overlay: bool
    mods: Mods | None
    log: FilePath | bool
    language: str | None


FOR_LOADING = ("config", "map", "rules", "seed")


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
    logs = GameLogs(named, console.warn, wanted=bool(log))
    first, language = _first_screen(game, options), known_language(tag) if tag else None
    hint = "pacman.load_game and pacman.testing need none"
    try:
        return await open_window(first, logs, lambda *_: None, options.get("mods"), language, hint)
    except Exception as failure:
        if subscriber := subscriber_in(traceback.walk_tb(failure.__traceback__)):
            failure.add_note(f"The game has stopped, because the subscriber {subscriber} failed.")
        raise


def _first_screen(game: str | Game | None, options: Options) -> "Screen":
    from pacman.app.screens.game import GameScreen  # these import pygame
    from pacman.app.screens.title import TitleScreen

    loading = [name for name in FOR_LOADING if options.get(name) is not None]
    bot, overlay, map_file = options.get("bot"), options.get("overlay", False), options.get("map")
    if game is None and not (loading or bot or overlay):
        return TitleScreen()
    if game is None or isinstance(game, str):
        new_game = _loader(PACMAN if game is None else game, options)
    else:
        new_game = _copier(game, loading)
    name = game.name if isinstance(game, BaseGame) else game or PACMAN
    player = player_for(name, bot) if bot else None
    map_path = Path(map_file) if map_file else None
    screen = GameScreen(new_game, bot=player, overlay=overlay, map_path=map_path)
    console.warn(*screen.game.warnings)
    return screen


def _loader(name: str, options: Options) -> Callable[[int], Game]:
    inputs = options.get("config"), options.get("map"), options.get("rules")
    load = partial(loader_of(name).load, *inputs, mods=options.get("mods"))
    seed = options.get("seed")
    return lambda new_seed: load(new_seed if seed is None else seed)


def _copier(game: Any, loading: list[str]) -> Callable[[int], Game]:
    if not isinstance(game, BaseGame):
        raise TypeError(f"play takes a game's name, or a game from load_game, and not {game!r}")
    if loading:
        raise TypeError(f"this game is loaded already; give {loading[0]}= to load_game")
    start = type(game)(game.setup, game.seed)
    if game.snapshot() != start.snapshot():  # its log could not be played again
        raise ValueError("play takes a new game, and this one has been stepped or given a new seed")
    return lambda new_seed: start.fork()
