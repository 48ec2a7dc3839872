"""The stored games. Each is a gzipped extract, named as its log is, and is never deleted.

An empty file of the same name in `unfinished/` lists a game that a person has yet to finish.
A program that plays the game locks that file.
"""

import gzip
import json
import os
import re
import threading
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pacman.bus import (
    CommandApplied,
    Event,
    EventBus,
    FrameAdvanced,
    GameOver,
    GameStarted,
    Stopped,
)
from pacman.bus.jumps import Redraw
from pacman.bus.score_events import GameMarked, PracticeBegan, ScoreCounts
from pacman.files import InputError
from pacman.files.locations import games_folder, log_of, stored_game
from pacman.logbook.extract import encoded, write_extract
from pacman.logbook.lines import whole_line
from pacman.logbook.locks import is_in_use, lock
from pacman.logbook.log_file import NAME, TIME, automatic_names
from pacman.logbook.reader import DAMAGE, Line

SAVE_SECONDS = 2
LEAST_FRAMES = 100  # of a game that has begun, unless it was started, has scored or has ended


class Summary(NamedTuple):
    game: str
    rules: str
    seed: object
    frames: int
    seconds: int
    score: int
    outcome: str | None  # None if the game is unfinished
    table: str  # the name of a score table of its own, if it has one
    practice: bool
    kind: str  # of its `GameMarked`, if it has one
    has_begun: bool


def stored_names(*, unfinished: bool = False) -> list[str]:
    """Name the stored games, newest first. No file is opened, so there may be very many."""
    files = "\n".join(_files_in(games_folder()))
    names = re.findall(rf"^({NAME})\.jsonl\.gz$", files, re.MULTILINE)
    if unfinished:
        names = list(filter(set(_files_in(_unfinished_folder())).__contains__, names))
    return sorted(names, key=lambda name: name.partition("-")[2], reverse=True)


def begun_at(name: str) -> datetime:
    with suppress(ValueError):  # the user may have named the file
        return datetime.strptime(name.partition("-")[2].partition("_")[0], TIME)
    return datetime.fromtimestamp(0)


def summary_of(name: str) -> Summary | None:
    """Return None if the game is not stored, or its file is damaged."""
    with suppress(OSError, EOFError, zlib.error, *DAMAGE):
        text = gzip.decompress(stored_game(name).read_bytes())
        lines = text.splitlines()
        header, second, end = (json.loads(lines[index]) for index in (0, 1, -1))
        was_played = b'"start"' in text or (b'"move"' in text and end["frame"] > LEAST_FRAMES)
        return Summary(
            str(header["game"]),
            str(header["rules"]),
            header["seed"],
            int(end["frame"]),
            int(end["frame"] * header["frame_seconds"]),
            int(end["score"]),
            str(end["outcome"]) if "outcome" in end else None,
            str(second.get("table", "")),
            b'{"event": "practice_began"' in text,
            str(second.get("kind", "")),
            bool(end["score"] or "outcome" in end or was_played),
        )
    return None


def is_being_played(name: str) -> bool:
    with suppress(OSError):
        return is_in_use(_unfinished_folder() / name)
    return False


def last_line(picture: Line, stopped: Line | None, outcome: str | None) -> Line:
    """Return a stored game's last line. It is of the last whole frame, and has the result."""
    end = stopped if stopped and stopped["frame"] == picture["frame"] else picture
    return {**end, "score": picture["score"], **({"outcome": outcome} if outcome else {})}


class Claim:
    """The right to write one stored game. The system takes it back however the process ends."""

    def __init__(self, name: str, *, is_new: bool = False) -> None:
        """Raises InputError if another window has the game, and OSError."""
        self.name, self.path = name, stored_game(name)
        _unfinished_folder().mkdir(parents=True, exist_ok=True)
        self._file = (_unfinished_folder() / name).open("x" if is_new else "a")
        if not lock(self._file, exclusive=True):
            self._file.close()
            raise InputError(f"{self.path}: this game is being played in another window")

    @classmethod
    def of_new_game(cls, game: str, time: datetime | None = None) -> "Claim":
        names = automatic_names(game, time)
        _unfinished_folder().mkdir(parents=True, exist_ok=True)  # a file in its way must raise
        while True:
            with suppress(FileExistsError, InputError):
                claim = cls(next(names), is_new=True)
                if not (claim.path.exists() or log_of(claim.name).exists()):
                    return claim
                claim.release(unfinished=False)

    def release(self, *, unfinished: bool) -> None:
        self._file.close()
        if not unfinished:
            with suppress(OSError):
                Path(self._file.name).unlink()


