"""Which ways out of a tile are open to a ghost."""

from typing import NamedTuple

from pacman.bus.events import Obstacle, Option
from pacman.core import DIRECTIONS, Direction, Maze, Tile


class Junction(NamedTuple):
    """A tile, as a ghost finds it when it arrives with some heading."""

    options: tuple[Option, ...]  # all four directions, each closed one with its obstacle
    open: dict[Direction, Tile]  # where each of the others leads
    forced: Direction | None  # in a corridor or a bend, where there is nothing to decide


class Junctions:
    """Works out each junction of a maze the first time that a ghost comes to it."""

    def __init__(self, maze: Maze, no_up: frozenset[Tile] = frozenset()) -> None:
        self._maze = maze
        self._no_up = no_up  # tiles from which only a blue ghost may turn up
        self._known: dict[tuple[Tile, Direction | None, bool], Junction] = {}

    def at(self, tile: Tile, heading: Direction | None, blue: bool) -> Junction:
        key = tile, heading, blue
        junction = self._known.get(key)
        if junction is None:
            junction = self._known[key] = self._work_out(tile, heading, blue)
        return junction

    def _work_out(self, tile: Tile, heading: Direction | None, blue: bool) -> Junction:
        options = [
            Option(way, None, self._obstacle(tile, heading, blue, way)) for way in DIRECTIONS
        ]
        exits = self._maze.exits[tile]
        ways = {one.direction: exits[one.direction] for one in options if not one.blocked}
        way_on = only_way(self._maze, tile, heading)
        return Junction(tuple(options), ways, way_on if way_on in ways else None)

    def _obstacle(
        self, tile: Tile, heading: Direction | None, blue: bool, way: Direction
    ) -> Obstacle | None:
        beside = self._maze.neighbour(tile, way)
        if beside is None:
            return "wall"
        if way.opposite is heading:
            return "reverse"
        if self._maze.leads_inward(tile, beside):
            return "door"
        if way is Direction.UP and tile in self._no_up and not blue:
            return "no-up"
        return None


def only_way(maze: Maze, tile: Tile, heading: Direction | None) -> Direction | None:
    """The way on, if walls leave just one way other than back."""
    ways = [way for way in maze.exits[tile] if way.opposite is not heading]
    return ways[0] if len(ways) == 1 else None
