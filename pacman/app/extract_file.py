"""`replay --extract`: cutting a log down to what a bug report needs."""

import gzip
import json
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO, cast

from pacman.app.logged_games import game_of
from pacman.files import InputError
from pacman.files.folders import line_without_folders
from pacman.files.output_file import write_atomically
from pacman.logbook.log_file import LOG, check_log_replaceable
from pacman.logbook.reader import Line, LogReader, read_log


def write_extract(log: LogReader, path: Path) -> None:
    game_of(log)  # check the header, since an extract is of no use without a good one
    check_output_path(path, log)
    if path.is_file() and path.stat().st_size:
        with read_log(path) as earlier:
            if not earlier.is_extract:
                raise InputError(f"{path}: this is a whole log, and would be lost; name another")
    with write_atomically(path, LOG) as file, ExitStack() as stack:
        if path.suffix == ".gz":
            file = cast(BinaryIO, stack.enter_context(gzip.GzipFile("", "wb", 9, file, mtime=0)))
        file.writelines(f"{json.dumps(line)}\n".encode() for line in _extract(log))


def _extract(log: LogReader) -> Iterator[Line]:
    """Yield the log's header, its commands and its last line."""
    yield line_without_folders(log.header)
    last = None
    for line in log:
        last = line
        if line["event"] == "command":
            yield line
    if last and last["event"] != "command":
        yield line_without_folders(last)


def check_output_path(path: Path, log: LogReader) -> None:
    """Raise InputError if writing a log to `path` would replace `log`, or a file that is no log."""
    with suppress(OSError):  # the write itself will report this
        if path.samefile(log.name):
            raise InputError(f"{path}: this is the log being replayed; name another file")
        check_log_replaceable(path)
