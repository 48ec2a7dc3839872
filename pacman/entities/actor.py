from typing import NamedTuple

from pacman.core import UNITS_PER_TILE, Direction, Maze, Tile
from pacman.entities.entity import Entity

HALF_TILE = UNITS_PER_TILE // 2


class Diagonal(NamedTuple):
    dx: int
    dy: int


class Actor(Entity):
    """An entity that moves along the lines between tile centres.

    No speed exceeds one tile a frame, so a frame's movement passes one centre at most. It stops
    there to look for a way on, which keeps actors out of walls.
    """

    heading: Direction | None

    def __init__(self, start: Tile) -> None:
        super().__init__(start)
        self.shifted = False  # it starts half a tile to the right of `start`
        self.reset()
        # The last frame's movement, which `contact` retraces.
        self.origin = (self.x, self.y)
        self.speed = 0
        self.legs: list[tuple[Direction | Diagonal, int]] = []

    def reset(self) -> None:
        self.x = self.start.x * UNITS_PER_TILE + self.shifted * HALF_TILE
        self.y = self.start.y * UNITS_PER_TILE
        self.heading = Direction.LEFT if self.shifted else None
        self.rest = 0  # frames for which it will stand still

    @property
    def position(self) -> tuple[float, float]:
        """In tiles, to four decimals."""
        return round(self.x / UNITS_PER_TILE, 4), round(self.y / UNITS_PER_TILE, 4)

    @property
    def at_centre(self) -> bool:
        return self.x % UNITS_PER_TILE == 0 and self.y % UNITS_PER_TILE == 0

    def tile(self, maze: Maze) -> Tile:
        """The tile whose centre is nearest. Exactly half-way, that is the one being entered."""
        x, y = self.x + HALF_TILE, self.y + HALF_TILE
        return maze.area.wrap(
            (x - (self.heading is Direction.LEFT)) // UNITS_PER_TILE,
            (y - (self.heading is Direction.UP)) // UNITS_PER_TILE,
        )

    def tile_ahead(self, maze: Maze) -> Tile:
        """The tile at whose centre it can next turn."""
        x, y = self.next_stop(UNITS_PER_TILE)
        return maze.area.wrap(x // UNITS_PER_TILE, y // UNITS_PER_TILE)

    def next_stop(self, grid: int) -> tuple[int, int]:
        """The first point on its way, this one included, that is a multiple of `grid`."""
        heading, distance = self.heading or Direction.LEFT, self._distance_to(grid)
        return self.x + heading.dx * distance, self.y + heading.dy * distance

    def _distance_to(self, grid: int) -> int:
        heading = self.heading
        return -(self.x * heading.dx + self.y * heading.dy) % grid if heading else 0

    def _begin_frame(self, speed: int) -> None:
        self.origin, self.speed, self.legs = (self.x, self.y), speed, []

    def _run_to(self, maze: Maze, grid: int, distance: int) -> int:
        """Go straight on, no farther than `next_stop`. Returns what is left of `distance`."""
        run = min(distance, self._distance_to(grid))
        if run and self.heading:
            self._slide(maze, self.heading, run)
        return distance - run

    def _go(self, maze: Maze, direction: Direction, distance: int) -> None:
        self.heading = direction
        self._slide(maze, direction, distance)

    def _slide(self, maze: Maze, way: Direction | Diagonal, distance: int) -> None:
        self.legs.append((way, distance))
        area = maze.area
        if way.dx:
            self.x = _wrap(self.x + way.dx * distance, area.left, area.width)
        if way.dy:
            self.y = _wrap(self.y + way.dy * distance, area.top, area.height)


def _wrap(position: int, first_tile: int, tiles: int) -> int:
    edge = first_tile * UNITS_PER_TILE - HALF_TILE
    return (position - edge) % (tiles * UNITS_PER_TILE) + edge
