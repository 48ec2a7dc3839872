from enum import StrEnum


class Direction(StrEnum):
    """A way to go. `dx` and `dy` are one step that way; y grows downward."""

    __slots__ = ("dx", "dy", "opposite")

    UP = "up"
    LEFT = "left"
    DOWN = "down"
    RIGHT = "right"

    def __init__(self, name: str) -> None:
        self.dx: int = {"left": -1, "right": 1}.get(name, 0)
        self.dy: int = {"up": -1, "down": 1}.get(name, 0)
        self.opposite: Direction = self  # set below, once all four exist


# In the order that settles a ghost's ties.
DIRECTIONS = tuple(Direction)

# For code that runs on every frame: looking a member up on its enum is slow.
UP, LEFT, DOWN, RIGHT = DIRECTIONS

UP.opposite, LEFT.opposite, DOWN.opposite, RIGHT.opposite = DOWN, RIGHT, UP, LEFT
