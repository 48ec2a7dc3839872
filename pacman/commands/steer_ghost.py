from dataclasses import dataclass
from typing import Protocol

from pacman.commands.command import GameCommand
from pacman.core import Direction


class HasGhosts(Protocol):
    def steer_ghost(self, name: str, direction: Direction | None) -> None: ...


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

    def execute(self, game: HasGhosts) -> None:
        game.steer_ghost(self.ghost, self.direction)
