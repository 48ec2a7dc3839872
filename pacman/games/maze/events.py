"""The public home of Pac-Man's own events."""
# ruff: noqa: F403, F405 (`__all__` chooses the public names)

from pacman.bus.maze_events import *

__all__ = [
    "ElroyChanged",
    "FruitAppeared",
    "FruitEaten",
    "FruitVanished",
    "GhostEaten",
    "GhostReleased",
    "GhostRevived",
    "LevelStarted",
    "MazeFrame",
    "ModeChanged",
    "PelletEaten",
]
