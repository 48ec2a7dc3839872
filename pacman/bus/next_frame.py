"""For a player whose commands depend on what the next frame brings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pacman.bus.events import Event

# Plays the next frame on a fork, with the queued commands and these, and returns its events.
Trial = Callable[[Sequence[Any]], list[Event]]
CommandSource = Callable[[Trial], Sequence[Any]]


@dataclass(frozen=True, slots=True)
class AskBeforeEachFrame:
    """Has the simulation call `source` just before each frame of play, for more commands.

    Sending the same `source` again changes nothing.
    """

    source: CommandSource
