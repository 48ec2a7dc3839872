import argparse
import asyncio
from collections.abc import Callable
from pathlib import Path

from pacman.app.extract_file import check_output_path
from pacman.app.game_log import GameFiles
from pacman.app.ghost_players import ghost_players
from pacman.app.players import player_for
from pacman.app.what_if import what_if
from pacman.app.wiring import wire
from pacman.batch.figures import Figures
from pacman.batch.job import FRAME_LIMIT
from pacman.bots.players import Player, starting_after
from pacman.bus import EventBus
from pacman.cli import console
from pacman.cli.log_argument import LOG_HELP, log_path
from pacman.cli.options import (
    add_game_options,
    chosen_ghost_bots,
    chosen_logs,
    chosen_mods,
    load_chosen_game,
    read_chosen_log,
)
from pacman.files.problems import InputError, shorten
from pacman.game import Game
from pacman.loading.game_list import PACMAN
from pacman.runtime.recording import Recording
from pacman.runtime.signals import interrupt_delayed, on_interrupt

MOST_GAMES = 10**9
MOST_JOBS = 1024
SET_BY_THE_LOG = ("config", "map", "rules", "seed", "lives", "levels")  # --from-log refuses these


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser, seed_help="1", bot_help="who plays, by default the first")
    parser.set_defaults(bot="autopilot", game=None)  # with --from-log, the log names the game
    add = parser.add_argument
    add(
        "--frames",
        type=_count(0),
        default=FRAME_LIMIT,
        metavar="N",
        help="stop a game after this many frames (default: %(default)s)",
    )
    add("--json", action="store_true", help="print each game's result as a line of JSON")
    add = parser.add_argument_group("what if?").add_argument
    add(
        "--from-log",
        dest="recorded",
        type=log_path,
        metavar="LOG",
        help=f"play this game again, and go on with --keys or --bot: {LOG_HELP}",
    )
    add("--at", type=_count(0), metavar="N", help="the last frame to keep (default: all of them)")
    add = parser.add_argument_group("batches").add_argument
    add("--games", type=_count(1, MOST_GAMES), metavar="N", help="play N seeds")
    add("--jobs", type=_count(1, MOST_JOBS), metavar="J", help="processes (default: one a core)")
    add("--heatmap", type=Path, metavar="FILE", help="draw where Pac-Man dies, as a PNG")
    add("--log-dir", type=Path, metavar="DIR", help="keep a log of each game (default: no logs)")


def run(options: argparse.Namespace) -> int:
    if options.games and options.log:
        raise InputError(
            "--log is for one game; a batch writes no logs unless it has --log-dir DIR"
        )
    if options.log_dir and (options.no_log or not options.games):
        raise InputError("--log-dir goes with --games N, and not with --no-log")
    if not options.games and (options.jobs or options.heatmap):
        raise InputError("--jobs and --heatmap go with --games N")
    if options.recorded:
        return _play_on(options)
    if options.at is not None:
        raise InputError("--at goes with --from-log LOG")
    options.game = PACMAN if options.game is None else options.game
    game = load_chosen_game(options, default_seed=1)
    console.warn(*game.warnings)
    if options.games:
        from pacman.cli.simulate_batch import run_batch

        return run_batch(game, options)
    return _play(game, player_for(game.name, options.keys or options.bot), options)


def _play_on(options: argparse.Namespace) -> int:
    if options.games:
        raise InputError("--from-log plays one game, so it does not go with --games")
    for flag in SET_BY_THE_LOG:
        if getattr(options, flag) is not None:
            raise InputError(f"--from-log plays the log's own game, so it takes no --{flag}")
    with read_chosen_log(options) as log:  # while it is open, it is not deleted to make room
        if options.log:
            check_output_path(options.log, log)
        past, warnings = what_if(log, options.at, chosen_mods(options), chosen_ghost_bots(options))
        game, at = past.new_game(), past.last_frame
        if options.game not in (None, game.name):
            raise log.error(f"this is a log of {game.name}, and not of '{shorten(options.game)}'")
        if options.frames < at:
            raise InputError(
                f"--frames is the frame to stop at, and {options.frames} is before frame {at}, "
                "where the game goes on; give a larger --frames, or a smaller --at"
            )
        if options.keys and (first := min(options.keys.commands, default=at + 1)) <= at:
            raise InputError(
                f"--keys: frame {first} is too early: the log's keys are kept up to frame {at}; "
                "give later keys, or a smaller --at"
            )
        player = player_for(game.name, options.keys or options.bot)
        console.warn(*warnings)
        return _play(game, starting_after(at, player), options, past)


def _play(
    game: Game, player: Player, options: argparse.Namespace, past: Recording | None = None
) -> int:
    players = [player, *ghost_players(game, chosen_ghost_bots(options))]
    files = GameFiles(chosen_logs(options), EventBus(), by_person=False)
    with interrupt_delayed():  # so that the log ends with a whole frame, and the result is printed
        with EventBus().scope() as bus, files:
            files.open(game)
            figures = Figures(game, bus)
            simulation = wire(game, bus, players=players, past=past)
            with on_interrupt(lambda: simulation.controls.stop("interrupted")):
                asyncio.run(simulation.run(frames=options.frames))
        if options.json:
            console.say_json(figures.result())
        else:
            console.say_result(game, files.log)
    return console.DONE


def _count(least: int, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= (most or int(text))):
            wanted = f"from {least} to {most}" if most else f"{least} or more"
            found = shorten(text)
            raise argparse.ArgumentTypeError(f"expected a whole number, {wanted}, found '{found}'")
        return int(text)

    return parse
