"""Events about watching a game rather than about the game. The log leaves them out."""

from dataclasses import dataclass
from fractions import Fraction

from pacman.bus.events import Event


@dataclass(frozen=True, slots=True)
class Cue(Event):
    pass


@dataclass(frozen=True, slots=True)
class ControlsChanged(Cue):
    paused: bool = False
    speed: Fraction = Fraction(1)
    overlay: bool = False


@dataclass(frozen=True, slots=True)
class ReplayOpened(Cue):
    last_frame: int
    deaths: tuple[int, ...]  # their frames
    levels_cleared: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Jumped(Cue):
    """A replay has sought: forget what was under way. A keyframe follows."""
