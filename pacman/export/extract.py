"""`replay --extract`: cutting a log down to what a bug report needs."""

from contextlib import suppress
from pathlib import Path

from pacman.files import InputError
from pacman.logbook.extract import encoded, extract_of, write_extract
from pacman.logbook.log_file import check_log_replaceable
from pacman.logbook.reader import LogReader, read_log
from pacman.runtime.logged_games import game_of


def extract_to(log: LogReader, path: Path) -> None:
    game_of(log)  # check the header, since an extract is of no use without a good one
    check_output_path(path, log)
    if path.is_file() and path.stat().st_size:
        with read_log(path) as earlier:
            if not earlier.is_extract:
                raise InputError(f"{path}: this is a whole log, and would be lost; name another")
    write_extract(map(encoded, extract_of(log)), path)


def check_output_path(path: Path, log: LogReader) -> None:
    """Raise InputError if writing a log to `path` would replace `log`, or a file that is no log."""
    with suppress(OSError):  # the write itself will report this
        if path.samefile(log.name):
            raise InputError(f"{path}: this is the log being replayed; name another file")
        check_log_replaceable(path)
