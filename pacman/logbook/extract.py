"""An extract: the few lines of a log from which its game can be played again."""

import gzip
from collections.abc import Iterable
from pathlib import Path

from pacman.files.folders import line_without_folders
from pacman.files.output_file import write_atomically
from pacman.logbook.lines import to_json
from pacman.logbook.log_file import LOG
from pacman.logbook.reader import IN_AN_EXTRACT, Line, LogReader

MARKS = IN_AN_EXTRACT - {"command"}


def extract_of(log: LogReader) -> list[Line]:
    """Return the log's header, its commands and marks, and its last line."""
    lines, last = [log.header], None
    for last in log:
        if last["event"] in IN_AN_EXTRACT:
            lines.append(last)
    return lines if last is None or last is lines[-1] else [*lines, last]


def encoded(line: Line) -> bytes:
    """An extract may be sent to others, and an old log may name the user's folders."""
    return f"{to_json(line_without_folders(line))}\n".encode()


def write_extract(lines: Iterable[bytes], path: Path) -> None:
    """Write encoded lines, gzipped if the name says so."""
    text = b"".join(lines)
    with write_atomically(path, LOG) as file:
        file.write(gzip.compress(text, mtime=0) if path.suffix == ".gz" else text)
