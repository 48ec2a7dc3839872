import argparse
from pathlib import Path

from pacman.app.file_types import owner_of
from pacman.cli import console
from pacman.cli.options import add_log_options, add_rules_options
from pacman.cli.window import add_language_option, run_in_window
from pacman.loading.game_list import WITH_MAPS, GameOptions, editor_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", type=Path, metavar="MAP", help="a map, or the name for a new one")
    games = f"{', '.join(WITH_MAPS)} (default: the map's own, or else the first)"
    parser.add_argument("--game", metavar="GAME", help=games)
    add_rules_options(parser)
    add_log_options(parser, "where to log the first game that you try")
    add_language_option(parser)


def run(options: argparse.Namespace) -> int:
    from pacman.app.screens.editor import EditorScreen

    game = options.game or owner_of(options.map, options.mods)
    editor = editor_of(game)
    GameOptions(game=game, rules=options.rules, mods=options.mods).load()  # this checks the flags
    editing = editor(options.map, options.mods, options.rules)
    console.warn(*editing.warnings)
    return run_in_window(EditorScreen(editing), options, alternative="check")
