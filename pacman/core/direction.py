from enum import StrEnum


class Direction(StrEnum):
    """A way to go. `dx` and `dy` are one step that way; y grows downward."""

    UP = "up"
    LEFT = "left"
    DOWN = "down"
    RIGHT = "right"

    def __init__(self, name: str) -> None:
        self.dx: int = {"left": -1, "right": 1}.get(name, 0)
        self.dy: int = {"up": -1, "down": 1}.get(name, 0)

    @property
    def opposite(self) -> "Direction":
        return _OPPOSITES[self]


# In the order that settles a ghost's ties.
DIRECTIONS = tuple(Direction)

_OPPOSITES = dict(zip(DIRECTIONS, DIRECTIONS[2:] + DIRECTIONS[:2], strict=True))
