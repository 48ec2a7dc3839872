"""Everything that the command line prints, and its exit statuses."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from pacman.core import shell
from pacman.core.words import OUTCOMES, counted

if TYPE_CHECKING:
    from pacman.game import Game

PROGRAM = shell.PROGRAM

DONE = 0
DIFFERENT = 1
BAD_INPUT = 2
FAILED = 70
INTERRUPTED = 130


class OutputError(Exception):
    """Standard output is a closed pipe or a full disk."""


_real_stdout: list[TextIO] = []  # a stack, with an entry for each `divert_other_output` block


@contextmanager
def divert_other_output(wanted: bool) -> Iterator[None]:
    """If `wanted`, send what bots and mods print to standard error, to keep it out of our JSON."""
    _real_stdout.append(sys.stdout)
    try:
        with redirect_stdout(sys.stderr if wanted else sys.stdout):
            yield
    finally:
        _real_stdout.pop()


def say(*lines: str) -> None:
    """Print on standard output."""
    try:
        _write(lines, _real_stdout[-1] if _real_stdout else sys.stdout)
    except OSError as problem:
        raise OutputError(f"cannot write to standard output: {problem.strerror}") from problem


def say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


def say_json(data: Mapping[str, object]) -> None:
    say(json.dumps(data))


def say_result(game: "Game", log: Path | None) -> None:
    """Print how the game ended, and where its log is."""
    say(
        f"{OUTCOMES.get(game.outcome, 'Stopped.')} {game.summary()}, "
        f"after {counted(game.frame, 'frame')} (seed {game.seed})."
    )
    if log:
        say(f"Log: {log}")


def give_up_output() -> None:
    """Discard standard output from now on. Otherwise Python's flush at exit would fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def tell(*lines: str) -> None:
    """Print on standard error. A failure is ignored, since there is nowhere to report it."""
    with suppress(OSError):
        _write(lines, sys.stderr)


def warn(*warnings: str) -> None:
    for warning in warnings:
        tell(f"{PROGRAM}: warning: {warning}")


def error(text: str) -> None:
    tell(f"{PROGRAM}: error: {text}")


def _write(lines: Iterable[str], stream: TextIO | None) -> None:
    """Print with escapes, since a user's file may hold control codes or unencodable text."""
    if stream is not None:
        text = "\n".join(line if line.isprintable() else _escaped(line) for line in lines)
        encoding = stream.encoding or "utf-8"
        print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def _escaped(text: str) -> str:
    return "".join(c if shell.can_be_shown(c) else ascii(c)[1:-1] for c in text)
