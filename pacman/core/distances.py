"""Distances through a maze. Each goal is searched from when it is first asked for."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from pacman.core.grid import Tile
from pacman.core.maze import Maze
from pacman.core.search import Search

MOST_CACHED_DISTANCES = 500_000  # so that a large maze never gets a table of all pairs of tiles


def steps_to(maze: Maze, goal: Tile) -> Mapping[Tile, int]:
    """The steps to `goal` from each tile that has a path to it. No way leads in through a door."""
    return _cached_search(maze)(goal) if goal in maze.exits else {}


@lru_cache(maxsize=4)
def _cached_search(maze: Maze) -> Callable[[Tile], Mapping[Tile, int]]:
    def entrances(tile: Tile) -> list[Tile]:
        return [near for near in maze.exits[tile].values() if not maze.leads_inward(near, tile)]

    @lru_cache(maxsize=max(8, MOST_CACHED_DISTANCES // len(maze.exits)))
    def search(goal: Tile) -> Mapping[Tile, int]:
        return Search([goal], entrances).all_steps()

    return search