class Saver:
    """The subscriber that stores a game: on its first frame, every few seconds, and at its end."""

    def __init__(
        self,
        bus: EventBus,
        claim: Claim,
        past: Iterable[Line],
        clock: Callable[[], float],
        on_failure: Callable[[InputError], None],
    ) -> None:
        """`past` has the lines so far, if the game begins in the middle."""
        self.claim = claim
        self.has_played = False  # whether a frame has been played since this was made
        self.failure: InputError | None = None  # of the latest save
        self.outcome: str | None = None
        self._lines = [(line["frame"], encoded(line)) for line in past]
        self._clock, self._on_failure = clock, on_failure
        self._next_save = 0.0
        self._picture: FrameAdvanced | None = None
        self._practice: PracticeBegan | None = None
        self._thread: threading.Thread | None = None
        self._subscriptions = [
            bus.subscribe(GameStarted, self._on_start),
            bus.subscribe(ScoreCounts, self._keep),
            bus.subscribe(GameMarked, self._keep),
            bus.subscribe(PracticeBegan, self._on_practice),
            bus.subscribe(CommandApplied, self._on_command),
            bus.subscribe(GameOver, self._on_over),
            bus.subscribe(FrameAdvanced, self._on_frame),
            bus.subscribe(Redraw, self._on_redraw),
            bus.subscribe(Stopped, self.close),
        ]

    @property
    def is_worth_continuing(self) -> bool:
        return bool(self._picture and self._picture.score and not self.outcome)

    def save(self, path: Path, stopped: Stopped | None = None, *, wait: bool = True) -> None:
        """Write the game as it stands. The disk may be slow, so a thread does the writing."""
        assert self._picture
        frame = self._picture.frame
        stop = whole_line(stopped, stopped.frame) if stopped else None
        end = encoded(last_line(whole_line(self._picture, frame), stop, self.outcome))
        lines = [text for at, text in self._lines if at <= frame]

        def write() -> None:
            try:
                write_extract([*lines, end], path)
                self.failure = None
            except InputError as failure:
                self.failure = failure

        self._wait()
        self._thread = threading.Thread(target=write, name="saving the game")
        self._thread.start()
        self._next_save = self._clock() + SAVE_SECONDS
        if wait:
            self._wait()

    def close(self, stopped: Stopped | None = None) -> None:
        while self._subscriptions:
            self._subscriptions.pop()()
        if self.has_played and stopped:
            self.save(self.claim.path, stopped)
        self._wait()

    def _wait(self) -> None:
        if self._thread:
            self._thread.join()
            self._thread = None
            if self.failure:
                self._on_failure(self.failure)

    def _save_soon(self) -> None:
        if not (self._thread and self._thread.is_alive()):
            self.save(self.claim.path, wait=False)

    def _keep(self, event: Event) -> None:
        self._lines.append((event.frame, encoded(whole_line(event, event.frame))))

    def _on_start(self, header: GameStarted) -> None:
        if not self._lines:
            self._keep(header)

    def _on_practice(self, event: PracticeBegan) -> None:
        self._practice = event
        self._keep(event)
        if self.has_played:  # or a kill would leave a game that still counts for a high score
            self.save(self.claim.path)

    def _on_command(self, event: CommandApplied) -> None:
        if event.frame >= self._lines[-1][0]:  # an event that a test makes has frame 0
            self._keep(event)
        if event.name in ("pause", "toggle_pause") and self.has_played:
            self._save_soon()

    def _on_over(self, event: GameOver) -> None:
        if event.frame:
            self.outcome = event.outcome

    def _on_frame(self, picture: FrameAdvanced) -> None:
        if not picture.frame:
            return
        self._picture = picture
        if not self.has_played:
            self.has_played = True
            self.save(self.claim.path)
        elif self._clock() >= self._next_save:
            self._save_soon()

    def _on_redraw(self, redraw: Redraw) -> None:
        *_, picture = redraw.messages
        assert isinstance(picture, FrameAdvanced)
        self._picture = picture
        while self._lines[-1][0] > redraw.frame:
            self._lines.pop()
        if self._practice and self._practice.frame > redraw.frame:  # its line has just gone
            self._practice = PracticeBegan(frame=redraw.frame)
            self._keep(self._practice)


def _unfinished_folder() -> Path:
    return games_folder() / "unfinished"


def _files_in(folder: Path) -> list[str]:
    with suppress(OSError):
        return os.listdir(folder)  # noqa: PTH208 (a Path for each of many files is slow)
    return []
