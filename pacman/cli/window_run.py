"""What the commands that open a window share."""

import argparse
import asyncio
from typing import TYPE_CHECKING

from pacman.app.desktop import run_desktop
from pacman.cli import console
from pacman.cli.game_run import GameRun
from pacman.core.imports import without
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


def load_pygame() -> None:
    """Only windows do. pygame would import NumPy if it could, for parts that we do not use."""
    with without("numpy"):
        import pacman.ui  # noqa: F401


def run_in_window(first: "Screen", options: argparse.Namespace, alternative: str) -> int:
    """`alternative` is the command to suggest if there is no display."""
    from pacman.ui.window import close_display, has_display

    named_log = [options.log]

    def open_log(game: Game) -> GameRun:
        """`--log` names the first game's, which a restart must not overwrite."""
        path = named_log.pop() if named_log else None
        return GameRun(game, path, logged=not options.no_log, in_a_window=True)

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
