"""Opening a log to write, without harming any other file."""

import errno
import os
import stat
from datetime import datetime
from pathlib import Path
from typing import TextIO

from pacman.bus import Event
from pacman.files import InputError
from pacman.files.output_file import FileKind, make_folder_for
from pacman.logbook.locks import is_in_use, lock
from pacman.logbook.log_bytes import end_of_frame

LOG = FileKind("a pacman-bus log", b'{"event": "game_started", "frame": 0, "format": ')

AUTOMATIC_NAME = r"[a-z]+-\d{8}-\d{6}(_\d+)?\.jsonl"


def check_log_replaceable(path: Path) -> None:
    LOG.check_replaceable(path)
    if path.is_file() and is_in_use(path):
        raise _in_use(path)


def open_log(path: Path) -> TextIO:
    """Open a log to write. It may replace an earlier log that is not in use, but no other file."""
    if path.suffix == ".gz":
        raise InputError(
            f"{path}: a log is written as plain text; drop .gz, and gzip it afterwards"
        )
    check_log_replaceable(path)
    make_folder_for(path)
    file = path.open("a", encoding="utf-8", newline="\n")  # emptied only after it is locked
    if path.is_file():
        if not lock(file, exclusive=True):
            file.close()
            raise _in_use(path)
        file.truncate(0)
    return file


def open_new_log(folder: Path, game: str) -> TextIO:
    """Create a log with an automatic name. Games that start in the same second get one each."""
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"{game}-{datetime.now():%Y%m%d-%H%M%S}"
    path, attempt = folder / f"{stem}.jsonl", 1
    while True:
        try:
            file = path.open("x", encoding="utf-8", newline="\n")
        except FileExistsError:
            attempt += 1
            path = folder / f"{stem}_{attempt}.jsonl"
        else:
            lock(file, exclusive=True)
            return file


def reopen_log(path: Path, picture: Event) -> TextIO:
    """Open a log to write on after the frame of `picture`."""
    file = path.open("r+", encoding="utf-8", newline="\n")
    try:
        if not lock(file, exclusive=True):
            raise OSError(errno.EBUSY, "it is in use")
        cut_back(file, picture)
    except OSError:
        file.close()
        raise
    return file


def can_cut_back(file: TextIO) -> bool:
    """False for a pipe or a device."""
    return stat.S_ISREG(os.fstat(file.fileno()).st_mode)


def cut_back(file: TextIO, picture: Event) -> None:
    """Drop the lines after that of `picture`. Raises OSError."""
    file.flush()
    with Path(file.name).open("rb") as written:
        end = end_of_frame(written, picture)
    if end is None:
        raise OSError(errno.EINVAL, "another program has changed it")
    file.truncate(end)
    file.seek(0, os.SEEK_END)


def _in_use(path: Path) -> InputError:
    return InputError(f"{path}: this log is in use by a game or a replay; name another")
