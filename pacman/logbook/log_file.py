"""Opening a log to write, without harming any other file."""

import errno
import itertools
import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import TextIO

from pacman.files import InputError
from pacman.files.output_file import FileKind, make_folder_for
from pacman.logbook.locks import is_in_use, lock
from pacman.logbook.log_bytes import end_of_frame

LOG = FileKind("a pacman-bus log", b'{"event": "game_started", "frame": 0, "format": ')

TIME = "%Y%m%d-%H%M%S"
NAME = r"[a-z]+-\d{8}-\d{6}(?:_\d+)?"  # an automatic name, of a log or a stored game


def automatic_names(game: str, time: datetime | None = None) -> Iterator[str]:
    """Yield names without end, so that games that start in the same second get one each."""
    name = f"{game}-{time or datetime.now():{TIME}}"
    return itertools.chain([name], (f"{name}_{number}" for number in itertools.count(2)))


def check_log_replaceable(path: Path) -> None:
    LOG.check_replaceable(path)
    if path.is_file() and is_in_use(path):
        raise _in_use(path)


def open_log(path: Path, *, emptied: bool = True) -> TextIO:
    """Open a log to write. It may replace an earlier log that is not in use, but no other file."""
    if path.suffix == ".gz":
        raise InputError(
            f"{path}: a log is written as plain text; drop .gz, and gzip it afterwards"
        )
    check_log_replaceable(path)
    make_folder_for(path)
    if path.exists() and not path.is_file():  # a pipe or a device
        return path.open("a", encoding="utf-8", newline="\n")
    file = path.open("a+", encoding="utf-8", newline="\n")  # emptied only after it is locked
    if not lock(file, exclusive=True):
        file.close()
        raise _in_use(path)
    if emptied:
        file.truncate(0)
    return file


def open_new_log(folder: Path, game: str) -> TextIO:
    """Create a log with an automatic name."""
    folder.mkdir(parents=True, exist_ok=True)
    names = automatic_names(game)
    while True:
        try:
            file = (folder / f"{next(names)}.jsonl").open("x+", encoding="utf-8", newline="\n")
        except FileExistsError:
            continue
        lock(file, exclusive=True)
        return file


def cut_back(file: TextIO, frame: int) -> None:
    """Drop the lines after that frame. The open file is read, because it may have been renamed."""
    file.flush()
    if not file.readable():
        raise OSError(errno.ESPIPE, "a pipe cannot be rewound")
    end, _ = end_of_frame(file.buffer, frame)
    if not end:
        raise OSError(errno.EINVAL, "another program has changed it")
    file.truncate(end)
    file.seek(0, os.SEEK_END)


def _in_use(path: Path) -> InputError:
    return InputError(f"{path}: this log is in use by a game or a replay; name another")
