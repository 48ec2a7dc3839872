"""Which ways out of a tile are open to a ghost."""

from functools import cache
from typing import NamedTuple

from mypy_extensions import mypyc_attr

from pacman.bus.events import Obstacle, Option
from pacman.core import DIRECTIONS, Direction, Maze, Tile

Tiles = frozenset[Tile]
Obstacles = tuple[Obstacle | None, ...]  # in the order of DIRECTIONS


class Junction(NamedTuple):
    """A tile, as a ghost finds it when it arrives with some heading."""

    options: tuple[Option, ...]  # all four directions, each closed one with its obstacle
    open: tuple[Direction, ...]
    only_way: Direction | None  # if walls leave just one way other than back
    forced: Direction | None  # `only_way`, if it is open: then there is nothing to decide

    def last_resort(self) -> Direction | None:
        """The way that a ghost takes if none is open. None if it is walled in."""
        closed = {option.blocked: option.direction for option in self.options}
        return closed.get("reverse") or closed.get("no-up")


@mypyc_attr(serializable=True)
class Junctions:
    def __init__(self, maze: Maze, no_up: Tiles = frozenset(), slow: Tiles = frozenset()) -> None:
        """Only a blue ghost may turn up from a tile in `no_up`. Ghosts slow down in `slow`."""
        self._blue = {tile: _by_heading(_obstacles(maze, tile, False)) for tile in maze.exits}
        self._hunting = self._blue | {t: _by_heading(_obstacles(maze, t, True)) for t in no_up}
        # By heading and tile: how many tiles in a row lead only straight on, at the same speed.
        self.straight_on = {way: self._straight_runs(maze, way, slow) for way in DIRECTIONS}

    def _straight_runs(self, maze: Maze, way: Direction, slow: Tiles) -> dict[Tile, int]:
        runs: dict[Tile, int] = {}
        backward = reversed(list(maze.exits)) if way.dx + way.dy > 0 else iter(maze.exits)
        for tile in backward:
            if self.at(tile, way, False).forced is way:
                ahead = maze.exits[tile][way]
                if ahead == (tile.x + way.dx, tile.y + way.dy) and (ahead in slow) == (
                    tile in slow
                ):
                    runs[tile] = runs.get(ahead, 0) + 1
        return runs

    def at(self, tile: Tile, heading: Direction | None, blue: bool) -> Junction:
        return (self._blue if blue else self._hunting)[tile][heading]


def _obstacles(maze: Maze, tile: Tile, no_up: bool) -> Obstacles:
    exits = maze.exits[tile]
    found: list[Obstacle | None] = []
    for way in DIRECTIONS:
        if way not in exits:
            found.append("wall")
        elif maze.leads_inward(tile, exits[way]):
            found.append("door")
        else:
            found.append("no-up" if no_up and way is Direction.UP else None)
    return tuple(found)


@cache  # tiles with the same obstacles share their junctions
def _by_heading(obstacles: Obstacles) -> dict[Direction | None, Junction]:
    return {heading: _junction(obstacles, heading) for heading in (None, *DIRECTIONS)}


def _junction(obstacles: Obstacles, heading: Direction | None) -> Junction:
    options = [
        Option(way, None, "reverse" if way.opposite is heading and found != "wall" else found)
        for way, found in zip(DIRECTIONS, obstacles, strict=True)
    ]
    ways = tuple([option.direction for option in options if not option.blocked])
    onward = [option.direction for option in options if option.blocked not in ("wall", "reverse")]
    only_way = onward[0] if len(onward) == 1 else None
    return Junction(tuple(options), ways, only_way, only_way if ways else None)
