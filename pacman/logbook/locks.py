"""Locks that show which logs are in use. The system frees them however a process ends."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

if sys.platform == "win32":

    def lock(file: IO[Any], *, exclusive: bool) -> bool:
        """Do nothing, because on Windows an open file already counts as in use."""
        return True

    def is_in_use(path: Path) -> bool:
        try:
            path.rename(path)  # refused while any process has it open
        except PermissionError:
            return True
        return False

    is_being_written = is_in_use

else:
    import fcntl

    def lock(file: IO[Any], *, exclusive: bool) -> bool:
        """Lock the file until it is closed. Returns False if another lock prevents that."""
        with suppress(OSError):  # a file system without locks
            try:
                fcntl.flock(file, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
        return True

    def is_in_use(path: Path) -> bool:
        with path.open("rb") as file:
            return not lock(file, exclusive=True)

    def is_being_written(path: Path) -> bool:
        with path.open("rb") as file:
            return not lock(file, exclusive=False)
