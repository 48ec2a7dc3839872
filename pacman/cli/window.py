"""Opening the window, for the commands that have one."""

import argparse
import asyncio
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pacman.app.launch import known_language, open_window
from pacman.cli import console
from pacman.cli.options import chosen_logs
from pacman.core import shell
from pacman.files.problems import InputError
from pacman.game import Game
from pacman.locale.languages import LANGUAGES

if TYPE_CHECKING:
    from pacman.ui.screen import Screen


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        type=_language_option,
        metavar="CODE",
        help=f"the game's language: {' or '.join(LANGUAGES)} (default: your setting)",
    )


def run_in_window(first: "Screen | None", options: argparse.Namespace, alternative: str) -> int:
    """Open the window on `first`, or on the title. With no display, suggest `alternative`."""
    hint = f"'{shell.command(alternative)}' needs none"
    logs = chosen_logs(options)
    if asyncio.run(open_window(first, logs, _say_result, options.mods, options.lang, hint)):
        raise KeyboardInterrupt
    return console.DONE


def _say_result(game: Game, log: Path | None) -> None:
    with suppress(console.OutputError):  # the window stays open, and still has a score to save
        console.say_result(game, log)


def _language_option(tag: str) -> str:
    try:
        return known_language(tag)
    except InputError as problem:
        raise argparse.ArgumentTypeError(str(problem)) from None
