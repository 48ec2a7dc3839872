"""Players that are not people. Each sees only events and sends only commands."""

from collections.abc import Callable

from pacman.bots.autopilot import Autopilot
from pacman.bus import EventBus

Player = Callable[[EventBus], object]  # subscribes whatever it needs


def idle(bus: EventBus) -> None:
    """Presses nothing."""


BOTS: dict[str, Player] = {"autopilot": Autopilot, "idle": idle}
