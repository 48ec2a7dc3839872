"""The grid observation: a plane of 0s and 1s for each kind of thing."""

from math import floor

import numpy as np
from numpy.typing import NDArray

from pacman.bus.maze_events import LevelStarted
from pacman.core import DIRECTIONS, Maze, Tile
from pacman.rules.pictures import Glance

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


class Planes:
    """Keeps the walls and the pellets, and marks whatever moves on a copy of them.

    The cells are a flat bytearray, because setting one is quicker there than in NumPy.
    """

    def __init__(self, maze: Maze) -> None:
        self._area = area = maze.area
        self.shape = (len(PLANES), area.height, area.width)
        start = {name: n * area.height * area.width for n, name in enumerate(PLANES)}
        self._start = start
        self._by_mode: dict[str | None, int] = {
            **dict.fromkeys(DANGEROUS, start["dangerous_ghosts"]),
            None: start["pacman"],
            "frightened": start["edible_ghosts"],
            "eyes": start["eyes"],
        }
        self._by_heading = {way: start[f"heading_{way}"] for way in DIRECTIONS}
        self._cells = {tile: cell for cell, tile in enumerate(area.tiles())}
        self._empty_maze = bytearray(len(PLANES) * area.height * area.width)
        for plane, tiles in (("walls", maze.walls), ("doors", maze.doors)):
            for tile in filter(area.holds, tiles):
                self._empty_maze[start[plane] + self._cells[tile]] = 1
        self._still = self._empty_maze.copy()

    def start_level(self, level: LevelStarted) -> None:
        self._still = self._empty_maze.copy()
        for tile in level.pellets:
            look = level.special_pellets.get(tile)
            plane = "power_pellets" if look and look.power else "pellets"
            self._still[self._start[plane] + self._cells[tile]] = 1

    def remove_pellet(self, tile: Tile) -> None:
        cell, start = self._cells[tile], self._start
        self._still[start["pellets"] + cell] = self._still[start["power_pellets"] + cell] = 0

    def observe(self, seen: Glance) -> Observation:
        """A new array."""
        cells = self._still.copy()
        for tile, heading, mode in seen.actors:
            cell = self._cells[tile]
            cells[self._by_mode[mode] + cell] = 1
            if heading:
                cells[self._by_heading[heading] + cell] = 1
            if seen.flashing and mode == "frightened":
                cells[self._start["flashing_ghosts"] + cell] = 1
        if seen.fruit:
            tile = self._area.wrap(floor(seen.fruit[0] + 0.5), floor(seen.fruit[1] + 0.5))
            cells[self._start["fruit"] + self._cells[tile]] = 1
        return np.ndarray(self.shape, _BYTE, cells)
