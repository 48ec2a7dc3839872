"""The event bus, and the events that are not one game's own."""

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

__all__ = [
    "CommandApplied",
    "Event",
    "EventBus",
    "FrameAdvanced",
    "GameOver",
    "GameStarted",
    "GhostDecided",
    "LevelCleared",
    "LifeLost",
    "LivesChanged",
    "PhaseChanged",
    "ScoreChanged",
    "Stopped",
]
