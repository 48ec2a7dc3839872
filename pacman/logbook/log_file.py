"""Opening a log without harming any other file."""

from datetime import datetime
from pathlib import Path
from typing import TextIO

from pacman.settings import InputError

_FIRST_BYTES = b'{"event": "game_started"'


def open_log(path: Path) -> TextIO:
    """Replaces an earlier log, but nothing else."""
    if path.is_file():
        with path.open("rb") as existing:
            if not _FIRST_BYTES.startswith(existing.read(len(_FIRST_BYTES))):
                raise InputError(
                    f"{path}: this file is not a pacman-bus log and would be overwritten; "
                    "name another"
                )
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    return path.open("w", encoding="utf-8", newline="\n")


def open_new_log(folder: Path, game: str) -> TextIO:
    """A file of its own, even if another game starts in the same second."""
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"{game}-{datetime.now():%Y%m%d-%H%M%S}"
    path, attempt = folder / f"{stem}.jsonl", 1
    while True:
        try:
            return path.open("x", encoding="utf-8", newline="\n")
        except FileExistsError:
            attempt += 1
            path = folder / f"{stem}_{attempt}.jsonl"
