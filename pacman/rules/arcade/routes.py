"""The ways out of the house, and home again."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from pacman.core import DIRECTIONS, UNITS_PER_TILE, Direction, Maze, Tile
from pacman.core.grid import HALF_TILE
from pacman.core.search import Search
from pacman.entities import Ghost
from pacman.entities.ghost import Home, Route

# Vertical steps come first from the door, so that a ghost lines up with the door before it leaves.
_FROM_THE_DOOR = (Direction.DOWN, Direction.UP, Direction.LEFT, Direction.RIGHT)


class WaysOut:
    """From each tile behind a door, the shortest way to Pac-Man's part of the maze.

    If `shifted`, each tile stands for the point half a tile to its right.
    """

    def __init__(self, maze: Maze, *, shifted: bool) -> None:
        self._maze = maze
        self._shifted = shifted
        beside_doors = [tile for door in sorted(maze.doors) for tile in maze.exits[door].values()]
        self._search = Search(filter(self._is_outside, beside_doors), self._inward_from)
        self._search.all_steps()
        self.tiles = self._search.came_from.keys()  # the nearest to a door first

    def home_at(self, tile: Tile) -> Home:
        path = self._search.path_to(tile)
        return Home(path[0], self._shifted, _reversed(_route(self._maze, path, _FROM_THE_DOOR)))

    def _inward_from(self, tile: Tile) -> list[Tile]:
        exits = self._maze.exits[tile]
        around = [exits[way] for way in _FROM_THE_DOOR if way in exits]
        return [one for one in around if None not in self._under(one) and not self._is_outside(one)]

    def _under(self, tile: Tile) -> tuple[Tile | None, ...]:
        return (tile, self._maze.neighbour(tile, Direction.RIGHT)) if self._shifted else (tile,)

    def _is_outside(self, tile: Tile) -> bool:
        return all(under and self._maze.pacman_can_reach(under) for under in self._under(tile))


def homes_of(maze: Maze, ghosts: Sequence[Ghost]) -> dict[str, Home]:
    """A ghost that starts in the house revives at its start, and the others nearest the door."""
    plain, shifted = WaysOut(maze, shifted=False), WaysOut(maze, shifted=True)
    homes: dict[str, Home] = {}
    for ghost in ghosts:
        if not maze.is_behind_a_door(ghost.start):
            continue
        if ghost.shifted and ghost.start in shifted.tiles:
            homes[ghost.name] = shifted.home_at(ghost.start)
        else:
            home, to_centre = plain.home_at(ghost.start), (Direction.LEFT,) * ghost.shifted
            homes[ghost.name] = Home(home.doorstep, False, to_centre + home.way_out)
    first_tile = next(filter(maze.is_behind_a_door, plain.tiles), None)
    spare = plain.home_at(first_tile) if first_tile else None
    spare = min(homes.values(), key=lambda home: len(home.way_out), default=spare)
    return {g.name: homes.get(g.name) or spare or Home(g.start, g.shifted) for g in ghosts}


def way_home(maze: Maze, ghost: Ghost, home: Home) -> Route | None:
    """A shortest route from the next centre. None only if a test has walled the ghost off.

    It is searched for each time: a table for each ghost would grow as tiles times ghosts.
    """
    way_in = _reversed(home.way_out)
    if ghost.state == "leaving":
        return ghost.route + way_in
    last_steps: dict[Tile | None, Route] = {home.doorstep: (Direction.RIGHT,) * home.shifted}
    if home.shifted:
        last_steps[maze.neighbour(home.doorstep, Direction.RIGHT)] = (Direction.LEFT,)
    search = Search([ghost.tile_ahead(maze)], maze.ghost_neighbours)
    end = search.nearest(last_steps.__contains__)
    if end is None:
        return None
    short_of_centre = ghost.next_stop(HALF_TILE) != ghost.next_stop(UNITS_PER_TILE)
    first_step: Route = (ghost.heading,) if ghost.heading and short_of_centre else ()
    return first_step + _route(maze, search.path_to(end), DIRECTIONS) + last_steps[end] + way_in


def _route(maze: Maze, path: list[Tile], ways: Iterable[Direction]) -> Route:
    """Where a tunnel lets two directions lead to the same tile, the first of `ways` is taken."""
    steps: list[Direction] = []
    for tile, onward in pairwise(path):
        way = next(way for way in ways if maze.neighbour(tile, way) == onward)
        steps += (way, way)
    return tuple(steps)


def _reversed(route: Route) -> Route:
    return tuple([way.opposite for way in reversed(route)])
