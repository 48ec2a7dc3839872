"""The subscriber that writes a game's own log."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from types import SimpleNamespace
from typing import TextIO, cast

from pacman.bus import CommandApplied, Event, EventBus, FrameAdvanced, GameStarted, Stopped
from pacman.bus.events import is_users_event
from pacman.bus.jumps import Jumped, Redraw
from pacman.bus.score_events import GameMarked, PracticeBegan, ScoreCounts
from pacman.logbook.bound_logger import bound_logger
from pacman.logbook.lines import dumps, logged_fields, whole_line
from pacman.logbook.log_file import cut_back

_AT_FRAME_0 = (GameStarted, CommandApplied, Stopped, ScoreCounts, PracticeBegan, GameMarked)


class Recorder:
    """Writes every event as a line of JSON, and closes the file after `Stopped`.

    If a line cannot be written, `on_failure` is called once, and the game goes on without a log.
    When the game jumps back, the log is cut back to that frame.
    """

    def __init__(
        self, bus: EventBus, file: TextIO, on_failure: Callable[[Exception], None], frames: int = 0
    ) -> None:
        """The file already holds the first line and this many `frames`, unless that is 0."""
        from structlog.processors import JSONRenderer  # slow, and not every launch writes a log

        self.began_at = self._frame = self._last_whole_frame = frames
        self._file = file
        self._on_failure = on_failure
        self._practice: PracticeBegan | None = None
        render = JSONRenderer(serializer=dumps, default=logged_fields)
        # structlog's own loggers flush after every line, which is slower.
        self._log = bound_logger([self._make_line, render], SimpleNamespace(info=file.write)).info
        self._subscriptions = [
            bus.subscribe(Event, self._record),
            bus.subscribe(PracticeBegan, self._on_practice),
            bus.subscribe(Redraw, self._on_redraw),
        ]

    def close(self, last: Stopped | None = None) -> None:
        if last and self._subscriptions:
            self._record(last)
        while self._subscriptions:
            self._subscriptions.pop()()
        with suppress(OSError):  # the write that failed has been reported
            self._file.close()

    def _on_practice(self, event: PracticeBegan) -> None:
        self._practice = event

    def _on_redraw(self, redraw: Redraw) -> None:
        if not (redraw.live and redraw.frame < self._frame):
            return
        try:
            cut_back(self._file, redraw.frame)
        except OSError as failure:
            self._fail(failure)
            return
        self._frame = self._last_whole_frame = redraw.frame
        if self._practice and self._practice.frame >= redraw.frame:  # its line has just gone
            self._practice = PracticeBegan(frame=redraw.frame)
            self._record(self._practice)

    def _record(self, event: Event) -> None:
        if type(event) is Jumped or (self.began_at and type(event) is GameStarted):
            return  # the log holds one game, from its start and with no jumps
        try:
            self._log(event)
            # Flush at the end of a frame, and after each line between frames. A killed process
            # then loses one frame at most, and no command that was given during a pause.
            if isinstance(event, FrameAdvanced):
                self._last_whole_frame = self._frame
            if self._frame == self._last_whole_frame:
                self._file.flush()
        except Exception as failure:
            self._fail(failure)
        if isinstance(event, Stopped):
            self.close()

    def _fail(self, failure: Exception) -> None:
        self.close()
        self._on_failure(failure)

    def _make_line(self, logger: object, method: str, entry: Mapping[str, Event]) -> object:
        """Turn an event into its line. If a test has made one of ours, mark it as injected.

        The game's events belong to the current frame or the next. Only a few kinds have frame 0,
        which is also the default of an event that a test builds.
        """
        event = entry["event"]
        if is_users_event(cast(type, type(event))) and event.frame - self._frame != 1:
            return whole_line(event, self._frame)
        if event.frame - self._frame in (0, 1) and (event.frame or isinstance(event, _AT_FRAME_0)):
            self._frame = event.frame
            return whole_line(event, self._frame)
        line = whole_line(event, self._frame)
        line["injected"] = True
        return line
