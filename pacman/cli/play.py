"""Play one game in a window."""

import argparse
import secrets

from pacman import app
from pacman.cli import console
from pacman.cli.game_options import GameRun, add_game_options, load_chosen_game
from pacman.settings import InputError

SEEDS = 1_000_000  # few enough digits to read out or type


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser, seed_help="a new one", bot_help="watch a bot play")


def run(options: argparse.Namespace) -> int:
    from pacman.ui.window import has_display  # here, so that other commands never load pygame

    game = load_chosen_game(options, default_seed=secrets.randbelow(SEEDS))
    if not has_display():
        raise InputError(
            f"there is no display to open a window on; '{console.PROGRAM} simulate' needs none"
        )
    game_run = GameRun(game, options, default_bot="idle")
    interrupted = app.play(game_run.parts)
    game_run.say_result()
    return console.INTERRUPTED if interrupted else console.DONE
