"""The grid observation: a plane of 0s and 1s for each kind of thing."""

from math import floor

import numpy as np
from numpy.typing import NDArray

from pacman.core import DIRECTIONS, Direction, Maze, Tile
from pacman.games.maze.events import LevelStarted, MazeFrame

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
_HAIR = 1e-5  # of a tile: less than any two positions differ by


class Planes:
    """Keeps the walls and the pellets, and marks whatever moves on a copy of them.

    The cells are a flat bytearray, because setting one is quicker there than in NumPy.
    """

    def __init__(self, maze: Maze) -> None:
        self._area = area = maze.area
        self.shape = (len(PLANES), area.height, area.width)
        start = {name: n * area.height * area.width for n, name in enumerate(PLANES)}
        self._start = start
        self._ghost_start = {"frightened": start["edible_ghosts"], "eyes": start["eyes"]}
        # By heading: where its plane starts, and what to add to x and y before rounding down.
        # As in the rules, an actor half-way between two tiles is on the one ahead.
        self._by_heading = {
            way: (
                start[f"heading_{way}"] if way else 0,
                0.5 - area.left - _HAIR * (way is Direction.LEFT),
                0.5 - area.top - _HAIR * (way is Direction.UP),
            )
            for way in (*DIRECTIONS, None)
        }
        self._empty_maze = bytearray(len(PLANES) * area.height * area.width)
        for plane, tiles in (("walls", maze.walls), ("doors", maze.doors)):
            for tile in filter(area.holds, tiles):
                self._empty_maze[start[plane] + self._cell(tile)] = 1
        self._still = self._empty_maze.copy()

    def start_level(self, level: LevelStarted) -> None:
        self._still = self._empty_maze.copy()
        for tile in level.pellets:
            look = level.special_pellets.get(tile)
            plane = "power_pellets" if look and look.power else "pellets"
            self._still[self._start[plane] + self._cell(tile)] = 1

    def remove_pellet(self, tile: Tile) -> None:
        cell, start = self._cell(tile), self._start
        self._still[start["pellets"] + cell] = self._still[start["power_pellets"] + cell] = 0

    def observe(self, now: MazeFrame) -> Observation:
        """A new array. This runs on every step, so it makes no call for each actor."""
        cells, start, by_heading = self._still.copy(), self._start, self._by_heading
        _, height, width = self.shape

        pacman = now.pacman
        (x, y), (heading, to_x, to_y) = pacman.pos, by_heading[pacman.heading]
        cell = floor(y + to_y) % height * width + floor(x + to_x) % width
        cells[start["pacman"] + cell] = cells[heading + cell] = 1

        dangerous, ghost_start = start["dangerous_ghosts"], self._ghost_start
        for ghost in now.ghosts:
            (x, y), (heading, to_x, to_y) = ghost.pos, by_heading[ghost.heading]
            cell = floor(y + to_y) % height * width + floor(x + to_x) % width
            if heading:
                cells[heading + cell] = 1
            if (mode := ghost.mode) not in ghost_start:
                cells[dangerous + cell] = 1
            else:
                cells[ghost_start[mode] + cell] = 1
                if mode == "frightened" and now.flashing:
                    cells[start["flashing_ghosts"] + cell] = 1

        if now.fruit:
            x, y = now.fruit.pos
            cells[start["fruit"] + self._cell(self._area.wrap(floor(x + 0.5), floor(y + 0.5)))] = 1
        return np.ndarray(self.shape, _BYTE, cells)

    def _cell(self, tile: Tile) -> int:
        left, top, width, _ = self._area
        return (tile[1] - top) * width + tile[0] - left
