"""A copy of an editor's unsaved work, which outlives the program however that ends."""

import json
import secrets
import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from glob import escape, glob
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from pacman.files.locations import backups_folder
from pacman.files.output_file import ANY, write_atomically
from pacman.files.problems import InputError
from pacman.logbook.locks import is_being_written, lock

BACKUP_FORMAT = 1


class Work(NamedTuple):
    game: str
    path: str  # what to open the editor on
    checksum: int  # of the files as they were last read or saved
    rules: str | None
    draft: Any  # the editor's own JSON


class Backup:
    """A folder with the work, and with a file that stays locked while its editor runs."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or backups_folder() / secrets.token_hex(6)
        self.path = self._folder / "work.json"
        self._lock: BinaryIO | None = None
        self._kept: Work | None = None
        self._writer = ThreadPoolExecutor(1)  # a slow disk must not hold up the window
        self._writing: Future[None] | None = None

    @classmethod
    def abandoned(cls) -> list["Backup"]:
        """Return the backups whose editors have ended, the newest first."""
        found = {}
        # Path.glob would raise if the folder cannot be reached.
        for path in map(Path, glob(f"{escape(str(backups_folder()))}/*/work.json")):  # noqa: PTH207
            with suppress(OSError):  # its editor has just removed it
                held = path.with_name("lock")
                if not (held.exists() and is_being_written(held)):
                    found[cls(path.parent)] = path.stat().st_mtime
        return sorted(found, key=found.__getitem__, reverse=True)

    def read(self) -> Work | None:
        """Return None if a later version wrote it. Raise OSError, or ValueError for damage."""
        try:
            data = json.loads(self.path.read_bytes())
            if data["format"] > BACKUP_FORMAT:
                return None
            work = Work(*(data[key] for key in Work._fields))
        except (TypeError, KeyError, RecursionError) as problem:
            raise ValueError(problem) from None
        if not isinstance(work.path, str) or "\0" in work.path or not Path(work.path).name:
            raise ValueError(work.path)
        self._kept = work._replace(rules=work.rules if isinstance(work.rules, str) else None)
        return self._kept

    def claim(self) -> bool:
        """Take the backup over. Return False if another program has done so, or removed it."""
        with suppress(OSError):
            if self._take_lock() and self.path.exists():
                return True
        self.release()
        return False

    def keep(self, work: Work | None) -> None:
        """Start to store `work`, or to remove the copy if it is None.

        Call this often, because it does nothing while a write is under way. Raise InputError if
        the last write failed; the next call then tries again.
        """
        if self._writing and not self._writing.done():
            return
        written, self._writing = self._writing, None
        if written:
            written.result()
        if work != self._kept:
            self._writing = self._writer.submit(self._store, work)

    def remove(self) -> None:
        self._finish_writing()
        self._store(None)

    def leave(self, work: Work) -> None:
        """Store `work` now, for a later start. Raise InputError if that fails."""
        self._finish_writing()
        try:
            self._store(work)
        finally:
            self._unlock()

    def release(self) -> None:
        """Leave the copy for a later start."""
        self._finish_writing()
        self._unlock()

    def set_aside(self) -> Path:
        """Rename a damaged copy, so that it is not offered again."""
        return self.path.replace(self.path.with_name("damaged.json"))

    def _store(self, work: Work | None) -> None:
        if work:
            with write_atomically(self.path, ANY) as file:
                if not self._take_lock():
                    raise InputError(f"{self.path}: another program is holding it")
                file.write(json.dumps({"format": BACKUP_FORMAT, **work._asdict()}).encode())
        elif self._lock:
            with suppress(OSError):  # while it is still locked, so that no one offers it
                self.path.unlink()
            self._unlock()
            shutil.rmtree(self._folder, ignore_errors=True)
        self._kept = work

    def _take_lock(self) -> bool:
        if not self._lock:
            self._lock = self.path.with_name("lock").open("ab")
            if not lock(self._lock, exclusive=True):
                self._unlock()
        return bool(self._lock)

    def _unlock(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None

    def _finish_writing(self) -> None:
        if self._writing:
            self._writing.exception()
        self._writing = None
