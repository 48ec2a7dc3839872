"""Keeping the default log folder small."""

import os
import re
from contextlib import suppress
from pathlib import Path

from pacman.logbook.locks import is_in_use
from pacman.logbook.log_file import AUTOMATIC_NAME, LOG

FOLDER_LIMIT = 200_000_000  # bytes


def drop_oldest_logs(folder: Path, keep: Path, limit: int = FOLDER_LIMIT) -> None:
    """Delete the oldest logs until the folder is under `limit`.

    Only logs with an automatic name are deleted, so a user can keep a log by renaming it.
    """
    logs: list[tuple[float, Path, int]] = []
    other_bytes = 0
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # another game may be deleting logs too
                if not entry.is_file(follow_symlinks=False):
                    continue
                path, stat = Path(entry.path), entry.stat()
                if re.fullmatch(AUTOMATIC_NAME, entry.name):
                    logs.append((stat.st_mtime, path, stat.st_size))
                else:
                    other_bytes += stat.st_size
    # If other files alone pass the limit, deleting every log would not help.
    used = sum(size for _, _, size in logs) + (other_bytes if other_bytes < limit else 0)
    for _, path, size in sorted(logs):
        if used < limit:
            break
        with suppress(OSError):
            if path.name != keep.name and LOG.matches(path) and not is_in_use(path):
                path.unlink()
            if not path.exists():
                used -= size
