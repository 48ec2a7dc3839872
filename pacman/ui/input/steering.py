from collections.abc import Callable

from pacman.bus import EventBus, FrameAdvanced, PhaseChanged
from pacman.bus.jumps import Redraw
from pacman.commands import Command
from pacman.core import Direction


class Steering:
    """Keeps one player's held direction in force, and sends it only when the game may lack it."""

    def __init__(self, bus: EventBus, command: Callable[[Direction], Command]) -> None:
        self._command = command
        self._sent: Direction | None = None
        self._played = True  # whether a frame has been played since `_sent` was
        self._frame = 0
        bus.subscribe(FrameAdvanced, self._on_frame)
        bus.subscribe(PhaseChanged, self._on_phase)
        bus.subscribe(Redraw, lambda _: self.forget())

    def turn(self, way: Direction) -> Command:
        self._sent, self._played = way, False
        return self._command(way)

    def hold(self, way: Direction | None) -> Command | None:
        """Return a command for `way`, which is held, unless it was the last to be sent.

        It waits for a frame, so that even the shortest tap of another key is played.
        """
        return self.turn(way) if way and way is not self._sent and self._played else None

    def forget(self) -> None:
        self._sent, self._played = None, True

    def _on_frame(self, event: FrameAdvanced) -> None:
        if event.frame < self._frame:  # time has run backward
            self.forget()
        self._frame, self._played = event.frame, True

    def _on_phase(self, event: PhaseChanged) -> None:
        if event.phase == "ready":  # a new life or level clears the queued turn
            self.forget()
