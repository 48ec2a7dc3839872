from collections.abc import Callable
from typing import Protocol

from pacman.bus import EventBus
from pacman.runtime.terminal_input import Keyboard

Say = Callable[[str], None]


class Dialogue(Protocol):
    """A game's terminal interface: it prints events as lines, and turns lines into commands."""

    cut_short: bool  # the game ended while the player may have been typing

    def __init__(self, bus: EventBus, say: Say, keyboard: Keyboard | None) -> None:
        """Subscribe to the game's events. `keyboard` is None when a bot plays."""

    def poll(self) -> None:
        """Publish the input so far as commands. This is called just before each frame."""
