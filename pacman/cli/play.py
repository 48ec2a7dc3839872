"""Play one game in a window."""

import argparse
import secrets

from pacman import app
from pacman.cli.game_options import add_game_options, chosen_player, display, load_chosen_game
from pacman.cli.game_run import GameRun

SEEDS = 1_000_000  # few enough digits to read out or type


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser, seed_help="a new one", bot_help="watch a bot play")
    parser.add_argument("--debug", action="store_true", help="start with the overlay on (F3)")


def run(options: argparse.Namespace) -> int:
    game = load_chosen_game(options, default_seed=secrets.randbelow(SEEDS))
    with display(alternative="simulate"):
        game_run = GameRun(game, chosen_player(options, default_bot="idle"), options)
        controls = app.play(game_run.parts, overlay=options.debug)
    return game_run.conclude(controls)
