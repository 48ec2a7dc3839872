"""`explain --test`: its flags, and where the test goes."""

import argparse
from pathlib import Path

from pacman.app.logged_games import recording_of
from pacman.cli import console
from pacman.explain.selection import Query
from pacman.files import InputError
from pacman.files.output_file import check_writable, write_atomically
from pacman.logbook.reader import LogReader
from pacman.testing.literals import in_ascii
from pacman.testing.source_code import GENERATED_TEST, source_of_test


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", type=Path, metavar="FILE", help="with --test: write it there")


def check(options: argparse.Namespace) -> None:
    if not options.test:
        if options.output:
            raise InputError("--output goes with --test")
    elif options.png:
        raise InputError("--test does not go with --png")
    elif (options.death, options.frame, options.ghost) == (None, None, None):
        raise InputError("--test goes with --death K, --frame N or --ghost ID")
    elif options.output:
        check_writable(options.output, GENERATED_TEST)


def run(log: LogReader, options: argparse.Namespace) -> int:
    query = Query(options.ghost, options.frame, options.death, options.last)
    recording = recording_of(log, options.mods)
    lines = source_of_test(recording, query, options.mods, options.mods_file, options.output)
    if options.output:
        with write_atomically(options.output, GENERATED_TEST) as file:
            file.write("".join(f"{line}\n" for line in lines).encode())
        console.tell(f"Wrote {options.output}.")
    else:  # Python reads source as UTF-8, whatever encoding standard output has
        console.say_all(map(in_ascii, lines))
    return console.DONE
