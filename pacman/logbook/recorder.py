"""The subscriber that writes a game's own log."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from types import SimpleNamespace
from typing import TextIO

from pacman.bus import CommandApplied, Event, EventBus, FrameAdvanced, GameStarted, Stopped
from pacman.bus.score_events import PracticeBegan, ScoreCounts
from pacman.bus.view_updates import Jumped
from pacman.logbook.bound_logger import bound_logger
from pacman.logbook.lines import to_json, whole_line
from pacman.logbook.log_file import cut_back

_AT_FRAME_0 = (GameStarted, CommandApplied, Stopped, ScoreCounts, PracticeBegan)


class Recorder:
    """Writes every event as a line of JSON, and closes the file after `Stopped`.

    If a line cannot be written, `on_failure` is called once, and the game goes on without a log.
    When the game jumps back, the log is cut back to that frame.
    """

    def __init__(
        self, bus: EventBus, file: TextIO, on_failure: Callable[[Exception], None], frames: int = 0
    ) -> None:
        """The file already holds the first line and this many `frames`, unless that is 0."""
        self._file = file
        self._on_failure = on_failure
        self._frame = self._last_whole_frame = frames
        self._jumping = frames > 0  # until the next picture, events only bring views up to date
        # structlog's own loggers flush after every line, which is slower.
        self._log = bound_logger([self._make_line, _render], SimpleNamespace(info=file.write)).info
        self._unsubscribe = bus.subscribe(Event, self._record)
        self._ignore_jumps = bus.subscribe(Jumped, self._on_jump)

    def close(self) -> None:
        self._unsubscribe()
        self._ignore_jumps()
        with suppress(OSError):  # the write that failed has been reported
            self._file.close()

    def _on_jump(self, jump: Jumped) -> None:
        self._jumping |= jump.live

    def _end_jump(self, picture: FrameAdvanced) -> None:
        if picture.frame < self._frame:
            cut_back(self._file, picture)
        self._frame, self._jumping = picture.frame, False

    def _record(self, event: Event) -> None:
        try:
            if not self._jumping:
                self._log(event)
            elif isinstance(event, FrameAdvanced):
                self._end_jump(event)
            # Flush at the end of a frame, and after each line between frames. A killed process
            # then loses one frame at most, and no command that was given during a pause.
            if isinstance(event, FrameAdvanced):
                self._last_whole_frame = self._frame
            if self._frame == self._last_whole_frame:
                self._file.flush()
        except Exception as failure:
            self.close()
            self._on_failure(failure)
        if isinstance(event, Stopped):
            self.close()

    def _make_line(self, logger: object, method: str, entry: Mapping[str, Event]) -> object:
        """Turn an event into its line. An event that is not the game's is marked as injected.

        The game's events belong to the current frame or the next. Only a few kinds have frame 0,
        which is also the default of an event that a test builds.
        """
        event = entry["event"]
        if event.frame - self._frame in (0, 1) and (event.frame or isinstance(event, _AT_FRAME_0)):
            self._frame = event.frame
            return whole_line(event, self._frame)
        return {**whole_line(event, self._frame), "injected": True}


def _render(logger: object, method: str, line: object) -> str:
    return to_json(line) + "\n"
