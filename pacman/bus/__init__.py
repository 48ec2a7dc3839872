"""The event bus, and the events that all games share."""
# ruff: noqa: F403, F405 (`__all__` chooses the public names)

from pacman.bus.event_bus import EventBus
from pacman.bus.events import *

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
