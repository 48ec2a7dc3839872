"""The log files of one run of the program."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from pacman.app.wiring import OpenLog, wire
from pacman.bus import EventBus
from pacman.files.high_scores import logs_of_scores
from pacman.files.locations import log_folder
from pacman.game import Game
from pacman.logbook.housekeeping import drop_oldest_logs
from pacman.logbook.locks import lock
from pacman.logbook.log_bytes import agrees, copy_start, end_of_frame, first_line
from pacman.logbook.log_file import open_log, open_new_log, reopen_log
from pacman.runtime.history import History
from pacman.runtime.played_game import PlayedGame


class GameLogs:
    """Opens a log for each game. If it cannot be written, the user is warned and play goes on."""

    def __init__(self, named: Path | None, warn: Callable[[str], None], *, wanted: bool) -> None:
        """Only the first game gets the `named` file, so that a restart does not overwrite it."""
        self.path: Path | None = None  # of the latest game's log; None if it is not being written
        self.named = self._named = named
        self.warn = warn
        self.announce: Callable[[Path], None] = lambda path: None  # as a window's game starts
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

    def reopen(self, path: Path, game: Game) -> OpenLog | None:
        """Open the log of a game that is being continued."""
        if not self._wanted:
            return None
        self._do_not_replace(path)
        self.path = path
        try:
            file = reopen_log(path, game.picture())
        except OSError as failure:
            self._on_failure(failure)
            return None
        self._in_log_folder = path if path.parent == log_folder() else None
        return OpenLog(file, self._on_failure, game.frame)

    def open_copy(self, played: PlayedGame, source: Path | None) -> OpenLog | None:
        """Open a new log that holds the frames so far. If `source` has them, they are copied."""
        game = played.game
        self._do_not_replace(source)
        with ExitStack() as files:
            original: BinaryIO | None = None
            length = None
            with suppress(OSError):
                if source and source.is_file():
                    original = files.enter_context(source.open("rb"))
                    lock(original, exclusive=False)  # so that it is not deleted to make room
                    if agrees(first_line(original), game.header()):
                        length = end_of_frame(original, game.picture())
            if not (log := self.open(game)):
                return None
            try:
                if original and length:
                    copy_start(original, length, log.file.buffer)
                else:
                    self._write_frames(played, log.file)
            except OSError as failure:
                with suppress(OSError):
                    log.file.close()
                self._on_failure(failure)
        return log._replace(frames=game.frame) if self.path else None

    def _do_not_replace(self, log: Path | None) -> None:
        """If the user goes on with the game that is in the named file, no other game gets it."""
        with suppress(OSError):
            if log and self._named and log.samefile(self._named):
                self._named = None

    def _write_frames(self, played: PlayedGame, file: TextIO) -> None:
        """Play the game again to fill its log. This is many times slower than copying."""
        log, last_frame = OpenLog(file, self._on_failure), played.game.frame
        history = History(last_frame, played.commands)
        simulation = wire(played.new_game(), EventBus.private(), log=log, history=history)
        simulation.begin()
        for _ in range(last_frame):
            simulation.advance()

    def drop_old_logs(self) -> None:
        """Keep the log folder within its size limit."""
        if latest := self._in_log_folder:
            drop_oldest_logs(latest.parent, keep=latest, spared=logs_of_scores)

    def _on_failure(self, failure: Exception) -> None:
        cause = failure.strerror if isinstance(failure, OSError) else repr(failure)
        self.warn(f"{self.path}: cannot write the log ({cause}); playing on without it")
        self.path = None
