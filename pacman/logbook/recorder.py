from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

import structlog
from structlog.typing import EventDict, WrappedLogger

from pacman.bus import CommandApplied, Event, EventBus, FrameAdvanced, GameStarted, Stopped
from pacman.logbook.lines import line_for, to_json


class Recorder:
    """Writes every event as a line of JSON, and closes the file after `Stopped`.

    If the log fails, `on_failure` hears of it once, and the game goes on.
    """

    def __init__(
        self, bus: EventBus, file: TextIO, on_failure: Callable[[Exception], None]
    ) -> None:
        self._file = file
        self._on_failure = on_failure
        self._frame = self._last_whole_frame = 0
        # A logger of our own: a program that imports us keeps its structlog set-up.
        self._log = _LineLogger(file, processors=[self._render], context={})
        self._unsubscribe = bus.subscribe(Event, self._record)

    def close(self) -> None:
        self._unsubscribe()
        with suppress(OSError):  # the write that failed has been reported
            self._file.close()

    def _record(self, event: Event) -> None:
        try:
            name, fields = line_for(event)
            if self._is_from_the_game(event):
                self._frame = event.frame
            else:
                fields["injected"] = True
            self._log.write(name, fields)
            # So that a killed process loses one frame at most, and no command of a pause.
            if isinstance(event, FrameAdvanced):
                self._last_whole_frame = self._frame
            if self._frame == self._last_whole_frame:
                self._file.flush()
        except Exception as failure:
            self.close()
            self._on_failure(failure)
        if isinstance(event, Stopped):
            self.close()

    def _is_from_the_game(self, event: Event) -> bool:
        """The game's events come frame by frame. An injected one has frame 0, or any other."""
        if event.frame == 0 and not isinstance(event, GameStarted | CommandApplied | Stopped):
            return False
        return event.frame - self._frame in (0, 1)

    def _render(self, logger: WrappedLogger, method: str, entry: EventDict) -> str:
        """Every line begins with `event` and `frame`, and no field can replace them."""
        line = {"event": None, "frame": None, **entry["fields"]}
        line["event"], line["frame"] = entry["event"], self._frame
        return to_json(line)  # structlog's JSONRenderer would build an encoder for every line


class _LineLogger(structlog.BoundLoggerBase):
    """Unlike structlog's own writers, this does not flush after each line."""

    def write(self, event: str, fields: dict[str, object]) -> None:
        (line,), _ = self._process_event("write", event, {"fields": fields})
        self._logger.write(line + "\n")
