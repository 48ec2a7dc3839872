"""Blinky heads straight for Pac-Man."""

from pacman.core import Corner
from pacman.entities.targeting import AT_PACMAN, Personality

BLINKY = Personality("blinky", AT_PACMAN, Corner.TOP_RIGHT)
