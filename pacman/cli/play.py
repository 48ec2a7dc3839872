import argparse
from functools import partial
from pkgutil import resolve_name

from pacman.app.launch import game_screen
from pacman.cli import console
from pacman.cli.options import (
    add_game_options,
    chosen_ghost_bots,
    chosen_logs,
    chosen_player,
    load_chosen_game,
)
from pacman.cli.window import add_language_option, run_in_window
from pacman.files import InputError
from pacman.loading.game_list import GAMES, game_info, new_seed
from pacman.loading.players import players_of
from pacman.runtime.signals import interrupt_delayed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(
        parser,
        seed_help="a new one",
        bot_help="watch a bot play",
        route_help="draw it, to practise",
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--debug", action="store_true", help="start with the overlay on (F3)")
    add("--terminal", action="store_true", help="play a typing game here, with no window")
    add_language_option(parser)


def run(options: argparse.Namespace) -> int:
    return _play_in_terminal(options) if options.terminal else _play_in_window(options)


def _play_in_window(options: argparse.Namespace) -> int:
    playing = game_screen(
        partial(load_chosen_game, options),
        options.game,
        options.keys or options.bot,
        chosen_ghost_bots(options),
        options.debug,
        options.map,
        options.level,
        options.route,
    )
    return run_in_window(playing, options, alternative="simulate")


def _play_in_terminal(options: argparse.Namespace) -> int:
    from pacman.app.terminal import TerminalSession

    if not (dialogue := game_info(options.game).terminal):
        able = " and ".join(name for name, game in GAMES.items() if game.terminal)
        raise InputError(f"{options.game} needs a window; --terminal is for {able}")
    if options.ghost_bots:
        raise InputError("--ghost-bot is for Pac-Man, and does not go with --terminal")
    game = load_chosen_game(options, default_seed=new_seed())
    console.warn(*game.warnings)
    who = chosen_player(options)
    bot = None if who is None else players_of(game, who, None)[0]
    output_errors = []

    def say(line: str) -> None:
        """Print a line. If that fails, stop the game cleanly and raise the error afterwards."""
        try:
            console.say(line)
        except console.OutputError as problem:
            output_errors.append(problem)
            session.stop()

    session = TerminalSession(game, bot, say, console.warn)
    with interrupt_delayed():
        log = session.play(resolve_name(dialogue), chosen_logs(options), options.lang)
        console.say_result(game, log)
    if output_errors:
        raise output_errors[-1]
    return console.DONE
