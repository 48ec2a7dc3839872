from pacman.core import UNITS_PER_TILE, Direction, Maze, Tile
from pacman.entities.entity import Entity

HALF_TILE = UNITS_PER_TILE // 2


class Actor(Entity):
    """An entity that moves along the lines between tile centres.

    No speed exceeds one tile a frame, so a frame's movement has at most two legs: up to the next
    centre, then on from it. Turns happen only between the two, which keeps actors out of walls.
    """

    heading: Direction | None

    def __init__(self, start: Tile) -> None:
        super().__init__(start)
        self.reset()
        # The last frame's movement, which `contact` retraces.
        self.origin = (self.x, self.y)
        self.speed = 0
        self.legs: list[tuple[Direction, int]] = []

    def reset(self) -> None:
        self.x = self.start.x * UNITS_PER_TILE
        self.y = self.start.y * UNITS_PER_TILE
        self.heading = None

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
        onward = UNITS_PER_TILE - 1
        return maze.area.wrap(
            (self.x + onward * (self.heading is Direction.RIGHT)) // UNITS_PER_TILE,
            (self.y + onward * (self.heading is Direction.DOWN)) // UNITS_PER_TILE,
        )

    def _run_to_centre(self, maze: Maze, speed: int) -> int:
        """Begin a frame's movement. Returns what is left of it at the next centre, if any."""
        self.origin, self.speed, self.legs = (self.x, self.y), speed, []
        heading = self.heading
        if heading is None:
            return speed
        distance = min(speed, -(self.x * heading.dx + self.y * heading.dy) % UNITS_PER_TILE)
        if distance:
            self._go(maze, heading, distance)
        return speed - distance

    def _go(self, maze: Maze, direction: Direction, distance: int) -> None:
        self.heading = direction
        self.legs.append((direction, distance))
        area = maze.area
        if direction.dx:
            self.x = _wrap(self.x + direction.dx * distance, area.left, area.width)
        else:
            self.y = _wrap(self.y + direction.dy * distance, area.top, area.height)


def _wrap(position: int, first_tile: int, tiles: int) -> int:
    edge = first_tile * UNITS_PER_TILE - HALF_TILE
    return (position - edge) % (tiles * UNITS_PER_TILE) + edge
