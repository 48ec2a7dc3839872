"""Geometry and chance: the vocabulary that every other part shares."""

from pacman.core.colour import Colour
from pacman.core.direction import DIRECTIONS, Direction
from pacman.core.grid import UNITS_PER_TILE, Area, Corner, Tile
from pacman.core.maze import Maze
from pacman.core.rng import Rng
from pacman.core.version import VERSION

__all__ = [
    "DIRECTIONS",
    "UNITS_PER_TILE",
    "VERSION",
    "Area",
    "Colour",
    "Corner",
    "Direction",
    "Maze",
    "Rng",
    "Tile",
]
