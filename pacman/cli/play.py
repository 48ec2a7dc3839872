import argparse

from pacman.cli import console
from pacman.cli.options import add_game_options, chosen_player, load_chosen_game
from pacman.cli.window import add_language_option, run_in_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser, seed_help="a new one", bot_help="watch a bot play")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--debug", action="store_true", help="start with the overlay on (F3)")
    add("--terminal", action="store_true", help="play a typing game here, with no window")
    add_language_option(parser)


def run(options: argparse.Namespace) -> int:
    if options.terminal:
        from pacman.cli.play_terminal import run_in_terminal

        return run_in_terminal(options)
    from pacman.app.screens.game import GameScreen

    playing = GameScreen(
        lambda seed: load_chosen_game(options, default_seed=seed),
        home=None,
        bot=chosen_player(options),
        overlay=options.debug,
        map_path=options.map,
    )
    console.warn_all(playing.game.warnings)
    return run_in_window(playing, options, alternative="simulate")
