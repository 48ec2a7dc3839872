"""Finding lines in a plain log without parsing it. An hour of play is over 100 MB.

This relies on the recorder's own spelling: each line begins with its `event` and its `frame`.
"""

import json
import os
import re
from typing import BinaryIO

from pacman.bus import Event
from pacman.logbook.lines import as_read_back
from pacman.logbook.reader import LONGEST_LINE, Line

CHUNK = 2**20  # bytes
TAIL = 2**16  # bytes; enough for the lines of a few frames
_START = re.compile(rb'\{"event": ?"(\w+)", ?"frame": ?(\d{1,12})[,}]')


def first_line(file: BinaryIO) -> Line:
    file.seek(0)
    return _parsed(file.readline(LONGEST_LINE))


def has_stopped(file: BinaryIO) -> bool:
    """Whether the last line is a whole `stopped` line."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - TAIL))
    last = file.read().removesuffix(b"\n").rpartition(b"\n")[2]
    return _parsed(last).get("event") == "stopped"


def end_of_frame(file: BinaryIO, frame: int) -> tuple[int, Line]:
    """Return the offset after that frame's `frame` line, and the line; or 0 and an empty line."""
    low, high = 0, file.seek(0, os.SEEK_END)
    while high - low > TAIL:  # the first line that begins after `low` is of an earlier frame
        file.seek(middle := (low + high) // 2)
        file.readline(LONGEST_LINE)
        start = _START.match(file.readline(LONGEST_LINE))
        low, high = (middle, high) if start and int(start[2]) < frame else (low, middle)
    file.seek(low)
    file.readline(LONGEST_LINE)
    while (start := _START.match(raw := file.readline(LONGEST_LINE))) and raw.endswith(b"\n"):
        if int(start[2]) > frame:
            break
        if (start[1], int(start[2])) == (b"frame", frame) and (line := _parsed(raw)):
            return file.tell(), line
    return 0, {}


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
