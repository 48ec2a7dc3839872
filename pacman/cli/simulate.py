import argparse

from pacman import app
from pacman.bots.autopilot import Autopilot
from pacman.cli import console
from pacman.cli.game_options import add_game_options, chosen_player, load_chosen_game, warn_of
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
    warn_of(game.warnings)
    game_run = GameRun(game, options.log, logged=not options.no_log)
    interrupted = app.simulate(game, chosen_player(options) or Autopilot, game_run, options.frames)
    game_run.conclude(as_json=options.json)
    return console.INTERRUPTED if interrupted else console.DONE


def _frame_count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number, 0 or more, found '{text}'")
    return int(text)
