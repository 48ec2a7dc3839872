"""What a bot sees. It is built from events, so nothing done to it can change the game."""

import math
import operator
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from pacman.bots.chart import Chart
from pacman.bus.maze_events import GhostPose, LevelStarted, MazeFrame, PacManPose, PelletEaten
from pacman.core import Direction, Tile

REMEMBERED_DISTANCES = 500_000  # so that a large maze never gets a table of all pairs of tiles

Place = tuple[int, int]


class Figure(NamedTuple):
    """Pac-Man, or a ghost."""

    id: str
    tile: Tile  # the nearest
    next_tile: Tile  # at whose centre it can next turn
    pos: tuple[float, float]
    heading: Direction | None
    mode: str | None  # a ghost's

    @property
    def edible(self) -> bool:
        return self.mode == "frightened"

    @property
    def dangerous(self) -> bool:
        return self.mode not in (None, "frightened", "eyes")


class Knowledge:
    """What lasts from one view to the next."""

    def __init__(self) -> None:
        self.random = Random(0)

    def start_level(self, level: LevelStarted) -> None:
        self.maze = level.maze
        self.chart = Chart(level.maze)
        self.pellets = frozenset(level.pellets)
        self.power_tiles = frozenset(t for t, look in level.special_pellets.items() if look.power)
        tables = max(8, REMEMBERED_DISTANCES // len(level.maze.exits))
        self.steps_to = lru_cache(tables)(self.chart.steps_to)

    def eat(self, event: PelletEaten) -> None:
        self.pellets -= {event.tile}


class View:
    """The game after one frame. docs/bots.md describes each member."""

    def __init__(self, known: Knowledge, frame: MazeFrame) -> None:
        self._maze, self._steps_to, self._frame = known.maze, known.steps_to, frame
        self._chart, self._power_tiles = known.chart, known.power_tiles
        self.frame, self.level_no = frame.frame, frame.level_no
        self.score, self.lives = frame.score, frame.lives
        self.blue_left = frame.blue_left or 0
        self.area, self.walls, self.doors = known.maze.area, known.maze.walls, known.maze.doors
        self.pellets = known.pellets
        self.random = known.random

    @cached_property
    def pacman(self) -> Figure:
        return self._figure("pacman", self._frame.pacman, None)

    @cached_property
    def ghosts(self) -> tuple[Figure, ...]:
        return tuple(self._figure(ghost.id, ghost, ghost.mode) for ghost in self._frame.ghosts)

    @property
    def power_pellets(self) -> frozenset[Tile]:
        return self._power_tiles & self.pellets

    @property
    def fruit(self) -> Tile | None:
        if not (fruit := self._frame.fruit):
            return None
        return self._maze.area.wrap(_nearest(fruit.pos[0], 0), _nearest(fruit.pos[1], 0))

    def legal_moves(self, tile: Place | None = None) -> Mapping[Direction, Tile]:
        """The ways that Pac-Man may leave a tile, by default his next, and where each leads."""
        tile = self.pacman.next_tile if tile is None else _tile(tile)
        return dict(self._maze.pacman_exits.get(tile, {}))

    def distance(self, start: Place, goal: Place) -> float:
        """Steps through the maze, or infinity. No way leads in through a door."""
        return self._steps_to(_tile(goal)).get(_tile(start), math.inf)

    def way_to(self, goals: Iterable[Place], avoiding: Iterable[Place] = ()) -> Direction | None:
        """The key that takes him toward the nearest goal. None if he can reach none."""
        wanted = goals if goals is self.pellets else set(map(_tile, goals))
        start, closed = self.pacman.next_tile, set(map(_tile, avoiding))
        if start in closed:  # he must turn back at once
            behind = self._frame.pacman.heading.opposite
            if start != self.pacman.pos and behind in self.legal_moves():
                return behind
        elif start in wanted:
            return self.pacman.heading
        return self._chart.first_step(start, wanted.__contains__, closed)

    def _figure(self, name: str, pose: PacManPose | GhostPose, mode: str | None) -> Figure:
        (x, y), heading, wrap = pose.pos, pose.heading, self._maze.area.wrap
        dx, dy = (heading.dx, heading.dy) if heading else (0, 0)
        tile = wrap(_nearest(x, dx), _nearest(y, dy))
        return Figure(name, tile, wrap(_ahead(x, dx), _ahead(y, dy)), pose.pos, heading, mode)


def _nearest(place: float, step: int) -> int:
    """As in the rules, exactly half-way is the tile being entered."""
    return math.ceil(place - 0.5) if step < 0 else math.floor(place + 0.5)


def _ahead(place: float, step: int) -> int:
    return step * math.ceil(step * place) if step else _nearest(place, 0)


def _tile(place: Place) -> Tile:
    if isinstance(place, Tile):
        return place
    try:
        return Tile(*map(operator.index, place))
    except TypeError:
        wanted = "two whole numbers, such as a figure's `tile`"
        raise TypeError(f"a tile is {wanted}, and not {place!r}") from None
