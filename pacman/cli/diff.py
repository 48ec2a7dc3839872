import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pacman.cli import console
from pacman.cli.options import LOG_HELP, add_mods_option, log_path, read_chosen_log
from pacman.explain.batch_diff import Batch, BatchDiff, read_batch
from pacman.explain.log_diff import LogDiff, Side
from pacman.explain.log_diff_text import diff_text
from pacman.explain.logged_game import logged_game
from pacman.files import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    batch = "or the saved output of 'simulate --games N --json'"
    add("a", type=log_path, metavar="A", help=f"{LOG_HELP}; {batch}")
    add("b", type=log_path, metavar="B", help="another file of the same kind")
    add("--json", action="store_true", help="print the differences as one JSON object")
    add_mods_option(parser)
    parser.epilog = "For two logs, the exit status is 0 if they are the same game, and 1 if not."


def run(options: argparse.Namespace) -> int:
    a, b = read_batch(options.a), read_batch(options.b)
    if a and b:
        return _compare_batches(a, b, options)
    if a or b:
        batch, log = (options.a, options.b) if a else (options.b, options.a)
        raise InputError(
            f"{log} is a log, and {batch} holds a batch's results; compare two logs, or two batches"
        )
    with _side(options.a, options) as one, _side(options.b, options) as other:
        diff = LogDiff(one, other)
        if options.json:
            console.say_json(diff.as_json())
        else:
            console.say(*diff_text(diff))
    return console.DONE if diff.same else console.DIFFERENT


def _compare_batches(a: Batch, b: Batch, options: argparse.Namespace) -> int:
    if options.mods_file:
        raise InputError("--mods is for playing extracts again; two batches need none")
    diff = BatchDiff(a, b)
    console.warn(*a.warnings, *b.warnings)
    if options.json:
        console.say_json(diff.as_json())
    else:
        console.say_all(diff.lines())
    return console.DONE


@contextmanager
def _side(path: Path, options: argparse.Namespace) -> Iterator[Side]:
    with read_chosen_log(argparse.Namespace(**vars(options), recorded=path)) as log:
        yield Side(logged_game(log, options.mods))
