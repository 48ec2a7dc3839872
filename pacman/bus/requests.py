"""What a bot's player can ask of the simulation. These are not events, and are never logged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pacman.bus.events import Event

# Plays the next frame on a fork, with the queued commands and these, and returns its events.
Trial = Callable[[Sequence[Any]], list[Event]]
CommandSource = Callable[[Trial], Sequence[Any]]


@dataclass(frozen=True, slots=True)
class AskForGame:
    """The simulation answers by calling `receive` with its game, which a bot may then fork."""

    receive: Callable[[Any], None]


@dataclass(frozen=True, slots=True)
class AskBeforeEachFrame:
    """Has the simulation call `source` just before each frame of play, for more commands.

    Sending the same `source` again changes nothing.
    """

    source: CommandSource
