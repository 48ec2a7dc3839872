"""One game's log file. If it cannot be written, the user is warned and the game goes on."""

from collections.abc import Callable
from pathlib import Path
from typing import TextIO

from pacman.app.wiring import OpenLog
from pacman.game import Game
from pacman.logbook.housekeeping import drop_oldest_logs
from pacman.logbook.log_file import open_log, open_new_log


class GameLog:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self.path: Path | None = None  # None if no log is being written
        self._warn = warn
        self._new_log: Path | None = None  # set by `open_new`

    def open(self, path: Path) -> OpenLog | None:
        """Open the file that the user named."""
        return self._open(path, open_log)

    def open_new(self, folder: Path, game: Game) -> OpenLog | None:
        """Open a new file in the log folder, and keep that folder within its size limit."""
        log = self._open(folder, lambda folder: open_new_log(folder, game.name))
        self._new_log = self.path
        self.drop_old_logs()
        return log

    def drop_old_logs(self) -> None:
        if self._new_log:
            drop_oldest_logs(self._new_log.parent, keep=self._new_log)

    def _open(self, path: Path, open_file: Callable[[Path], TextIO]) -> OpenLog | None:
        self.path = path
        try:
            file = open_file(path)
        except OSError as failure:
            self._on_failure(failure)
            return None
        self.path = Path(file.name)
        return OpenLog(file, self._on_failure)

    def _on_failure(self, failure: Exception) -> None:
        cause = failure.strerror if isinstance(failure, OSError) else repr(failure)
        self._warn(f"{self.path}: cannot write the log ({cause}); playing on without it")
        self.path = None
