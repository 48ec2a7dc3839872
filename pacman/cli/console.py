"""Everything that the command line prints, and its exit statuses."""

import json
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import TextIO

PROGRAM = "pacman-bus"

DONE = 0
BAD_INPUT = 2
FAILED = 70
INTERRUPTED = 130


class OutputError(Exception):
    """Standard output is a closed pipe or a full disk."""


def say(text: str) -> None:
    try:
        _write(text, sys.stdout)
    except OSError as problem:
        raise OutputError(f"cannot write to standard output: {problem.strerror}") from None


def say_json(data: Mapping[str, object]) -> None:
    say(json.dumps(data))


def tell(text: str) -> None:
    """On standard error. If that is gone too, there is nobody left to tell."""
    with suppress(OSError):
        _write(text, sys.stderr)


def warn(text: str) -> None:
    tell(f"{PROGRAM}: warning: {text}")


def error(text: str) -> None:
    tell(f"{PROGRAM}: error: {text}")


def counted(number: object, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def _write(text: str, stream: TextIO | None) -> None:
    """Text from users' files must neither steer the terminal nor fail in its encoding."""
    if stream is not None:
        safe = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
        encoding = stream.encoding or "utf-8"
        print(safe.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
