"""The log files of one run of the program."""

from collections.abc import Callable
from pathlib import Path

from pacman.app.wiring import OpenLog
from pacman.files.locations import log_folder
from pacman.game import Game
from pacman.logbook.housekeeping import drop_oldest_logs
from pacman.logbook.log_file import open_log, open_new_log


class GameLogs:
    """Opens a log for each game. If it cannot be written, the user is warned and play goes on."""

    def __init__(self, named: Path | None, warn: Callable[[str], None], *, wanted: bool) -> None:
        """Only the first game gets the `named` file, so that a restart does not overwrite it."""
        self.path: Path | None = None  # of the latest game's log; None if it is not being written
        self._named = named
        self.warn = warn
        self._wanted = wanted
        self._in_log_folder: Path | None = None  # the latest log with an automatic name

    def open(self, game: Game) -> OpenLog | None:
        if not self._wanted:
            return None
        named, self._named = self._named, None
        self.path = named or log_folder()
        try:
            file = open_log(named) if named else open_new_log(self.path, game.name)
        except OSError as failure:
            self._on_failure(failure)
            return None
        self.path = Path(file.name)
        self._in_log_folder = None if named else self.path
        self.drop_old_logs()
        return OpenLog(file, self._on_failure)

    def drop_old_logs(self) -> None:
        """Keep the log folder within its size limit."""
        if self._in_log_folder:
            drop_oldest_logs(self._in_log_folder.parent, keep=self._in_log_folder)

    def _on_failure(self, failure: Exception) -> None:
        cause = failure.strerror if isinstance(failure, OSError) else repr(failure)
        self.warn(f"{self.path}: cannot write the log ({cause}); playing on without it")
        self.path = None
