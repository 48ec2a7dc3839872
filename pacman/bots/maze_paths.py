"""Paths and distances in a maze, for bots."""

import math
from collections.abc import Collection, Container, Iterable
from functools import cache
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from pacman.bus.maze_events import GhostPose
from pacman.core import Direction, Maze, Tile
from pacman.core.search import Search


class Position(NamedTuple):
    """Where an actor is: `to_go` tiles short of `ahead`. At a centre both tiles are the same."""

    behind: Tile
    ahead: Tile
    to_go: float


class MazePaths:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self.ways = cache(self._ways)
        self.neighbours = cache(lambda tile: tuple(self.ways(tile).values()))

    def _ways(self, tile: Tile) -> dict[Direction, Tile]:
        """Return where each way out of a tile leads. No way leads in through a door."""
        exits = self._maze.exits.get(tile, {}).items()
        return {way: beside for way, beside in exits if not self._maze.leads_inward(tile, beside)}

    def locate(self, pos: tuple[float, float], heading: Direction | None) -> Position:
        x, y = pos
        low = self._maze.area.wrap(math.floor(x), math.floor(y))
        high = self._maze.area.wrap(math.ceil(x), math.ceil(y))
        past_low = x % 1 + y % 1
        if heading in (Direction.LEFT, Direction.UP):
            return Position(high, low, past_low)
        return Position(low, high, -past_low % 1)

    def ghost_distances(self, ghosts: Iterable[GhostPose], horizon: float) -> dict[Tile, float]:
        """Measure how far the nearest ghost must go to each tile, without turning back.

        Ghosts start between tiles, so this search is by distance and not breadth first.
        """
        nearest: dict[Tile, float] = {}
        tiles_behind = []
        frontier = []
        for ghost in ghosts:
            behind, ahead, to_go = self.locate(ghost.pos, ghost.heading)
            tiles_behind.append((behind, 1 - to_go))
            frontier.append((to_go, ahead, behind if to_go else self._came_from(ahead, ghost)))
        heapify(frontier)
        seen = set()
        while frontier:
            distance, tile, previous = heappop(frontier)
            if distance > horizon:
                break
            if (tile, previous) in seen:
                continue
            seen.add((tile, previous))
            nearest.setdefault(tile, distance)
            onward = [beside for beside in self.neighbours(tile) if beside != previous]
            for beside in onward or [previous]:
                heappush(frontier, (distance + 1, beside, tile))
        for tile, distance in tiles_behind:  # a ghost is dangerous on the tile it is leaving
            nearest[tile] = min(distance, nearest.get(tile, distance))
        return nearest

    def tiles_apart(self, one: Tile, other: Tile) -> int:
        """Count the steps as if there were no walls, which is never more than the true count."""
        area, across, down = self._maze.area, abs(one.x - other.x), abs(one.y - other.y)
        return min(across, area.width - across) + min(down, area.height - down)

    def distances_from(
        self, sources: Iterable[Tile], closed: Collection[Tile], goal: Tile, margin: int
    ) -> dict[Tile, int]:
        """Count each tile's steps from its nearest source, up to `margin` steps past `goal`."""

        def open_neighbours(tile: Tile) -> list[Tile]:
            return [beside for beside in self.neighbours(tile) if beside not in closed]

        search = Search(sources, open_neighbours if closed else self.neighbours)
        steps = search.steps
        for tile in search:
            if goal in steps and steps[tile] > steps[goal] + margin:
                break
        return steps

    def first_step(
        self, start: Tile, goals: Container[Tile], closed: set[Tile]
    ) -> Direction | None:
        """Return the first direction of Pac-Man's shortest path to a goal other than `start`."""
        exits, closed = self._maze.pacman_exits, closed - {start}
        search = Search([start], lambda tile: () if tile in closed else exits[tile].values())
        for tile in search:
            if tile in goals and tile not in closed and tile != start:
                first = search.path_to(tile)[1]
                for way, beside in exits[start].items():
                    if beside == first:
                        return way
        return None

    def _came_from(self, tile: Tile, ghost: GhostPose) -> Tile:
        return self.ways(tile).get(ghost.heading.opposite, tile) if ghost.heading else tile
