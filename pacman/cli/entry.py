"""The program's entry point. It imports only the command that was named, to start quickly."""

import argparse
import sys
import traceback
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from pacman.cli import console
from pacman.core import VERSION, shell
from pacman.core.version import COMPILED
from pacman.files.output_file import WriteError
from pacman.files.problems import InputError, shorten
from pacman.runtime.signals import is_interrupted, on_interrupt

COMMANDS = {
    "play": "Play one game.",
    "simulate": "Play one game, or a batch, without a window or a clock.",
    "check": "Read a config or a map, and report on it.",
    "explain": "Say why the ghosts of a logged game did what they did.",
    "replay": "Show a logged game again, verify it, or write a web page, a GIF or an extract.",
    "diff": "Say where two logged games part, or what changed between two batches.",
    "hunt": "Play many games to find a fault in a mod's ghost, and shrink it to a test.",
    "edit": "Draw a maze, and play it at once.",
}

DESCRIPTION = """Pac-Man, with ghosts that log the reason for every turn.
With no command, opens the title screen, which takes --lang and --mods.
Arrow keys or WASD steer, P pauses, F10 opens the menus, and F3 shows
what the ghosts are thinking."""

EXAMPLES = """examples:
  %(prog)s --lang zh_CN
  %(prog)s play --rules arcade
  %(prog)s play --config my/config.json
  %(prog)s simulate --seed 7 --log game.jsonl
  %(prog)s simulate --games 100 --bot my_bot:MyBot --heatmap deaths.png
  %(prog)s explain game.jsonl --death 1
  %(prog)s simulate --from-log game.jsonl --at 500 --keys 501:up --log other.jsonl
  %(prog)s diff game.jsonl other.jsonl
  %(prog)s hunt --mods my_mods.py --output test_fault.py
  %(prog)s edit my/map.txt"""


class _StoreOnce(argparse.Action):
    """Refuses a flag's second value, where argparse would drop the first."""

    _given: str | None = None

    def __call__(self, parser: Any, options: Any, value: Any, flag: str | None = None) -> None:
        if self._given not in (None, str(value)):
            both = f"'{shorten(str(self._given))}' and '{shorten(str(value))}'"
            parser.error(f"{flag} is given twice, as {both}; keep one")
        self._given = str(value)
        setattr(options, self.dest, value)


class Parser(argparse.ArgumentParser):
    def __init__(self, **details: Any) -> None:
        super().__init__(**details)
        self.register("action", None, _StoreOnce)  # for every argument that names no action

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        console.flush()  # the help or the version
        super().exit(status, message)


def main(argv: Sequence[str] | None = None) -> int:
    return _exit_status_of(lambda: _run(list(sys.argv[1:] if argv is None else argv)))


def _run(argv: list[str]) -> int:
    if not argv or (argv[0].startswith("--") and argv[0] not in ("--", "--help", "--version")):
        return _open_the_title_screen(argv)
    parser = _parser_for(next((word for word in argv if word in COMMANDS), None))
    options = parser.parse_args(argv)
    if "run" not in options:
        parser.error("name a command")
    read_by_programs = any(getattr(options, flag, None) for flag in ("json", "games"))
    with console.divert_other_output(read_by_programs):
        return int(options.run(_with_mods(options)))


def _with_mods(options: argparse.Namespace) -> argparse.Namespace:
    if options.mods_file:
        from pacman.loading.mods_file import load_mods

        options.mods = load_mods(options.mods_file)
    return options


def _parser_for(wanted: str | None) -> Parser:
    parser = Parser(
        prog=shell.command(),
        description=DESCRIPTION,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # an abbreviation would break as soon as a new flag shares it
    )
    version = f"{console.PROGRAM} {'(compiled) ' if COMPILED else ''}{VERSION}"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == wanted:
            module = import_module(f"pacman.cli.{name}")
            command.set_defaults(run=module.run, mods=None)
            module.add_arguments(command)
    return parser


def _open_the_title_screen(flags: list[str]) -> int:
    from pacman.cli.options import add_mods_option
    from pacman.cli.window import add_language_option, run_in_window

    parser = Parser(prog=shell.command(), allow_abbrev=False, add_help=False)
    parser.set_defaults(log=None, no_log=False, mods=None)
    add_language_option(parser)
    add_mods_option(parser)
    options, others = parser.parse_known_args(flags)
    if others not in ([], ["--debug"]):
        words = sorted(flags, key=lambda word: word not in COMMANDS)
        example = shell.command(*(words if words[0] in COMMANDS else ["play", *words]))
        parser.error(f"a command must come first, as in '{example}'")

    from pacman.ui.window import has_display

    if has_display():
        if others:  # the title screen has no overlay
            return _run(["play", *flags])
        return run_in_window(None, _with_mods(options), alternative="simulate")
    console.tell("There is no display, so the autopilot plays one game without a window.")
    return _run(["simulate", *([f"--mods={options.mods_file}"] if options.mods_file else [])])


def _exit_status_of(command: Callable[[], int]) -> int:
    """Run the command. A signal or a failure gives an exit status and one line."""
    # The outer block keeps a signal from cutting the report short.
    with on_interrupt(lambda: None):
        try:
            with on_interrupt():
                return command()
        except SystemExit:  # after --help or --version
            raise
        except BaseException as cause:
            return _report(cause)


def _report(cause: BaseException) -> int:
    match cause:
        case KeyboardInterrupt():
            place = [f"while running {cause}"] if str(cause) else []
            notes = getattr(cause, "__notes__", [])  # such as how far a batch had got
            console.tell(" ".join(["Interrupted", *notes, *place]) + ".")
            return console.INTERRUPTED
        case console.OutputError() if is_interrupted():  # the signal ended the reader too
            return _report(KeyboardInterrupt())
        case console.OutputError(is_closed_pipe=True):  # `| head` has read all that it wants
            return console.DONE
        case console.OutputError() | WriteError():
            console.error(str(cause))
            return console.FAILED
        case InputError():
            console.error(str(cause))
            return console.BAD_INPUT
    origin = traceback.extract_tb(cause.__traceback__)[-1]
    console.error(
        f"the program failed: {cause!r} in {Path(origin.filename).name}, "
        f"line {origin.lineno}; if a game was being logged, its last line has the details"
    )
    return console.FAILED
