"""Opening the window, for the commands that have one."""

import argparse
import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pacman.app.game_log import GameLogs
from pacman.cli import console
from pacman.cli.options import chosen_logs
from pacman.core import shell
from pacman.files.problems import InputError, shorten
from pacman.game import Game
from pacman.loading.mods import Mods
from pacman.locale.languages import LANGUAGES, language_named

if TYPE_CHECKING:
    from pacman.ui.screen import Screen

_window_open = threading.Lock()


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        type=_language_option,
        metavar="CODE",
        help=f"the game's language: {' or '.join(LANGUAGES)} (default: your setting)",
    )


def run_in_window(first: "Screen", options: argparse.Namespace, alternative: str) -> int:
    """Open the window on its `first` screen. With no display, suggest the `alternative` command."""
    hint = f"'{shell.command(alternative)}' needs none"
    logs = chosen_logs(options)
    if asyncio.run(open_window(first, logs, _say_result, options.mods, options.lang, hint)):
        raise KeyboardInterrupt
    return console.DONE


async def open_window(
    first: "Screen",
    logs: GameLogs,
    say_result: Callable[[Game, Path | None], None],
    mods: Mods | None,
    language: str | None,
    no_display_hint: str,
) -> bool:
    """Run the window until it is closed. Return whether Ctrl-C or a signal closed it."""
    from pacman.app.desktop import run_desktop  # these import pygame
    from pacman.ui.window import close_display, has_display

    if not _window_open.acquire(blocking=False):
        raise RuntimeError("the game's window is open already, and a process can have only one")
    try:
        if not has_display():
            raise InputError(f"there is no display to open a window on; {no_display_hint}")
        # Not on standard output, where scripts expect the result to come first.
        logs.announce = lambda path: console.tell(f"Logging to {path}")
        return await run_desktop([first], logs, say_result, mods, language)
    finally:
        close_display()
        _window_open.release()


def _say_result(game: Game, log: Path | None) -> None:
    with suppress(console.OutputError):  # the window stays open, and still has a score to save
        console.say_result(game, log)


def known_language(tag: str) -> str:
    if not (language := language_named(tag)):
        known = ", ".join(LANGUAGES)
        raise InputError(f"unknown language '{shorten(tag)}'; choose from: {known}")
    return language


def _language_option(tag: str) -> str:
    try:
        return known_language(tag)
    except InputError as problem:
        raise argparse.ArgumentTypeError(str(problem)) from None
