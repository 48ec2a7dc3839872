"""The event bus, and the events that all games share."""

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

__all__ = [
    "CommandApplied",
    "Event",
    "EventBus",
    "FrameAdvanced",
    "GameOver",
    "GameStarted",
    "GhostDecided",
    "Jumped",
    "LevelCleared",
    "LifeLost",
    "LivesChanged",
    "PhaseChanged",
    "ScoreChanged",
    "Stopped",
]
