"""Locks that show which logs are in use. The system frees them however a process ends."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _FAIL_IMMEDIATELY, _EXCLUSIVE = 1, 2
    _LOCK_VIOLATION = 33
    # Windows lets no one else read a locked byte, so the lock is far past the end of any log.
    _OFFSET = 2**62

    class _Overlapped(ctypes.Structure):
        _fields_ = (
            ("internal", ctypes.c_void_p * 2),
            ("offset", ctypes.c_uint64),
            ("event", wintypes.HANDLE),
        )

    _lock_file = ctypes.WinDLL("kernel32", use_last_error=True).LockFileEx  # msvcrt's cannot share
    _lock_file.argtypes = (wintypes.HANDLE, *[wintypes.DWORD] * 4, ctypes.POINTER(_Overlapped))

    def _lock(file: IO[Any], exclusive: bool) -> None:
        handle, flags = msvcrt.get_osfhandle(file.fileno()), _EXCLUSIVE * exclusive
        locked = _lock_file(handle, flags | _FAIL_IMMEDIATELY, 0, 1, 0, _Overlapped(offset=_OFFSET))
        if not locked and ctypes.get_last_error() == _LOCK_VIOLATION:
            raise BlockingIOError

else:
    import fcntl

    def _lock(file: IO[Any], exclusive: bool) -> None:
        fcntl.flock(file, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)


def lock(file: IO[Any], *, exclusive: bool) -> bool:
    """Lock the file until it is closed. Returns False if another lock prevents that."""
    with suppress(OSError):  # a file system without locks
        try:
            _lock(file, exclusive)
        except BlockingIOError:
            return False
    return True


def is_in_use(path: Path) -> bool:
    with path.open("rb") as file:
        return not lock(file, exclusive=True)


def is_being_written(path: Path) -> bool:
    with path.open("rb") as file:
        return not lock(file, exclusive=False)
