"""`explain --test`: its flags, and where the test goes."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from pacman.cli import console
from pacman.explain.selection import Query
from pacman.files.output_file import check_writable, write_atomically
from pacman.logbook.reader import LogReader
from pacman.runtime.logged_games import recording_of
from pacman.testing.literals import in_ascii
from pacman.testing.source_code import GENERATED_TEST, source_of_test


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="with --test: write it there, in UTF-8"
    )


def run(log: LogReader, query: Query, options: argparse.Namespace) -> int:
    if options.output:
        check_writable(options.output, GENERATED_TEST)
    recording = recording_of(log, options.mods)
    lines = source_of_test(recording, query, options.mods, options.mods_file, options.output)
    if options.output:
        with write_atomically(options.output, GENERATED_TEST) as file:
            file.write(_text(lines).encode())
        console.tell(f"Wrote {options.output}.")
    else:  # Python reads source as UTF-8, whatever encoding standard output has
        console.say_all(_text(map(in_ascii, lines)).splitlines())
    return console.DONE


def _text(lines: Iterable[str]) -> str:
    return GENERATED_TEST.with_checksum("".join(f"{line}\n" for line in lines) + "\n\n")
