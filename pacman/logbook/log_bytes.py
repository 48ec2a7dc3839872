"""Finding lines in a plain log without parsing it. An hour of play is over 100 MB.

This relies on the recorder's own spelling: each line begins with its `event` and its `frame`.
"""

import json
import os
import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from pacman.bus import Event
from pacman.logbook.lines import as_read_back
from pacman.logbook.reader import LONGEST_LINE, Line

CHUNK = 2**20  # bytes
TAIL = 2**16  # bytes; enough for the lines of a few frames
_START = re.compile(rb'\{"event": "(\w+)", "frame": (\d{1,12})[,}]')


def first_line(file: BinaryIO) -> Line:
    file.seek(0)
    return next_line(file)


def next_line(file: BinaryIO) -> Line:
    return _parsed(file.readline(LONGEST_LINE))


def last_lines(file: BinaryIO) -> dict[str, Line]:
    """Return the last whole line of each event near the end, with a `frame` line if possible."""
    size, lines = file.seek(0, os.SEEK_END), dict[str, Line]()
    for length in (TAIL, LONGEST_LINE):
        file.seek(max(0, size - length))
        for raw in reversed(file.read(length).split(b"\n")[:-1]):
            start = _START.match(raw)
            if start and (event := start[1].decode()) not in lines and (line := _parsed(raw)):
                lines[event] = line
        if "frame" in lines:
            break
    return lines


def lines_named(file: BinaryIO, events: Iterable[str]) -> Iterator[bytes]:
    """Yield every whole line of these events."""
    wanted = re.compile(rb'\{"event": "(?:%b)", .*\n' % "|".join(events).encode())
    file.seek(0)
    while chunk := file.read(CHUNK) + file.readline(LONGEST_LINE):
        yield from wanted.findall(chunk)


def end_of_frame(file: BinaryIO, picture: Event) -> int | None:
    """Return the offset after the line of `picture`, or None if the log has no such line."""
    low, high = 0, file.seek(0, os.SEEK_END)
    while high - low > TAIL:  # the first line that begins after `low` is of an earlier frame
        file.seek(middle := (low + high) // 2)
        file.readline(LONGEST_LINE)
        start = _START.match(file.readline(LONGEST_LINE))
        low, high = (middle, high) if start and int(start[2]) < picture.frame else (low, middle)
    file.seek(low)
    file.readline(LONGEST_LINE)
    while (start := _START.match(raw := file.readline(LONGEST_LINE))) and raw.endswith(b"\n"):
        if int(start[2]) > picture.frame:
            break
        if (start[1], int(start[2])) == (b"frame", picture.frame) and (line := _parsed(raw)):
            return file.tell() if agrees(line, picture) else None
    return None


def agrees(line: Line, event: Event) -> bool:
    """Whether `line` is the event's. Another version may have logged more fields, or fewer."""
    ours = as_read_back(event)
    return bool(line) and all(ours.get(key, value) == value for key, value in line.items())


def copy_start(source: BinaryIO, length: int, target: BinaryIO) -> None:
    source.seek(0)
    while chunk := source.read(min(CHUNK, length)):
        length -= len(chunk)
        target.write(chunk)
    target.flush()


def _parsed(raw: bytes) -> Line:
    """Return the line, or an empty one if it is damaged or injected."""
    try:
        line = json.loads(raw)
    except (ValueError, RecursionError):
        return {}
    return line if isinstance(line, dict) and "injected" not in line else {}
