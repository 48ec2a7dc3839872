"""Commands that steer the player's character, or a ghost."""

from dataclasses import dataclass
from typing import Any

from pacman.commands.command import GameCommand
from pacman.core import Direction


@dataclass(frozen=True, slots=True)
class Move(GameCommand):
    """Go this way as soon as possible."""

    name = "move"

    direction: Direction

    def __post_init__(self) -> None:
        # Accept "up" too, and make a misspelling fail where it was written.
        object.__setattr__(self, "direction", Direction(self.direction))

    def arguments(self) -> dict[str, object]:
        return {"direction": self.direction}  # ten times as quick, and bots send many moves

    def execute(self, game: Any) -> None:
        game.steer(self.direction)


@dataclass(frozen=True, slots=True)
class SteerGhost(GameCommand):
    """Take a ghost over, and send it this way at its next chance. None hands it back."""

    name = "steer_ghost"
    may_be_refused = True  # if the game has no such ghost

    ghost: str
    direction: Direction | None

    def __post_init__(self) -> None:
        if not isinstance(self.ghost, str):
            raise TypeError(f'ghost is an id, such as "blinky", and not {self.ghost!r}')
        if self.direction is not None:
            object.__setattr__(self, "direction", Direction(self.direction))

    def execute(self, game: Any) -> None:
        game.steer_ghost(self.ghost, self.direction)
