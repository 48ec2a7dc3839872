"""Opening the window, for the commands that have one."""

import argparse
import asyncio
from pathlib import Path
from typing import TYPE_CHECKING

from pacman.cli import console
from pacman.cli.options import chosen_logs
from pacman.files.problems import InputError, shorten
from pacman.game import Game
from pacman.locale.languages import LANGUAGES, language_named

if TYPE_CHECKING:
    from pacman.app.screens.screen import Screen


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        type=_language,
        metavar="CODE",
        help=f"the game's language: {' or '.join(LANGUAGES)} (default: your setting)",
    )


def run_in_window(first: "Screen", options: argparse.Namespace, alternative: str) -> int:
    """Open the window on its `first` screen. With no display, suggest the `alternative` command."""
    from pacman.app.desktop import run_desktop  # these import pygame
    from pacman.ui.window import close_display, has_display

    try:
        if not has_display():
            raise InputError(
                f"there is no display to open a window on; "
                f"'{console.PROGRAM} {alternative}' needs none"
            )
        interrupted = asyncio.run(
            run_desktop(first, chosen_logs(options), _say_result, options.mods, options.lang)
        )
    finally:
        close_display()
    return console.INTERRUPTED if interrupted else console.DONE


def _say_result(game: Game, log: Path | None) -> None:
    try:
        console.say_result(game, log)
    except console.OutputError:  # the window stays open, and still has a score to save
        console.give_up_output()


def _language(tag: str) -> str:
    if not (language := language_named(tag)):
        known = ", ".join(LANGUAGES)
        raise argparse.ArgumentTypeError(f"unknown language '{shorten(tag)}'; choose from: {known}")
    return language
