"""The files of each game that the program plays: its log, and the stored game."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, BinaryIO, Self, TextIO

from pacman.app.wiring import OpenLog, log_failure_warning, wire
from pacman.bus import EventBus, Stopped
from pacman.files import InputError
from pacman.files.locations import games_folder, log_folder, log_of
from pacman.files.output_file import cannot_write
from pacman.game import Game
from pacman.logbook.locks import lock
from pacman.logbook.log_bytes import agrees, copy_start, end_of_frame, first_line
from pacman.logbook.log_file import open_log, open_new_log
from pacman.logbook.log_folder import AUTOMATIC, drop_oldest_logs, store_renamed_logs
from pacman.logbook.recorder import Recorder
from pacman.logbook.store import Claim, Saver, begun_at, summary_of
from pacman.runtime.pacing import Clock
from pacman.runtime.recording import Recording


class GameLogs:
    """Where the user wants the logs of this run."""

    def __init__(self, named: Path | None, warn: Callable[[str], None], *, wanted: bool) -> None:
        self.named, self.warn, self.wanted = named, warn, wanted
        self.announce: Callable[[Path], None] = lambda path: None  # as a window's game starts

    def take_named(self, source: Path | None) -> Path | None:
        """Only the first game gets the named file, and not if it goes on from that very file."""
        named, self.named = self.named, None
        with suppress(OSError):
            if named and source and named.samefile(source):
                return None
        return named


class GameFiles:
    """Writes one game's log, and stores the game. If either fails, it warns and play goes on.

    A person's game is always stored. A bot's is stored if its log goes to the log folder.
    """

    def __init__(
        self,
        logs: GameLogs,
        bus: EventBus,
        *,
        by_person: bool,
        clock: Clock = time.monotonic,
        warn: Callable[[str], None] | None = None,
    ) -> None:
        self._warn = warn or logs.warn
        self.log: Path | None = None  # None if it is not being written
        self._logs, self._bus, self._by_person, self._clock = logs, bus, by_person, clock
        self._recorder: Recorder | None = None
        self._saver: Saver | None = None
        self._is_continued = self._has_warned = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._close()

    @property
    def is_saving(self) -> bool:
        return bool(self._saver and not self._saver.failure)

    @property
    def name(self) -> str | None:
        """The name that the game is stored under, if it has been stored."""
        claim = self._saver.claim if self._saver else None
        return claim.name if claim and claim.path.exists() else None

    def open(self, game: Game, past: Recording | None = None) -> None:
        """Begin new files. `past` has any frames so far."""
        logs, claim = self._logs, None
        named = logs.take_named(past.source if past else None)
        if self._by_person or (logs.wanted and not named):
            store_renamed_logs()
            claim = self._claim(lambda: Claim.of_new_game(game.name))
        self._begin(game, claim, named, past)

    def reopen(self, name: str, past: Recording) -> None:
        """Go on with a stored game. Raises InputError if another window has taken it."""
        claim = self._claim(lambda: Claim(name))
        stored = summary_of(name)
        if claim and stored and stored.frames != past.last_frame:
            claim.release(unfinished=not stored.outcome)
            raise InputError(f"{claim.path}: another window has played on; open My games again")
        self._is_continued = True
        self._begin(past.game, claim, None, past)

    def branch(self, recording: Recording, *, is_worth_keeping: bool) -> str | None:
        """Keep the game as it stands from the practice that follows. Return its stored name.

        A continued game keeps its name and its log, and the practice gets new ones. A new game
        passes them on to the practice, so that a log that the user follows or named goes on.
        """
        game = recording.game
        if self._is_continued:
            name, recording.source = self.name, self.log
            self._close(Stopped(game.digest(), "quit", frame=game.frame))
            self._is_continued = False
            self.open(game, recording)
            return name
        if not (is_worth_keeping and self._saver and (name := self.name)):
            return None
        begun = begun_at(name)
        if not (claim := self._claim(lambda: Claim.of_new_game(game.name, begun))):
            return None
        self._saver.save(claim.path, Stopped(game.digest(), "quit", frame=game.frame))
        claim.release(unfinished=True)
        return None if self._saver.failure else claim.name

    def _claim(self, make: Callable[[], Claim]) -> Claim | None:
        try:
            return make()
        except OSError as error:
            self._on_save_failure(cannot_write(games_folder(), error))
            return None

    def _begin(
        self,
        game: Game,
        claim: Claim | None,
        named: Path | None,
        past: Recording | None,
    ) -> None:
        self._saver = self._recorder = None
        if claim:
            lines = past.lines() if past else []
            self._saver = Saver(self._bus, claim, lines, self._clock, self._on_save_failure)
        if not self._logs.wanted:
            return
        self.log = named or log_folder()
        try:
            if named:
                file = open_log(named)
            elif claim:
                file = open_log(log_of(claim.name), emptied=False)
            else:
                file = open_new_log(log_folder(), game.name)
        except (OSError, InputError) as failure:
            if named and isinstance(failure, InputError):  # the user can name another
                raise
            self._on_log_failure(failure)
            return
        self.log = Path(file.name)
        self._recorder = Recorder(self._bus, file, self._on_log_failure, game.frame)
        try:
            if past:
                _fill(file, past)
        except OSError as failure:
            self._recorder.close()
            self._on_log_failure(failure)
            return
        self._logs.announce(self.log)
        self._make_room()

    def _close(self, stopped: Stopped | None = None) -> None:
        saver, log = self._saver, self.log
        if self._recorder:
            self._recorder.close(stopped)
        if saver:
            saver.close(stopped)
            is_listed = self.name and self._by_person and saver.is_worth_continuing
            saver.claim.release(unfinished=bool(is_listed))
            # Practice with no frame of its own is only a copy of the start of another game.
            if self._recorder and self._recorder.began_at and not (self.name or saver.has_played):
                with suppress(OSError):
                    if log and log == log_of(saver.claim.name):
                        log.unlink()
                        self.log = None
        self._make_room()

    def _make_room(self) -> None:
        if self.log and self.log.parent == log_folder() and AUTOMATIC.fullmatch(self.log.name):
            drop_oldest_logs(keep=self.log)

    def _on_log_failure(self, failure: Exception) -> None:
        if isinstance(failure, InputError):
            self._warn(f"{failure}; playing on without a log")
        else:
            self._warn(log_failure_warning(self.log, failure))
        self.log = None

    def _on_save_failure(self, failure: InputError) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._warn(f"{failure}; this game is not being saved")


def write_frames(recording: Recording, file: IO[Any], *, to_the_end: bool = False) -> None:
    """Play the game again to fill its log. This is many times slower than copying."""
    failures: list[Exception] = []
    # The recorder closes what it is given, and `file` must stay open.
    with open(file.fileno(), "w", encoding="utf-8", newline="\n", closefd=False) as own:
        game, bus = recording.new_game(), EventBus.private()
        simulation = wire(game, bus, log=OpenLog(own, failures.append), past=recording)
        simulation.begin()
        while game.frame < recording.last_frame and not failures:
            simulation.advance()
        if to_the_end:
            simulation.finish()
    if failures:
        raise failures[0]


def _fill(file: TextIO, past: Recording) -> None:
    """Make the log hold the frames so far. Keep them or copy them, if a log has them already."""
    if file.readable():
        length = _length_of(past.game, file.buffer)
        file.truncate(length)
        file.seek(length)
        if length:
            return
    source = past.source
    if source and source.parent == games_folder():
        source = log_of(source.name.partition(".")[0])
    if source and source.is_file():
        with source.open("rb") as original:
            lock(original, exclusive=False)  # so that it is not deleted to make room
            if length := _length_of(past.game, original):
                copy_start(original, length, file.buffer)
                return
    write_frames(past, file)


def _length_of(game: Game, log: BinaryIO) -> int:
    """Return where the game's present frame ends in the log, or 0 if the log lacks that frame."""
    length, line = end_of_frame(log, game.frame)
    return length if agrees(first_line(log), game.header()) and agrees(line, game.picture()) else 0
