import argparse
from pathlib import Path
from pkgutil import resolve_name

from pacman.catalogue import GAMES, PACMAN, listing, maker_of
from pacman.cli.game_options import add_log_options, add_rules_options, warn_of
from pacman.cli.window_run import add_language_option, load_pygame, run_in_window
from pacman.settings import InputError

WITH_MAPS = ", ".join(name for name, game in GAMES.items() if name == PACMAN or game.editor)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", type=Path, metavar="MAP", help="a map, or the name for a new one")
    parser.add_argument(
        "--game", default=PACMAN, metavar="GAME", help=f"{WITH_MAPS} (default: the first)"
    )
    add_rules_options(parser)
    add_log_options(parser, "where to log the first game that you try")
    add_language_option(parser)


def run(options: argparse.Namespace) -> int:
    load_pygame()
    from pacman.desktop.editing import Editing

    if options.game == PACMAN:
        editing = Editing(options.map, options.mods, options.rules)
    elif editor := listing(options.game).editor:
        maker_of(options.game).load(rules=options.rules, mods=options.mods)  # to check these flags
        editing = resolve_name(editor)(options.map)
    else:
        raise InputError(f"{options.game} has no maps to edit; choose from: {WITH_MAPS}")
    warn_of(editing.warnings)
    return run_in_window(editing, options, alternative="check")
