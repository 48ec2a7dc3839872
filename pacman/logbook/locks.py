"""Whether some process is using a log. The system drops a process's locks however it ends."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

if sys.platform == "win32":

    def hold(file: IO[Any], *, alone: bool) -> bool:
        """Having a file open is hold enough here."""
        return True

    def is_in_use(path: Path) -> bool:
        try:
            path.rename(path)  # refused while any process has it open
        except PermissionError:
            return True
        return False

else:
    import fcntl

    def hold(file: IO[Any], *, alone: bool) -> bool:
        """Mark the file as in use until it is closed. False if another's hold is in the way."""
        with suppress(OSError):  # a file system without locks
            try:
                fcntl.flock(file, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
        return True

    def is_in_use(path: Path) -> bool:
        with path.open("rb") as file:
            return not hold(file, alone=True)
