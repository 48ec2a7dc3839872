"""Printing that neither a user's text nor a broken standard error can spoil."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from pacman.core import shell


def tell(*lines: str) -> None:
    """Print on standard error. A failure is ignored, since there is nowhere to report it."""
    try:
        write(lines, sys.stderr)
    except OSError:
        give_up(sys.stderr)


def warn(*warnings: str) -> None:
    for warning in warnings:
        tell(f"{shell.PROGRAM}: warning: {warning}")


def write(lines: Iterable[str], stream: TextIO | None) -> None:
    """Print with escapes, since a user's file may hold control codes or unencodable text."""
    if stream is not None:
        text = "\n".join(line if line.isprintable() else _escaped(line) for line in lines)
        encoding = stream.encoding or "utf-8"
        print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def give_up(stream: TextIO) -> None:
    """Discard what is written from now on. Otherwise Python's flush at exit would fail too."""
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _escaped(text: str) -> str:
    return "".join(c if shell.can_be_shown(c) else ascii(c)[1:-1] for c in text)
