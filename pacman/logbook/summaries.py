"""The games in the log folder, each known by its log's first and last lines."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pacman.logbook.housekeeping import is_kept
from pacman.logbook.lines import LOG_FORMAT
from pacman.logbook.locks import is_in_use
from pacman.logbook.log_bytes import first_line, last_lines, next_line
from pacman.logbook.reader import DAMAGE

MOST_RECENT = 100  # beside those that are kept


class Summary(NamedTuple):
    path: Path
    played: datetime  # when the log was last written
    game: str
    rules: str
    score: int
    seconds: int
    outcome: str | None  # None if the game is unfinished
    in_use: bool
    table: str  # the name of a score table of its own, if it has one


def recent_games(folder: Path) -> Iterator[Summary]:
    """Yield the recent games and the kept ones, newest first. Other files are passed over."""
    files = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                files.append((entry.stat().st_mtime, entry.name))
    found = 0
    for _, name in sorted(files, reverse=True):
        if (found < MOST_RECENT or is_kept(name)) and (summary := summary_of(folder / name)):
            found += 1
            yield summary


def summary_of(path: Path) -> Summary | None:
    """Return None unless the file is a plain log with at least one frame."""
    with suppress(OSError, *DAMAGE):
        if not path.is_file():  # opening a pipe would wait
            return None
        with path.open("rb") as file:
            header = first_line(file)
            if (header["event"], header["format"]) != ("game_started", LOG_FORMAT):
                return None
            table = next_line(file).get("table")  # of `score_counts`
            last = last_lines(file)
        return Summary(
            path,
            datetime.fromtimestamp(path.stat().st_mtime),
            str(header["game"]),
            str(header["rules"]),
            int(last["frame"]["score"]),
            int(last["frame"]["frame"] * float(header["frame_seconds"])),
            str(last["game_over"]["outcome"]) if "game_over" in last else None,
            is_in_use(path),
            str(table or ""),
        )
    return None
