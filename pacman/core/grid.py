from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Final, NamedTuple

# Positions are whole numbers of these units, so a game never depends on float rounding.
UNITS_PER_TILE: Final = 16_000
HALF_TILE: Final = UNITS_PER_TILE // 2


class Tile(NamedTuple):
    x: int
    y: int

    def distance2(self, other: "Tile") -> int:
        """The straight-line distance, squared."""
        across, down = self.x - other.x, self.y - other.y
        return across * across + down * down


class Corner(StrEnum):
    TOP_LEFT = "top-left"
    TOP_RIGHT = "top-right"
    BOTTOM_LEFT = "bottom-left"
    BOTTOM_RIGHT = "bottom-right"


class Area(NamedTuple):
    """A rectangle of tiles."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, tiles: Iterable[Tile]) -> "Area":
        xs, ys = zip(*tiles, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def holds(self, tile: Tile) -> bool:
        return 0 <= tile.x - self.left < self.width and 0 <= tile.y - self.top < self.height

    def tiles(self) -> Iterator[Tile]:
        for y in range(self.top, self.top + self.height):
            for x in range(self.left, self.left + self.width):
                yield Tile(x, y)

    def nearest(self, tile: Tile) -> Tile:
        x = min(max(tile.x, self.left), self.left + self.width - 1)
        return Tile(x, min(max(tile.y, self.top), self.top + self.height - 1))

    def wrap(self, x: int, y: int) -> Tile:
        """The tile at (x, y), where leaving by one edge enters by the opposite one."""
        return Tile(
            (x - self.left) % self.width + self.left, (y - self.top) % self.height + self.top
        )

    def lookup_table(self) -> list[list[Tile]]:
        """`table[y][x]` is `wrap(x, y)`, up to one tile outside, and much quicker."""

        def wrapped(first: int, count: int) -> list[int]:
            indexes = (*range(first + count + 1), *range(min(first, 0) - 1, 0))
            return [(index - first) % count + first for index in indexes]

        columns = wrapped(self.left, self.width)
        return [[Tile(x, y) for x in columns] for y in wrapped(self.top, self.height)]

    def corner(self, corner: Corner) -> Tile:
        right = corner in (Corner.TOP_RIGHT, Corner.BOTTOM_RIGHT)
        bottom = corner in (Corner.BOTTOM_LEFT, Corner.BOTTOM_RIGHT)
        return Tile(self.left + right * (self.width - 1), self.top + bottom * (self.height - 1))


# The size of a course map. Its empty rows leave room for the score and the lives.
ROWS_ABOVE, ROWS_BELOW = 3, 2
COURSE_AREA = Area(left=0, top=ROWS_ABOVE, width=28, height=31)


Colour = tuple[int, int, int]  # red, green and blue, from 0 to 255
