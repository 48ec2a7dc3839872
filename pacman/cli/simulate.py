import argparse
import asyncio
from collections.abc import Callable
from pathlib import Path

from pacman.app.players import player_for
from pacman.app.wiring import wire
from pacman.batch.job import FRAME_LIMIT
from pacman.bus import EventBus
from pacman.cli import console
from pacman.cli.options import add_game_options, chosen_logs, load_chosen_game
from pacman.files.problems import InputError, shorten
from pacman.runtime.signals import on_interrupt

MOST_GAMES = 10**9
MOST_JOBS = 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser, seed_help="1", bot_help="who plays, by default the first")
    parser.set_defaults(bot="autopilot")
    add = parser.add_argument
    add(
        "--frames",
        type=_count(0),
        default=FRAME_LIMIT,
        metavar="N",
        help="stop a game after this many frames (default: %(default)s)",
    )
    add("--json", action="store_true", help="print each game's result as a line of JSON")
    add = parser.add_argument_group("batches").add_argument
    add("--games", type=_count(1, MOST_GAMES), metavar="N", help="play N seeds, without logs")
    add("--jobs", type=_count(1, MOST_JOBS), metavar="J", help="processes (default: one a core)")
    add("--heatmap", type=Path, metavar="FILE", help="draw where Pac-Man dies, as a PNG")


def run(options: argparse.Namespace) -> int:
    if options.games and options.log:
        raise InputError("a batch writes no logs; to log one of its games, give that --seed alone")
    if not options.games and (options.jobs or options.heatmap):
        raise InputError("--jobs and --heatmap go with --games N")
    game = load_chosen_game(options, default_seed=1)
    console.warn(*game.warnings)
    if options.games:
        from pacman.cli.simulate_batch import run_batch

        return run_batch(game, options)
    player = player_for(options.game, options.keys or options.bot)
    logs = chosen_logs(options)
    with EventBus().scope() as bus:
        simulation = wire(game, bus, log=logs.open(game), players=[player])
        with on_interrupt(lambda: simulation.controls.stop("interrupted")):
            asyncio.run(simulation.run(frames=options.frames))
    interrupted = simulation.controls.stop_request == "interrupted"
    logs.drop_old_logs()
    if options.json:
        console.say_json(game.result())
    else:
        console.say_result(game, logs.path)
    return console.INTERRUPTED if interrupted else console.DONE


def _count(least: int, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= (most or int(text))):
            wanted = f"from {least} to {most}" if most else f"{least} or more"
            found = shorten(text)
            raise argparse.ArgumentTypeError(f"expected a whole number, {wanted}, found '{found}'")
        return int(text)

    return parse
