"""The grid observation: a plane of 0s and 1s for each kind of thing."""

from math import floor

import numpy as np
from numpy.typing import NDArray

from pacman.bus.maze_events import LevelStarted
from pacman.core import DIRECTIONS, Area, Maze, Tile
from pacman.rules.game import MazeGame
from pacman.rules.pictures import blue_ghosts_are_white
from pacman.rules.setup import Setup

Observation = NDArray[np.uint8]

PLANES = (
    "walls",
    "doors",
    "pellets",
    "power_pellets",
    "fruit",
    "pacman",
    "dangerous_ghosts",
    "edible_ghosts",
    "flashing_ghosts",
    "eyes",
    "heading_up",
    "heading_left",
    "heading_down",
    "heading_right",
)

_BYTE = np.dtype(np.uint8)
DANGEROUS = ("scatter", "chase", "waiting", "leaving")


def area_for(setup: Setup) -> Area:
    """An observation's shape cannot change, so it has room for the maze of any level."""
    areas = [board.maze.area for board in setup.boards()]
    return areas[0]._replace(width=max(a.width for a in areas), height=max(a.height for a in areas))


class Planes:
    """Keeps the walls and the pellets, and marks the actors and the fruit on a copy of them.

    The cells are a flat bytearray, because setting a cell is quicker there than in NumPy.
    """

    def __init__(self, area: Area) -> None:
        """`area` must be as wide and as high as any level's maze."""
        self.shape = (len(PLANES), area.height, area.width)
        start = {name: n * area.height * area.width for n, name in enumerate(PLANES)}
        self._start = start
        self._by_mode: dict[str, int] = {
            **dict.fromkeys(DANGEROUS, start["dangerous_ghosts"]),
            "frightened": start["edible_ghosts"],
            "eyes": start["eyes"],
        }
        self._by_heading = {way: start[f"heading_{way}"] for way in DIRECTIONS}
        self._maze: Maze | None = None
        self._cells: dict[Tile, int] = {}
        self._empty_maze = self._background = bytearray()

    def _start_maze(self, maze: Maze) -> None:
        """Put the maze at the top left. If it is smaller than the planes, the rest is wall."""
        (planes, height, width), area, start = self.shape, maze.area, self._start
        self._maze = maze
        self._cells = {t: (t.y - area.top) * width + t.x - area.left for t in area.tiles()}
        self._empty_maze = cells = bytearray(planes * height * width)
        cells[start["walls"] : start["walls"] + height * width] = b"\1" * (height * width)
        for tile in maze.exits:
            cells[start["walls"] + self._cells[tile]] = 0
        for tile in maze.doors:
            cells[start["doors"] + self._cells[tile]] = 1

    def start_level(self, level: LevelStarted) -> None:
        if level.maze is not self._maze:
            self._start_maze(level.maze)
        self._background = self._empty_maze.copy()
        for tile in level.pellets:
            look = level.special_pellets.get(tile)
            plane = "power_pellets" if look and look.power else "pellets"
            self._background[self._start[plane] + self._cells[tile]] = 1

    def remove_pellet(self, tile: Tile) -> None:
        cell, start = self._cells[tile], self._start
        self._background[start["pellets"] + cell] = self._background[
            start["power_pellets"] + cell
        ] = 0

    def observe(self, game: MazeGame) -> Observation:
        """Return a new array."""
        cells, state, board = self._background.copy(), game.state, game.level.board
        cell = self._cells[state.pacman.tile(board.maze)]
        cells[self._start["pacman"] + cell] = cells[
            self._by_heading[state.pacman.facing] + cell
        ] = 1
        for ghost in state.ghosts:
            cell = self._cells[ghost.tile(board.maze)]
            cells[self._by_mode[ghost.mode(state.clock_mode)] + cell] = 1
            if ghost.heading:
                cells[self._by_heading[ghost.heading] + cell] = 1
            if ghost.blue and blue_ghosts_are_white(state, game.setup):
                cells[self._start["flashing_ghosts"] + cell] = 1
        if state.fruit_left:
            x, y = board.fruit_at
            tile = board.maze.area.wrap(floor(x + 0.5), floor(y + 0.5))
            cells[self._start["fruit"] + self._cells[tile]] = 1
        return np.ndarray(self.shape, _BYTE, cells)
