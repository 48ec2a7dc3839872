"""A game's log, and the closing words."""

from pathlib import Path
from typing import TextIO

from pacman.app.wiring import OpenLog
from pacman.cli import console
from pacman.core.words import OUTCOMES, counted
from pacman.files.locations import log_folder
from pacman.game import Game
from pacman.logbook.housekeeping import drop_oldest_logs
from pacman.logbook.log_file import open_log, open_new_log


class GameRun:
    def __init__(
        self, game: Game, path: Path | None, *, logged: bool, in_a_window: bool = False
    ) -> None:
        self._in_a_window = in_a_window
        self._game = game
        self._log_path: Path | None = None
        self._new_log: Path | None = None  # if it is in the default folder
        file = self._open_log(path) if logged else None
        self.log = OpenLog(file, self._log_failed) if file else None
        self._tidy()

    def conclude(self, *, as_json: bool = False) -> None:
        """Say how it went."""
        self._tidy()
        try:
            self._report(as_json)
        except console.OutputError:
            if not self._in_a_window:  # which is still there, and has a score to keep
                raise
            console.give_up_output()

    def _report(self, as_json: bool) -> None:
        game = self._game
        if as_json:
            console.say_json(game.result())
        else:
            console.say(
                f"{OUTCOMES.get(game.outcome, 'Stopped.')} {game.summary()}, "
                f"after {counted(game.frame, 'frame')} (seed {game.seed})."
            )
            if self._log_path:
                console.say(f"Log: {self._log_path}")

    def _open_log(self, path: Path | None) -> TextIO | None:
        self._log_path = path or log_folder()
        try:
            log = open_log(path) if path else open_new_log(self._log_path, self._game.name)
        except OSError as failure:
            self._log_failed(failure)
            return None
        self._log_path = Path(log.name)
        self._new_log = None if path else self._log_path
        return log

    def _tidy(self) -> None:
        if self._new_log:
            drop_oldest_logs(self._new_log.parent, keep=self._new_log)

    def _log_failed(self, failure: Exception) -> None:
        cause = failure.strerror if isinstance(failure, OSError) else repr(failure)
        console.warn(f"{self._log_path}: cannot write the log ({cause}); playing on without it")
        self._log_path = None
