"""The event bus, the events that all games share, and Pac-Man's own."""

from pacman.bus.event_bus import EventBus
from pacman.bus.events import (
    CommandApplied,
    Event,
    FrameAdvanced,
    GameOver,
    GameStarted,
    GhostDecided,
    LevelCleared,
    LifeLost,
    LivesChanged,
    PhaseChanged,
    ScoreChanged,
    Stopped,
)
from pacman.bus.jumps import Jumped
from pacman.bus.maze_events import (
    ElroyChanged,
    FruitAppeared,
    FruitEaten,
    FruitVanished,
    GhostEaten,
    GhostPassed,
    GhostReleased,
    GhostRevived,
    LevelStarted,
    MazeFrame,
    ModeChanged,
    PelletEaten,
)
from pacman.bus.view_updates import Notice

__all__ = [
    "CommandApplied",
    "ElroyChanged",
    "Event",
    "EventBus",
    "FrameAdvanced",
    "FruitAppeared",
    "FruitEaten",
    "FruitVanished",
    "GameOver",
    "GameStarted",
    "GhostDecided",
    "GhostEaten",
    "GhostPassed",
    "GhostReleased",
    "GhostRevived",
    "Jumped",
    "LevelCleared",
    "LevelStarted",
    "LifeLost",
    "LivesChanged",
    "MazeFrame",
    "ModeChanged",
    "Notice",
    "PelletEaten",
    "PhaseChanged",
    "ScoreChanged",
    "Stopped",
]
