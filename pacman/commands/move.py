from dataclasses import dataclass
from typing import Protocol

from pacman.commands.command import GameCommand
from pacman.core import Direction


class Steerable(Protocol):
    def steer(self, direction: Direction) -> None: ...


@dataclass(frozen=True, slots=True)
class Move(GameCommand):
    """Go this way as soon as possible."""

    name = "move"

    direction: Direction

    def __post_init__(self) -> None:
        # Accept "up" too, and make a misspelling fail where it was written.
        object.__setattr__(self, "direction", Direction(self.direction))

    def arguments(self) -> dict[str, object]:
        return {"direction": self.direction}  # `asdict` would cost as much as the frame

    def execute(self, game: Steerable) -> None:
        game.steer(self.direction)
