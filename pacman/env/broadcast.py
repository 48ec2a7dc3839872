"""An episode on a bus, for the log and the views. One that nobody watches does without."""

import traceback
import warnings
from collections.abc import Sequence
from typing import TextIO

from pacman.bus import CommandApplied, Event, EventBus, Stopped
from pacman.bus.events import StopReason
from pacman.commands import Move
from pacman.games.maze.game import MazeGame


class Broadcast:
    """Publishes what `Simulation` would, but with no event loop: the caller may be inside one."""

    def __init__(self, game: MazeGame, log: TextIO | None) -> None:
        self.bus = EventBus.private()
        self._game = game
        self._log_name = str(log.name) if log else None
        self._stopped = False
        if log:
            from pacman.logbook.recorder import Recorder  # structlog is slow to import

            Recorder(self.bus, log, self._log_failed)
        self._publish(game.header())

    def step(self, keys: Sequence[Move]) -> list[Event]:
        game = self._game
        frame = game.frame + 1
        self._publish(*(CommandApplied(key.name, key.arguments(), frame=frame) for key in keys))
        try:
            events = game.step(keys)
        except Exception:  # a mod's, as a rule
            self.stop("error", traceback.format_exc())
            raise
        self._publish(*events, game.picture())
        return events

    def stop(self, reason: StopReason, error: str | None = None) -> None:
        """Ends the log. The views go on, in case the caller steps past a truncation."""
        if not self._stopped:
            self._stopped = True
            self._publish(Stopped(self._game.digest(), reason, error, frame=self._game.frame))

    def _publish(self, *events: Event) -> None:
        with self.bus.scope():  # which raises a subscriber's failure
            for event in events:
                self.bus.publish(event)

    def _log_failed(self, failure: Exception) -> None:
        cause = failure.strerror if isinstance(failure, OSError) else repr(failure)
        message = f"{self._log_name}: cannot write the log ({cause}); playing on without it"
        warnings.warn(message, stacklevel=1)
