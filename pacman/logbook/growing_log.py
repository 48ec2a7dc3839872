"""Reading a plain log while a game writes it, and perhaps cuts it back."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pacman.files import InputError
from pacman.logbook.locks import is_being_written
from pacman.logbook.log_bytes import has_stopped
from pacman.logbook.log_file import LOG
from pacman.logbook.reader import CUT_BACK, FRAME_LINE, LONGEST_LINE, LogReader

POLL_SECONDS = 0.1
# A writer may hold no lock, as on some network drives. So an unlocked log gets this many polls.
POLLS_UNLOCKED = 20
CHUNK = 2**16  # bytes
OVERLAP = 2**10  # bytes that are read again with each chunk, to see that they are still there
MOST_MARKS = 2**11
_FRAME_LINE = tuple(map(str.encode, FRAME_LINE))

Wait = Callable[[float], object]  # takes seconds


class _Mark(NamedTuple):
    """A line that reading can go on from: the first line, or a `frame` line."""

    end: int
    length: int
    checksum: int


def may_grow(path: Path) -> bool:
    """Whether this is the start of a plain log, with no `stopped` line yet."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(len(LOG.first_bytes))
            return LOG.first_bytes.startswith(start) and not has_stopped(file)
    except OSError:
        return False


def follow_log(path: Path, wait: Wait) -> LogReader:
    """A reader that waits for more lines for as long as a game is writing the log.

    When the log is cut back, it yields a `CUT_BACK` line, and goes on after that line's frame.
    """
    return LogReader(GrowingLog(path, wait), str(path), may_go_back=True)


class GrowingLog:
    """The file is closed between reads, because Windows cannot rename or delete an open file."""

    def __init__(self, path: Path, wait: Wait) -> None:
        self._path, self._wait = path, wait
        self._end = 0  # of the whole lines read so far
        self._overlap = b""  # the last bytes before `_end`
        self._marks: list[_Mark] = []
        self._lines = self._read()

    def readline(self, limit: int, /) -> str:
        return next(self._lines, b"").decode(errors="replace")[:limit]

    def _read(self) -> Iterator[bytes]:
        polls_left, unfinished = POLLS_UNLOCKED, b""
        while polls_left and len(unfinished) < LONGEST_LINE:
            with self._path.open("rb") as file:
                file.seek(self._end - len(self._overlap))
                read = file.read(len(self._overlap) + len(unfinished) + CHUNK)
                cut_back = None if read.startswith(self._overlap) else self._go_back(file)
            if cut_back:
                unfinished = b""
                yield cut_back
                continue
            new = read[len(self._overlap) :]
            if new == unfinished:
                polls_left = POLLS_UNLOCKED if is_being_written(self._path) else polls_left - 1
                self._wait(POLL_SECONDS)
                continue
            whole = new[: new.rfind(b"\n") + 1]
            polls_left, unfinished = POLLS_UNLOCKED, new[len(whole) :]
            self._overlap = (self._overlap + whole)[-OVERLAP:]
            yield from self._marked(whole.splitlines(keepends=True))
        yield unfinished

    def _marked(self, lines: list[bytes]) -> list[bytes]:
        marks = self._marks
        for line in lines:
            self._end += len(line)
            if line.startswith(_FRAME_LINE) or not marks:
                marks.append(_Mark(self._end, len(line), hash(line)))
        if len(marks) > MOST_MARKS:  # keep the latest, and fewer and fewer of the earlier ones
            del marks[1 : MOST_MARKS // 2 : 2]
        return lines

    def _go_back(self, file: BinaryIO) -> bytes:
        """Go back to the last mark that is still in the file. The game may have written on."""
        for index in reversed(range(len(self._marks))):
            end, length, checksum = self._marks[index]
            file.seek(end - length)
            if hash(line := file.read(length)) == checksum:
                del self._marks[index + 1 :]
                self._end, self._overlap = end, line
                return b'{"event": "%b", "frame": %d}\n' % (
                    CUT_BACK.encode(),
                    json.loads(line)["frame"],
                )
        raise InputError(f"{self._path}: another game has replaced this log")
