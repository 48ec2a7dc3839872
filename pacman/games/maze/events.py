"""The public home of Pac-Man's own events."""

from pacman.bus.maze_events import (
    ElroyChanged,
    FruitAppeared,
    FruitEaten,
    FruitVanished,
    GhostEaten,
    GhostReleased,
    GhostRevived,
    LevelStarted,
    MazeFrame,
    ModeChanged,
    PelletEaten,
)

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
