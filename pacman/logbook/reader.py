"""Reading a log as a stream: plain or gzipped, whole or cut off."""

import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any, Protocol

from pacman.files.locations import log_folder, stored_game
from pacman.files.problems import InputError, Report
from pacman.files.text_file import text_of
from pacman.logbook.lines import LOG_FORMAT, loads
from pacman.logbook.locks import lock

# What code raises when it uses a line whose fields are missing or of the wrong type.
DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError)

Line = dict[str, Any]  # its `event` is text and its `frame` a whole number; the rest is unchecked
# The lines since the previous `frame` line, and the `frame` line that follows them.
# The lines at the very end of a log, such as `stopped`, come with None.
Frame = tuple[list[Line], Line | None]

LONGEST_LINE = 2**21  # characters; the largest config and map fit several times over
FRAME_LINE = ('{"event":"frame",', '{"event": "frame", ')  # how one starts, in either spacing
_FRAME_NUMBER = re.compile(r'"frame": ?(\d{1,12}),')
# An extract claims its frames in a few bytes, and playing this many takes some minutes.
MOST_FRAMES = 10_000_000
# An extract has these lines, between the log's first and its last.
IN_AN_EXTRACT = frozenset({"command", "score_counts", "practice_began", "game_marked"})
EXPECTED = "expected a pacman-bus log, whose first line is a game_started event"
CUT_BACK = "cut_back"  # the event of a line that a `GrowingLog` adds, and that no file holds


class Text(Protocol):
    def readline(self, limit: int, /) -> str: ...


class LogReader:
    """Yields the lines after the header, once. Injected lines are left out."""

    def __init__(self, text: Text, name: str, *, may_go_back: bool = False) -> None:
        self.name = name
        self._back_events = [CUT_BACK] if may_go_back else []
        self.error = Report(name).error
        self.last_frame = 0  # of the lines read so far
        self.cut_off_at: int | None = None  # the number of a cut-off line, once it is reached
        self.replay_differs = False  # set by a replay that goes otherwise than the log
        self.skip_quiet_frames = False  # a quiet frame has no line but its `frame` line
        lines = self._parse(text)
        self.header = self._check_header(next(lines, None))
        first_lines = []
        for line in lines:
            first_lines.append(line)
            if line["frame"] > 1:
                break
        # A whole log has events on frame 1. An extract has none before its last line.
        self.is_extract = all(line["event"] in IN_AN_EXTRACT for line in first_lines[:-1])
        self._lines = chain(first_lines, lines)

    def __iter__(self) -> Iterator[Line]:
        return self._lines

    def no_such(self, noun: str, number: int, last: int) -> InputError:
        valid = {0: f"it has no {noun}s", 1: f"it has only {noun} 1"}
        others = valid.get(last, f"its {noun}s are 1 to {last}")
        if self.replay_differs:  # the log itself may well have it
            return self.error(
                f"played again, the game goes otherwise, and there is no {noun} {number} in it "
                f"({others}); the log was edited, or the rules or a mod have changed"
            )
        return self.error(f"there is no {noun} {number} in this log; {others}")

    def damaged(self, line: Line, error: Exception) -> InputError:
        cause = f"it has no {error}" if isinstance(error, KeyError) else str(error)
        return self.error(f"a damaged {line['event']} line: {cause}", f"frame {line['frame']}")

    @contextmanager
    def reading(self, line: Line) -> Iterator[None]:
        """Report a failure in the block as damage to this line."""
        try:
            yield
        except InputError:
            raise
        except DAMAGE as error:
            raise self.damaged(line, error) from None

    def _check_header(self, line: Line | None) -> Line:
        if line is None or line["event"] != "game_started":
            raise self.error(EXPECTED)
        if line.get("format") != LOG_FORMAT:
            raise self.error(
                f"this version reads log format {LOG_FORMAT} only; upgrade pacman-bus",
                "line 1: format",
            )
        return line

    def _parse(self, text: Text) -> Iterator[Line]:
        number, started, skip_frame, skipped = 0, False, False, ""
        parse: Callable[[str], Any] = json.loads
        try:
            while raw := text.readline(LONGEST_LINE):
                number += 1
                if skip_frame and raw.startswith(FRAME_LINE) and raw.endswith("}\n"):
                    skipped = raw
                    continue
                try:
                    line = parse(raw)
                    valid = type(line["event"]) is str and type(line["frame"]) is int
                except (ValueError, LookupError, TypeError, RecursionError):
                    valid = False
                if not valid:
                    if raw.isspace():
                        continue
                    if started and not raw.endswith("\n") and len(raw) < LONGEST_LINE:
                        self.cut_off_at = number
                        break
                    cause = "expected a JSON object with `event` and `frame`"
                    raise self.error(cause, f"line {number}") if started else self.error(EXPECTED)
                if line["frame"] < self.last_frame and line["event"] not in self._back_events:
                    cause = f"frame {line['frame']} follows frame {self.last_frame}"
                    raise self.error(f"{cause}; a log holds one game, in order", f"line {number}")
                self._reach(line["frame"], number)
                if not started and raw.startswith('{"event": '):  # no tool has removed its spaces
                    parse = loads
                started = True
                skip_frame = self.skip_quiet_frames and line["event"] == "frame"
                if "injected" not in line:
                    yield line
        except EOFError:  # a gzip stream that is cut off
            self.cut_off_at = number + 1
        except (OSError, zlib.error) as error:
            raise self.error(f"cannot be read: {error}", f"line {number + 1}") from None
        if quiet := _FRAME_NUMBER.search(skipped):
            self._reach(max(self.last_frame, int(quiet[1])), number)

    def _reach(self, frame: int, number: int) -> None:
        if frame > MOST_FRAMES and frame > number:  # a whole log has a line for each frame
            cause = f"frame {frame:,} is past an extract's limit of {MOST_FRAMES:,}"
            raise self.error(cause, f"line {number}")
        self.last_frame = frame


def log_or_stored_game(path: Path) -> Path:
    """Return `path` or, if it names a log that has left the log folder, its stored game."""
    with suppress(OSError):
        if not path.exists() and path.parent.resolve() in (log_folder().resolve(), Path.cwd()):
            stored = stored_game(path.name.removesuffix(".jsonl"))
            return stored if stored.is_file() else path
    return path


@contextmanager
def read_log(path: Path) -> Iterator[LogReader]:
    path = log_or_stored_game(path)
    with ExitStack() as files:
        try:
            if path.is_dir():
                raise InputError(f"{path}: this is a folder; name one of the logs in it")
            file = files.enter_context(path.open("rb"))
            lock(file, exclusive=False)
            text = files.enter_context(text_of(file))
        except OSError as error:
            raise InputError(f"{path}: cannot be read: {error.strerror}") from None
        yield LogReader(text, str(path))


def frames_of(lines: Iterable[Line]) -> Iterator[Frame]:
    events: list[Line] = []
    for line in lines:
        if line["event"] == "frame":
            yield events, line
            events = []
        else:
            events.append(line)
    if events:
        yield events, None
