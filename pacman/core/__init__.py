"""Geometry, path search, chance and values, which every other package uses."""

from pacman.core.direction import DIRECTIONS as DIRECTIONS
from pacman.core.direction import Direction as Direction
from pacman.core.grid import UNITS_PER_TILE as UNITS_PER_TILE
from pacman.core.grid import Area as Area
from pacman.core.grid import Colour as Colour
from pacman.core.grid import Corner as Corner
from pacman.core.grid import Tile as Tile
from pacman.core.maze import Maze as Maze
from pacman.core.rng import Rng as Rng
from pacman.core.version import VERSION as VERSION
