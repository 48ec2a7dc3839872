"""Play one game without a window or a clock."""

import argparse

from pacman import app
from pacman.cli.game_options import add_game_options, chosen_player, load_chosen_game
from pacman.cli.game_run import GameRun


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser, seed_help="1", bot_help="who plays (default: autopilot)")
    parser.add_argument(
        "--frames",
        type=_frame_count,
        default=100_000,
        metavar="N",
        help="stop after this many frames (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print the result as a line of JSON")


def run(options: argparse.Namespace) -> int:
    game = load_chosen_game(options, default_seed=1)
    game_run = GameRun(game, chosen_player(options, default_bot="autopilot"), options)
    return game_run.conclude(app.simulate(game_run.parts, options.frames), as_json=options.json)


def _frame_count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number, 0 or more, found '{text}'")
    return int(text)
