"""Pac-Man on an event bus. Importing this package needs neither a bus nor pygame."""

from pacman.core import VERSION, Direction
from pacman.factories.mods import Mods
from pacman.games.maze.loading import load_game
from pacman.settings import InputError

__version__ = VERSION

__all__ = ["Direction", "InputError", "Mods", "__version__", "load_game"]
