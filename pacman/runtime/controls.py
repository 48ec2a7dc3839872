from fractions import Fraction

from pacman.bus import EventBus
from pacman.bus.events import StopReason
from pacman.bus.view_updates import ControlsChanged, Hold
from pacman.commands.control import ControlCommand

SLOWEST = Fraction(1, 8)


class Controls:
    """Holds pause, speed, the overlay switch and a request to stop. Control commands act on it."""

    def __init__(self, bus: EventBus, top_speed: int = 1) -> None:
        self.paused = False
        self.overlay = False
        self.speed = Fraction(1)
        self.steps = 0  # frames asked for while paused
        self.stop_request: StopReason | None = None
        self.in_motion = False  # the last tick played a frame, and not as a single step
        self._held = False
        self._bus = bus
        bus.subscribe(Hold, self._on_hold)
        self._top_speed = Fraction(top_speed)
        bus.subscribe(ControlCommand, self._on_command)  # type: ignore[type-abstract]

    def stop(self, reason: StopReason = "quit") -> None:
        """Stop before the next frame. This only sets a flag, so a signal handler may call it."""
        self.stop_request = self.stop_request or reason

    def step(self, frames: int) -> None:
        self.paused = True
        self.steps += frames

    def change_speed(self, notches: int) -> None:
        self.speed = max(SLOWEST, min(self._top_speed, self.speed * Fraction(2) ** notches))

    def start_tick(self) -> bool:
        """Return whether this tick plays a frame. During a pause, that uses up one step."""
        self.in_motion = not (self.paused or self._held)
        stepping = self.paused and self.steps > 0
        self.steps = self.steps - 1 if stepping else 0
        return self.in_motion or stepping

    def publish(self) -> None:
        """Tell the views how the controls are set."""
        self._bus.publish(ControlsChanged(self.paused, self.speed, self.overlay))

    def _on_hold(self, hold: Hold) -> None:
        self._held = hold.on

    def _on_command(self, command: ControlCommand) -> None:
        command.execute(self)
        self.publish()
