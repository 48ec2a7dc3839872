"""Opening the window, for the commands that have one."""

import argparse
import asyncio
from typing import TYPE_CHECKING

from pacman.app.desktop import run_desktop
from pacman.cli import console
from pacman.cli.game_output import GameOutput
from pacman.files import InputError
from pacman.files.problems import shorten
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
    from pacman.ui.window import close_display, has_display

    named_log = [options.log]

    def open_log(game: Game) -> GameOutput:
        """Give the `--log` file to the first game only, so that a restart does not overwrite it."""
        path = named_log.pop() if named_log else None
        return GameOutput(game, path, logged=not options.no_log, in_a_window=True)

    try:
        if not has_display():
            raise InputError(
                f"there is no display to open a window on; "
                f"'{console.PROGRAM} {alternative}' needs none"
            )
        interrupted = asyncio.run(
            run_desktop(
                first,
                open_log=open_log,
                warn=console.warn,
                mods=options.mods,
                language=options.lang,
            )
        )
    finally:
        close_display()
    return console.INTERRUPTED if interrupted else console.DONE


def _language(tag: str) -> str:
    if not (language := language_named(tag)):
        known = ", ".join(LANGUAGES)
        raise argparse.ArgumentTypeError(f"unknown language '{shorten(tag)}'; choose from: {known}")
    return language
