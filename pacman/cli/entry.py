import argparse
import os
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from pacman.cli import check, console, explain, play, replay, simulate
from pacman.cli.mods_file import load_mods
from pacman.core import VERSION
from pacman.settings import InputError

DESCRIPTION = """Pac-Man, with ghosts that log the reason for every turn.
With no command, opens the game. Arrow keys or WASD steer, P pauses,
F3 shows what the ghosts are thinking, and Esc quits."""

EXAMPLES = """examples:
  %(prog)s play --rules arcade
  %(prog)s play --config my/config.json
  %(prog)s simulate --seed 7 --log game.jsonl
  %(prog)s explain game.jsonl --death 1
  %(prog)s check my/map.txt"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")


def build_parser() -> Parser:
    parser = Parser(
        prog=console.PROGRAM,
        description=DESCRIPTION,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # an abbreviation would break as soon as a new flag shares it
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (play, simulate, check, explain, replay):
        name, summary = module.__name__.rpartition(".")[2], module.__doc__
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(run=module.run, mods=None)
        module.add_arguments(command)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except InputError as problem:
        console.error(str(problem))
        return console.BAD_INPUT
    except KeyboardInterrupt:
        return console.INTERRUPTED
    except console.OutputError as problem:
        # Python flushes again on exit, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(problem.__cause__, BrokenPipeError):  # `| head` has read all that it wants
            return console.DONE
        console.error(str(problem))
        return console.FAILED
    except Exception as failure:
        origin = traceback.extract_tb(failure.__traceback__)[-1]
        console.error(
            f"the program failed: {failure!r} in {Path(origin.filename).name}, "
            f"line {origin.lineno}; if a game was being logged, its last line has the details"
        )
        return console.FAILED


def _run(argv: list[str]) -> int:
    parser = build_parser()
    if argv in ([], ["--debug"]):
        return _open_the_game(parser, argv)
    if argv[0].startswith("--") and argv[0] not in ("--", "--help", "--version"):
        parser.error(f"a command must come first, as in '{parser.prog} play {' '.join(argv)}'")
    arguments = parser.parse_args(argv)
    if "run" not in arguments:
        parser.error("name a command")
    if arguments.mods_file:
        arguments.mods = load_mods(arguments.mods_file)
    return int(arguments.run(arguments))


def _open_the_game(parser: Parser, flags: list[str]) -> int:
    from pacman.ui.window import has_display

    if has_display():
        return play.run(parser.parse_args(["play", *flags]))
    console.tell("There is no display, so the autopilot plays one game without a window.")
    return simulate.run(parser.parse_args(["simulate"]))
