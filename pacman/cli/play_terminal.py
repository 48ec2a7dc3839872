"""`play --terminal`."""

import argparse
from pkgutil import resolve_name

from pacman.app.game_list import GAMES, game_info, new_seed
from pacman.app.terminal import TerminalSession
from pacman.cli import console
from pacman.cli.game_output import GameOutput
from pacman.cli.options import chosen_player, load_chosen_game
from pacman.files import InputError


def run_in_terminal(options: argparse.Namespace) -> int:
    if not (dialogue := game_info(options.game).terminal):
        able = " and ".join(name for name, game in GAMES.items() if game.terminal)
        raise InputError(f"{options.game} needs a window; --terminal is for {able}")
    game = load_chosen_game(options, default_seed=new_seed())
    console.warn_all(game.warnings)
    bot = chosen_player(options)
    output_errors = []

    def say(line: str) -> None:
        """Print a line. If that fails, stop the game cleanly and raise the error afterwards."""
        try:
            console.say(line)
        except console.OutputError as problem:
            output_errors.append(problem)
            session.stop()

    game_output = GameOutput(game, options.log, logged=not options.no_log)
    session = TerminalSession(game, bot, say, console.warn)
    session.play(resolve_name(dialogue), game_output.log, options.lang)
    try:
        game_output.print_result()
        if output_errors:
            raise output_errors[-1]
    except console.OutputError:
        if not session.interrupted:  # Ctrl-C also ends the program that reads our output
            raise
        console.give_up_output()
    return console.INTERRUPTED if session.interrupted else console.DONE
