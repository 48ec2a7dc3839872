"""Places are in the sky's units: x grows to the right from the middle, and y upward."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pacman.bus.checking import checked
from pacman.bus.events import NOT_LOGGED, Event, FrameAdvanced

DiscColour = Literal["green", "yellow", "red"]
Difficulty = Literal["easy", "normal", "hard", "infinite"]
FlightName = Literal["kinematic", "physical"]
Point = tuple[float, float]

# The part of the sky that a player sees. A disc leaves it before going back to the pool.
LEFT, RIGHT, BOTTOM, TOP = -7.5, 7.5, -5.25, 9.75
SHOT_SHOWN_FRAMES = 25  # a hit or a miss stays in `UfoFrame` this long, for views to draw


class DiscPose(NamedTuple):
    number: int
    colour: DiscColour
    points: int
    radius: float
    was: Point  # a frame ago
    at: Point


@checked
@dataclass(frozen=True, slots=True)
class SkyOpened(Event):
    mode: Difficulty
    rounds: int | None  # None if they repeat for ever


@checked
@dataclass(frozen=True, slots=True)
class RoundStarted(Event):
    round: int
    discs: int


@checked
@dataclass(frozen=True, slots=True)
class DiscLaunched(Event):
    disc: int
    colour: DiscColour
    at: Point
    velocity: Point  # units a second


@checked
@dataclass(frozen=True, slots=True)
class DiscHit(Event):
    disc: int
    colour: DiscColour
    points: int
    at: Point


@checked
@dataclass(frozen=True, slots=True)
class ShotMissed(Event):
    at: Point


@checked
@dataclass(frozen=True, slots=True)
class DiscEscaped(Event):
    disc: int


@checked
@dataclass(frozen=True, slots=True)
class DiscsCollided(Event):
    discs: tuple[int, ...]


@checked
@dataclass(frozen=True, slots=True)
class FlightChanged(Event):
    flight: FlightName


@dataclass(frozen=True, slots=True)
class UfoFrame(FrameAdvanced):
    discs: tuple[tuple[int, float, float], ...]  # number, x and y
    # The other fields are not logged, because they follow from the log's other lines.
    poses: tuple[DiscPose, ...] = field(metadata=NOT_LOGGED, repr=False)
    recent_shots: tuple[DiscHit | ShotMissed, ...] = field(metadata=NOT_LOGGED, repr=False)
    round: int = field(metadata=NOT_LOGGED)
    resting: bool = field(metadata=NOT_LOGGED)  # before the round's first disc
    hits: int = field(metadata=NOT_LOGGED)
    goal: int = field(metadata=NOT_LOGGED)  # the hits that win
    flight: FlightName = field(metadata=NOT_LOGGED)


def between(start: Point, end: Point, progress: float) -> Point:
    """Return a disc's place between two frames. The view draws it there, and a shot hits there."""
    return start[0] + (end[0] - start[0]) * progress, start[1] + (end[1] - start[1]) * progress
