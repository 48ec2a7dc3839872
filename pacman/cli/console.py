"""Everything that the command line prints, and its exit statuses."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress
from typing import TextIO

PROGRAM = "pacman-bus"

DONE = 0
DIFFERENT = 1
BAD_INPUT = 2
FAILED = 70
INTERRUPTED = 130


class OutputError(Exception):
    """Standard output is a closed pipe or a full disk."""


_set_aside: list[TextIO] = []


@contextmanager
def only_ours_on_standard_output(wanted: bool) -> Iterator[None]:
    """What a bot or a mod prints goes to standard error, so that JSON stays JSON."""
    _set_aside.append(sys.stdout)
    try:
        with redirect_stdout(sys.stderr if wanted else sys.stdout):
            yield
    finally:
        _set_aside.pop()


def say(*lines: str) -> None:
    try:
        _write(lines, _set_aside[-1] if _set_aside else sys.stdout)
    except OSError as problem:
        raise OutputError(f"cannot write to standard output: {problem.strerror}") from problem


def say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


def say_json(data: Mapping[str, object]) -> None:
    say(json.dumps(data))


def give_up_output() -> None:
    """Python flushes again on exit, and would complain a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def tell(*lines: str) -> None:
    """On standard error. If that is gone too, there is nobody left to tell."""
    with suppress(OSError):
        _write(lines, sys.stderr)


def warn(text: str) -> None:
    tell(f"{PROGRAM}: warning: {text}")


def error(text: str) -> None:
    tell(f"{PROGRAM}: error: {text}")


def _write(lines: Iterable[str], stream: TextIO | None) -> None:
    """Text from users' files must neither steer the terminal nor fail in its encoding."""
    if stream is not None:
        text = "\n".join(line if line.isprintable() else _escaped(line) for line in lines)
        encoding = stream.encoding or "utf-8"
        print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def _escaped(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
