from enum import StrEnum
from functools import cached_property


class Direction(StrEnum):
    """A way to go. `dx` and `dy` are one step that way; y grows downward."""

    __slots__ = ("dx", "dy")

    UP = "up"
    LEFT = "left"
    DOWN = "down"
    RIGHT = "right"

    def __init__(self, name: str) -> None:
        self.dx: int = {"left": -1, "right": 1}.get(name, 0)
        self.dy: int = {"up": -1, "down": 1}.get(name, 0)

    @cached_property
    def opposite(self) -> "Direction":
        return next(way for way in Direction if (way.dx, way.dy) == (-self.dx, -self.dy))


# In the order that settles a ghost's ties.
DIRECTIONS = tuple(Direction)

# For code that runs on every frame: looking a member up on its enum is slow.
UP, LEFT, DOWN, RIGHT = DIRECTIONS
