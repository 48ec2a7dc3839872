from collections.abc import Callable
from typing import Protocol

from pacman.bus import EventBus
from pacman.runtime.terminal_input import Keyboard

Say = Callable[[str], None]


class Dialogue(Protocol):
    """What a `GameInfo`'s `terminal` names: one game's events as lines, and lines as commands."""

    cut_short: bool  # the game ended while the player may have been typing

    def __init__(self, bus: EventBus, say: Say, keyboard: Keyboard | None) -> None:
        """There is no `keyboard` when a bot plays."""

    def poll(self) -> None:
        """Publish the input so far, just before a frame."""
