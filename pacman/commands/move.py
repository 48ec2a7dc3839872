from dataclasses import dataclass

from pacman.commands.command import GameCommand, Playfield
from pacman.core import Direction


@dataclass(frozen=True, slots=True)
class Move(GameCommand):
    """Go this way as soon as possible."""

    name = "move"

    direction: Direction

    def __post_init__(self) -> None:
        # Takes "up" too, and makes a misspelling fail where it was written.
        object.__setattr__(self, "direction", Direction(self.direction))

    def arguments(self) -> dict[str, object]:
        return {"direction": self.direction}  # `asdict` would cost as much as the frame

    def execute(self, game: Playfield) -> None:
        game.steer(self.direction)
