from dataclasses import dataclass, field

from pacman.bus.checking import checked
from pacman.bus.events import NOT_LOGGED, Event, FrameAdvanced

CHARACTERS = "<>*&#$%"


@checked
@dataclass(frozen=True, slots=True)
class LevelSet(Event):
    level_no: int
    levels: int
    length: int
    strings: int
    points: int
    seconds: float


@checked
@dataclass(frozen=True, slots=True)
class CountedDown(Event):
    """One of the last seconds before the game starts, or before a level's time is up."""

    seconds: int


@checked
@dataclass(frozen=True, slots=True)
class StringShown(Event):
    string: str


@checked
@dataclass(frozen=True, slots=True)
class AnsweredRight(Event):
    level_no: int
    score: int
    seconds: float  # used so far in this level


@checked
@dataclass(frozen=True, slots=True)
class AnsweredWrong(Event):
    string: str
    answer: str


@checked
@dataclass(frozen=True, slots=True)
class TimeRanOut(Event):
    seconds: float


@dataclass(frozen=True, slots=True)
class QuickHitFrame(FrameAdvanced):
    level_no: int
    hits: int  # right answers in this level
    seconds: float
    total: int = field(metadata=NOT_LOGGED)
    string: str = field(metadata=NOT_LOGGED)  # empty before and between levels
    typed: str = field(metadata=NOT_LOGGED)
