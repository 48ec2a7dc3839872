"""How a player gets the game that it is playing, so that its bot can fork it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class AskForGame:
    """The simulation answers by calling `receive` with its game. This is never logged."""

    receive: Callable[[Any], None]
