"""What a bot sees. Changing a view cannot change the game."""

import math
import operator
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from pacman.bots.forks import Fork, Moment
from pacman.bots.maze_paths import MazePaths
from pacman.bus import EventBus
from pacman.bus.jumps import follow
from pacman.bus.maze_events import GhostPose, LevelStarted, MazeFrame, PacManPose, PelletEaten
from pacman.bus.requests import AskForGame
from pacman.bus.view_updates import PelletsRemoved
from pacman.core import Direction, Maze, Tile
from pacman.core.distances import steps_to

MAZES_KEPT = 4

Place = tuple[int, int]


class Figure(NamedTuple):
    """Pac-Man, or a ghost."""

    id: str
    tile: Tile  # the nearest tile
    next_tile: Tile  # the actor can next turn at the centre of this tile
    pos: tuple[float, float]
    heading: Direction | None
    mode: str | None  # None for Pac-Man

    @property
    def edible(self) -> bool:
        return self.mode == "frightened"

    @property
    def dangerous(self) -> bool:
        return self.mode not in (None, "frightened", "eyes")


class Memory:
    """What a bot's views need from earlier events."""

    def __init__(self, seed: int | str = 0) -> None:
        self._seed = seed
        self.game: object = None

    @cached_property
    def random(self) -> Random:
        return Random(self._seed)  # on first use, because seeding is slow

    def follow(self, bus: EventBus) -> None:
        """Keep up with the game on `bus`."""

        def on_level(level: LevelStarted) -> None:
            power_tiles = (tile for tile, look in level.special_pellets.items() if look.power)
            self.set_board(level.maze, level.pellets, power_tiles)
            bus.publish(AskForGame(self.borrow))

        follow(bus, LevelStarted, on_level)
        bus.subscribe(PelletEaten, lambda eaten: self._remove([eaten.tile]))
        bus.subscribe(PelletsRemoved, lambda removed: self._remove(removed.tiles))

    def borrow(self, game: object) -> None:
        """Keep the game, only so that views can fork it."""
        self.game = game

    def set_board(self, maze: Maze, pellets: Iterable[Tile], power_tiles: Iterable[Tile]) -> None:
        self.maze = maze
        self.paths = _paths_in(maze)
        self.pellets, self.power_tiles = frozenset(pellets), frozenset(power_tiles)

    def _remove(self, tiles: Iterable[Tile]) -> None:
        self.pellets = self.pellets.difference(tiles)


_paths_in = lru_cache(MAZES_KEPT)(MazePaths)  # so that each leaf of a search need not make its own


class View:
    """The game after one frame. docs/bots.md describes each member."""

    def __init__(self, memory: Memory, frame: MazeFrame) -> None:
        self._maze, self._frame = memory.maze, frame
        self._paths, self._power_tiles = memory.paths, memory.power_tiles
        self.frame, self.level_no = frame.frame, frame.level_no
        self.score, self.lives = frame.score, frame.lives
        self.blue_left = frame.blue_left or 0
        self.area, self.walls, self.doors = memory.maze.area, memory.maze.walls, memory.maze.doors
        self.pellets = memory.pellets
        self._memory, self._moment = memory, Moment(memory.game, frame.frame)

    @cached_property
    def random(self) -> Random:
        return self._memory.random

    def fork(self) -> "Fork[View]":
        """Return a private game at this frame, whose chance comes from `random`."""
        fork: Fork[View] = self._moment.fork(self.random)
        return fork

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
        """Return where each of Pac-Man's ways out of a tile leads. The default is his next tile."""
        tile = self.pacman.next_tile if tile is None else _tile(tile)
        return dict(self._maze.pacman_exits.get(tile, {}))

    def distance(self, start: Place, goal: Place) -> float:
        """Count the steps through the maze, or return infinity. No way leads in through a door."""
        return steps_to(self._maze, _tile(goal)).get(_tile(start), math.inf)

    def way_to(self, goals: Iterable[Place], avoiding: Iterable[Place] = ()) -> Direction | None:
        """Return the key that takes Pac-Man toward the nearest goal, or None."""
        wanted = goals if goals is self.pellets else set(map(_tile, goals))
        start, closed = self.pacman.next_tile, set(map(_tile, avoiding))
        if start in closed:  # he must turn back at once
            behind = self._frame.pacman.heading.opposite
            if start != self.pacman.pos and behind in self.legal_moves():
                return behind
        elif start in wanted:
            return self.pacman.heading
        return self._paths.first_step(start, wanted, closed)

    def _figure(self, name: str, pose: PacManPose | GhostPose, mode: str | None) -> Figure:
        (x, y), heading, wrap = pose.pos, pose.heading, self._maze.area.wrap
        dx, dy = (heading.dx, heading.dy) if heading else (0, 0)
        tile = wrap(_nearest(x, dx), _nearest(y, dy))
        return Figure(name, tile, wrap(_ahead(x, dx), _ahead(y, dy)), pose.pos, heading, mode)


def _nearest(place: float, step: int) -> int:
    """Round to a tile. As in the rules, exactly half-way counts as the tile being entered."""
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
