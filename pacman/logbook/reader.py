"""Reading a log as a stream: plain or gzipped, whole or cut off."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Any

from pacman.files.problems import InputError, Report
from pacman.logbook.lines import LOG_FORMAT
from pacman.logbook.locks import hold

Line = dict[str, Any]  # its `event` is text and its `frame` a whole number; the rest is unchecked

LONGEST_LINE = 2**21  # characters; the largest config and map fit several times over
_FRAME_LINE = '{"event": "frame", '
EXPECTED = "expected a pacman-bus log, whose first line is a game_started event"


class LogReader:
    """Iterate over it, once, for the game's lines after the header. Injected ones are left out."""

    def __init__(self, text: IO[str], name: str) -> None:
        self.name = name
        self.error = Report(name).error
        self.last_frame = 0  # of the lines read so far
        self.cut_off_at: int | None = None  # the line's number, once that has been reached
        self.replays_otherwise = False  # set by whoever plays it to an end that is not the log's
        self.skimming = False  # if set, a frame's line is skipped unless other lines came before it
        lines = self._parse(text)
        self.header = self._check_header(next(lines, None))
        opening = []
        for line in lines:
            opening.append(line)
            if line["frame"] > 1:
                break
        # A whole log tells what happened on frame 1. An extract has commands, and one last line.
        self.is_extract = all(line["event"] == "command" for line in opening[:-1])
        self._lines = chain(opening, lines)

    def __iter__(self) -> Iterator[Line]:
        return self._lines

    def no_such(self, noun: str, number: int, last: int) -> InputError:
        valid = {0: f"it has no {noun}s", 1: f"it has only {noun} 1"}
        others = valid.get(last, f"its {noun}s are 1 to {last}")
        return self.error(f"there is no {noun} {number} in this log; {others}")

    def _check_header(self, line: Line | None) -> Line:
        if line is None or line["event"] != "game_started":
            raise self.error(EXPECTED)
        if line.get("format") != LOG_FORMAT:
            raise self.error(
                f"this version reads log format {LOG_FORMAT} only; upgrade pacman-bus",
                "line 1: format",
            )
        return line

    def _parse(self, text: IO[str]) -> Iterator[Line]:
        decode = json.JSONDecoder().raw_decode
        number, started, quiet = 0, False, False
        try:
            while written := text.readline(LONGEST_LINE):
                number += 1
                if quiet and written.startswith(_FRAME_LINE) and written.endswith("}\n"):
                    continue
                try:
                    line, end = decode(written)
                    if end + 1 < len(written):
                        line = json.loads(written)  # which allows only spaces after it
                    valid = type(line["event"]) is str and type(line["frame"]) is int
                except (ValueError, LookupError, TypeError, RecursionError):
                    valid = False
                if not valid:
                    if written.isspace():
                        continue
                    if started and not written.endswith("\n") and len(written) < LONGEST_LINE:
                        self.cut_off_at = number
                        return
                    cause = "expected a JSON object with `event` and `frame`"
                    raise self.error(cause, f"line {number}") if started else self.error(EXPECTED)
                if line["frame"] < self.last_frame:
                    cause = f"frame {line['frame']} follows frame {self.last_frame}"
                    raise self.error(f"{cause}; a log holds one game, in order", f"line {number}")
                self.last_frame, started = line["frame"], True
                quiet = self.skimming and line["event"] == "frame"
                if "injected" not in line:
                    yield line
        except EOFError:  # of a gzip stream
            self.cut_off_at = number + 1
        except (OSError, zlib.error) as error:
            raise self.error(f"cannot be read: {error}", f"line {number + 1}") from None


@contextmanager
def read_log(path: Path) -> Iterator[LogReader]:
    with ExitStack() as files:
        try:
            if path.is_dir():
                raise InputError(f"{path}: this is a folder; name one of the logs in it")
            raw = files.enter_context(path.open("rb"))
            hold(raw, alone=False)
            start = raw.peek(4)[:4]
        except OSError as error:
            raise InputError(f"{path}: cannot be read: {error.strerror}") from None
        if start.startswith(b"\x1f\x8b"):
            text = files.enter_context(gzip.open(raw, "rt", encoding="utf-8-sig", errors="replace"))
        else:
            encoding = json.detect_encoding(start)
            text = files.enter_context(io.TextIOWrapper(raw, encoding, errors="replace"))
        yield LogReader(text, str(path))
