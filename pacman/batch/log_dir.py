"""A batch's logs: one for each seed, in one folder."""

import re
from collections.abc import Container
from pathlib import Path
from typing import NoReturn

from pacman.app.wiring import OpenLog
from pacman.files import InputError
from pacman.files.output_file import cannot_write, check_writable
from pacman.logbook.log_file import LOG, check_log_replaceable, open_log


def log_name(seed: int) -> str:
    return f"seed-{seed}.jsonl"


def check_log_dir(folder: Path, seeds: Container[int] = ()) -> None:
    """Make the folder. Raise now if a seed's log could not be written, and not midway."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: this is a file; name a folder for the logs")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error, "made") from None
    for path in sorted(folder.glob("seed-*.jsonl")):
        if (seed := re.fullmatch(r"seed-(0|-?[1-9][0-9]*)", path.stem)) and int(seed[1]) in seeds:
            check_writable(path, LOG)
            check_log_replaceable(path)


def open_seed_log(folder: Path, seed: int) -> OpenLog:
    """A log that cannot be written ends the batch, since the logs were asked for."""
    path = folder / log_name(seed)

    def fail(failure: Exception) -> NoReturn:
        if isinstance(failure, OSError):
            raise cannot_write(path, failure) from None
        raise InputError(f"{path}: cannot be written: {failure!r}") from None

    try:
        return OpenLog(open_log(path), fail)
    except OSError as failure:
        fail(failure)
