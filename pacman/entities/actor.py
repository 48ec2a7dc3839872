from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final, NamedTuple

from pacman.core import UNITS_PER_TILE, Direction, Maze, Tile
from pacman.core.grid import HALF_TILE
from pacman.entities.entity import Entity

# Compiled code reads these without a look-up, but only if a compiled module defines them.
UP: Final = Direction.UP
LEFT: Final = Direction.LEFT
DOWN: Final = Direction.DOWN
RIGHT: Final = Direction.RIGHT


class Diagonal(NamedTuple):
    dx: int
    dy: int


Leg = tuple[Direction | Diagonal, int]  # a straight part of a frame's movement, and its length


@dataclass(slots=True)
class Actor(Entity):
    """An entity that moves along the lines between tile centres.

    No speed exceeds one tile a frame, so a frame's movement passes one centre at most. The actor
    stops at that centre to look for a way on, which keeps it out of walls.
    """

    shifted: bool = False  # the actor starts half a tile to the right of `start`
    x: int = 0
    y: int = 0
    heading: Direction | None = None  # None until a ghost's first move
    rest: int = 0  # frames for which the actor will stand still
    # This frame's movement, which `contact` retraces. None: the actor ran straight on for `speed`.
    speed: int = field(default=0, kw_only=True, compare=False)
    legs: tuple[Leg, ...] | None = field(default=(), kw_only=True, compare=False)

    def reset(self) -> None:
        """Go back to the start."""
        self.x = self.start.x * UNITS_PER_TILE + self.shifted * HALF_TILE
        self.y = self.start.y * UNITS_PER_TILE
        self.heading = LEFT if self.shifted else None
        self.rest = 0
        self.begin_frame(0)

    @property
    def position(self) -> tuple[float, float]:
        """In tiles, to four decimals."""
        return _in_tiles(self.x), _in_tiles(self.y)

    @property
    def at_centre(self) -> bool:
        return self.x % UNITS_PER_TILE == 0 and self.y % UNITS_PER_TILE == 0

    def tile(self, maze: Maze) -> Tile:
        """The tile whose centre is nearest. Exactly half-way, the tile being entered."""
        x = self.x + (HALF_TILE - 1 if self.heading is LEFT else HALF_TILE)
        y = self.y + (HALF_TILE - 1 if self.heading is UP else HALF_TILE)
        return maze.tiles[y // UNITS_PER_TILE][x // UNITS_PER_TILE]

    def tile_ahead(self, maze: Maze) -> Tile:
        """The tile at whose centre the actor can next turn."""
        x, y = self.next_stop(UNITS_PER_TILE)
        return maze.tiles[y // UNITS_PER_TILE][x // UNITS_PER_TILE]

    def next_stop(self, grid: int) -> tuple[int, int]:
        """The nearest point, here or straight ahead, that is a multiple of `grid`."""
        heading, distance = self.heading or LEFT, self.distance_to(grid)
        return self.x + heading.dx * distance, self.y + heading.dy * distance

    def begin_frame(self, speed: int) -> None:
        self.speed = speed
        self.legs = ()

    def run(self, maze: Maze, speed: int) -> int:
        """Begin a frame, and go straight on as far as a centre. Returns what is left of `speed`.

        Most frames meet no centre and no edge, so that case is tested first.
        """
        heading, x, y = self.heading, self.x, self.y
        if heading is LEFT and x % UNITS_PER_TILE >= speed and x - maze.left >= speed:
            self.x = x - speed
        elif heading is RIGHT and -x % UNITS_PER_TILE >= speed and maze.right - x > speed:
            self.x = x + speed
        elif heading is UP and y % UNITS_PER_TILE >= speed and y - maze.top >= speed:
            self.y = y - speed
        elif heading is DOWN and -y % UNITS_PER_TILE >= speed and maze.bottom - y > speed:
            self.y = y + speed
        else:
            self.speed, self.legs = speed, ()
            at_centre = not (x % UNITS_PER_TILE or y % UNITS_PER_TILE)
            return speed if at_centre else self.run_to(maze, UNITS_PER_TILE, speed)
        self.speed, self.legs = speed, None
        return 0

    def distance_to(self, grid: int) -> int:
        heading = self.heading
        if heading is LEFT:
            return self.x % grid
        if heading is RIGHT:
            return -self.x % grid
        if heading is UP:
            return self.y % grid
        return -self.y % grid if heading is DOWN else 0

    def run_to(self, maze: Maze, grid: int, distance: int) -> int:
        """Go straight on, no farther than `next_stop`. Returns what is left of `distance`."""
        heading, room = self.heading, self.distance_to(grid)
        if not (room and distance and heading):
            return distance
        step = room if room < distance else distance
        self.slide(maze, heading, step)
        return distance - step

    def slide(self, maze: Maze, way: Direction | Diagonal, distance: int) -> None:
        """Add a leg to this frame's movement. Past an edge of the maze, enter by the other."""
        self.legs = (self.legs or ()) + ((way, distance),)
        x, y = self.x + way.dx * distance, self.y + way.dy * distance
        self.x = x if maze.left <= x < maze.right else (x - maze.left) % maze.width + maze.left
        self.y = y if maze.top <= y < maze.bottom else (y - maze.top) % maze.height + maze.top


@lru_cache(maxsize=4096)  # `round` is slow
def _in_tiles(units: int) -> float:
    return round(units / UNITS_PER_TILE, 4)
