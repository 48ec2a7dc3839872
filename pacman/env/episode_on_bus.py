"""An episode on a bus, for the log, the views and the autopilot. With none, it needs no bus."""

import warnings
from collections.abc import Sequence
from typing import TextIO

from pacman.app.wiring import OpenLog, wire
from pacman.bots.autopilot import Autopilot
from pacman.bus import Event, EventBus
from pacman.bus.events import StopReason
from pacman.commands.command import GameCommand
from pacman.rules.game import MazeGame


class EpisodeOnBus:
    """A simulation that needs no event loop, because the caller may already be inside one."""

    def __init__(self, game: MazeGame, log: TextIO | None, *, autopilot: bool) -> None:
        self.bus = EventBus.private()
        self._log_name = str(log.name) if log else None
        open_log = OpenLog(log, self._log_failed) if log else None
        self._simulation = wire(
            game, self.bus, log=open_log, players=[Autopilot] if autopilot else []
        )
        self._simulation.begin()

    def step(self, keys: Sequence[GameCommand]) -> list[Event]:
        for key in keys:
            self.bus.publish(key)
        try:
            events = self._simulation.advance()
            self.bus.raise_failures()
        except Exception as error:  # usually a mod's
            self._simulation.finish(error)
            raise
        return events

    def stop(self, reason: StopReason) -> None:
        """End the log. The views go on, in case the caller steps past a truncation."""
        self._simulation.controls.stop(reason)
        self._simulation.finish()

    def _log_failed(self, failure: Exception) -> None:
        cause = failure.strerror if isinstance(failure, OSError) else repr(failure)
        message = f"{self._log_name}: cannot write the log ({cause}); playing on without it"
        warnings.warn(message, stacklevel=1)
