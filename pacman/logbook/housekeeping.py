"""The default log folder: finding its newest log, and keeping it small."""

import os
import re
from collections.abc import Callable, Container
from contextlib import suppress
from pathlib import Path

from pacman.files import InputError
from pacman.files.locations import KEPT_PREFIX
from pacman.logbook.locks import is_in_use
from pacman.logbook.log_file import AUTOMATIC_NAME, LOG

FOLDER_LIMIT = 200_000_000  # bytes


def is_kept(name: str) -> bool:
    return not re.fullmatch(AUTOMATIC_NAME, name)


def newest_log(folder: Path) -> Path | None:
    """The log that was last written to. While a game runs, that is its log."""
    files = []
    for path in folder.glob("*.jsonl*"):
        with suppress(OSError):  # another game may be deleting logs
            if path.is_file() and not path.name.startswith("."):
                files.append((path.stat().st_mtime_ns, path))
    return next((path for _, path in sorted(files, reverse=True) if LOG.matches(path)), None)


def set_kept(path: Path, *, kept: bool) -> Path:
    """Rename a log so that it is never deleted, or give it its name back. Return its new path."""
    renamed = path.with_name(KEPT_PREFIX * kept + path.name.removeprefix(KEPT_PREFIX))
    try:
        if os.path.lexists(renamed):
            raise InputError(f"{renamed}: there is already a file of this name")
        if is_in_use(path):
            raise InputError(f"{path}: this log is in use by a game or a replay")
        return path.rename(renamed)
    except OSError as error:
        raise InputError(f"{path}: cannot be renamed: {error.strerror}") from None


def drop_oldest_logs(
    folder: Path,
    keep: Path,
    limit: int = FOLDER_LIMIT,
    spared: Callable[[], Container[str]] = frozenset,
) -> None:
    """Delete the oldest logs until the folder is under `limit`.

    Only logs with an automatic name are deleted, so a user can keep a log by renaming it.
    `spared` names more logs to keep. These, and those kept by `set_kept`, do not count towards
    the limit, or they would leave no room for recent games.
    """
    logs: list[tuple[float, Path, int]] = []
    other_bytes = 0
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # another game may be deleting logs too
                if not entry.is_file(follow_symlinks=False):
                    continue
                path, stat = Path(entry.path), entry.stat()
                if not is_kept(entry.name):
                    logs.append((stat.st_mtime, path, stat.st_size))
                elif not entry.name.startswith(KEPT_PREFIX):
                    other_bytes += stat.st_size
    # If other files alone pass the limit, deleting every log would not help.
    used = sum(size for _, _, size in logs) + (other_bytes if other_bytes < limit else 0)
    names = spared() if used >= limit else ()
    used -= sum(size for _, path, size in logs if path.name in names)
    for _, path, size in sorted(log for log in logs if log[1].name not in names):
        if used < limit:
            break
        with suppress(OSError):
            if path.name != keep.name and LOG.matches(path) and not is_in_use(path):
                path.unlink()
            if not path.exists():
                used -= size
