"""A bot's own picture of the maze, and of where the ghosts can get to."""

import math
from collections import deque
from collections.abc import Callable, Container, Iterable
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from pacman.bus.maze_events import GhostPose
from pacman.core import DIRECTIONS, Direction, Maze, Tile


class Stretch(NamedTuple):
    """Where an actor is: `to_go` tiles short of `ahead`. At a centre both tiles are the same."""

    behind: Tile
    ahead: Tile
    to_go: float


class Chart:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._ways: dict[Tile, dict[Direction, Tile]] = {}

    def ways(self, tile: Tile) -> dict[Direction, Tile]:
        """The ways out of a tile that do not pass a door inward, and where each leads."""
        if tile not in self._ways:
            self._ways[tile] = {
                way: beside
                for way in DIRECTIONS
                if (beside := self._maze.neighbour(tile, way))
                and not self._maze.leads_inward(tile, beside)
            }
        return self._ways[tile]

    def is_open_to_pacman(self, tile: Tile) -> bool:
        return self._maze.pacman_can_reach(tile)

    def locate(self, pos: tuple[float, float], heading: Direction | None) -> Stretch:
        x, y = pos
        low = self._maze.area.wrap(math.floor(x), math.floor(y))
        high = self._maze.area.wrap(math.ceil(x), math.ceil(y))
        past_low = x % 1 + y % 1
        if heading in (Direction.LEFT, Direction.UP):
            return Stretch(high, low, past_low)
        return Stretch(low, high, -past_low % 1)

    def ghost_distances(self, ghosts: Iterable[GhostPose], horizon: float) -> dict[Tile, float]:
        """How far the nearest ghost must go to each tile, given that ghosts do not turn back."""
        nearest: dict[Tile, float] = {}
        trails = []
        frontier = []
        for ghost in ghosts:
            behind, ahead, to_go = self.locate(ghost.pos, ghost.heading)
            trails.append((behind, 1 - to_go))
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
            onward = [beside for beside in self.ways(tile).values() if beside != previous]
            for beside in onward or [previous]:
                heappush(frontier, (distance + 1, beside, tile))
        for tile, distance in trails:  # a ghost is still dangerous on the tile that it is leaving
            nearest[tile] = min(distance, nearest.get(tile, distance))
        return nearest

    def tiles_apart(self, one: Tile, other: Tile) -> int:
        """With no walls in the way, so never more than the true distance."""
        area, across, down = self._maze.area, abs(one.x - other.x), abs(one.y - other.y)
        return min(across, area.width - across) + min(down, area.height - down)

    def distances_from(
        self, sources: Iterable[Tile], closed: Container[Tile], as_far_as: Tile, and_on: int
    ) -> dict[Tile, int]:
        """How far each tile is from its nearest source, out to `and_on` tiles past `as_far_as`."""
        distances = dict.fromkeys(sources, 0)
        frontier = deque(distances)
        while frontier:
            tile = frontier.popleft()
            if distances[tile] > distances.get(as_far_as, math.inf) + and_on:
                break
            for beside in self.ways(tile).values():
                if beside not in distances and beside not in closed:
                    distances[beside] = distances[tile] + 1
                    frontier.append(beside)
        return distances

    def steps_to(self, goal: Tile) -> dict[Tile, int]:
        """From each tile that has a way there."""
        exits, leads_inward = self._maze.exits, self._maze.leads_inward
        steps = {goal: 0} if goal in exits else {}
        frontier = deque(steps)
        while frontier:
            tile = frontier.popleft()
            for beside in exits[tile].values():
                if beside not in steps and not leads_inward(beside, tile):
                    steps[beside] = steps[tile] + 1
                    frontier.append(beside)
        return steps

    def first_step(
        self, start: Tile, is_goal: Callable[[Tile], bool], closed: Iterable[Tile]
    ) -> Direction | None:
        """Of Pac-Man's shortest way to a goal."""
        exits, seen = self._maze.pacman_exits, {start, *closed}
        frontier = deque(exits[start].items())
        while frontier:
            way, tile = frontier.popleft()
            if tile not in seen:
                if is_goal(tile):
                    return way
                seen.add(tile)
                frontier.extend((way, beside) for beside in exits[tile].values())
        return None

    def _came_from(self, tile: Tile, ghost: GhostPose) -> Tile:
        return self.ways(tile).get(ghost.heading.opposite, tile) if ghost.heading else tile
