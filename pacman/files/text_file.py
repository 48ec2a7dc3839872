"""Reading a user's text file, in any usual encoding."""

import gzip
import io
import json
from pathlib import Path
from typing import Any, TextIO

from pacman.files.problems import Report

MAX_BYTES = 2**20


def read_text(path: Path, expected: str) -> str:
    """Return the text, with LF line ends. `expected` names the file in messages: "a map"."""
    report = Report(str(path))
    try:
        if path.is_dir():
            raise report.error(f"this is a folder; expected {expected} file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise report.error(f"no such file; expected {expected}") from None
    except OSError as error:
        raise report.error(f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise report.error(f"the file is over the limit of 1 MB for {expected}")
    text = _decoded(io.BufferedReader(io.BytesIO(data))).read()
    if "\0" in text:
        raise report.error(f"this is not a text file (a picture, perhaps); expected {expected}")
    if not text.strip():
        raise report.error(f"the file is empty; expected {expected}")
    return text


def text_of(file: "io.BufferedReader[Any]") -> TextIO:
    """Read a file of any length as a stream of text. It may be gzipped, or a pipe."""
    if file.peek().startswith(b"\x1f\x8b"):
        return gzip.open(file, "rt", encoding="utf-8-sig", errors="replace")
    return _decoded(file)


def _decoded(file: "io.BufferedReader[Any]") -> TextIO:
    # detect_encoding tells UTF-8, -16 and -32 apart in any text, even with no byte-order mark.
    return io.TextIOWrapper(file, json.detect_encoding(file.peek()), errors="replace")
