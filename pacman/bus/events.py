"""Facts that have happened. The log holds each under its class's name, in snake case."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from sys import modules
from typing import Any, Literal

from pacman.bus.checking import checked
from pacman.core import Direction, Tile
from pacman.core.generated import quick_to_make

Phase = Literal["ready", "playing", "scoring", "dying", "cleared", "over"]
Mode = Literal["scatter", "chase", "frightened"]
GhostMode = Mode | Literal["waiting", "leaving", "eyes", "wandering"]
Outcome = Literal["won", "lost"]
Obstacle = Literal["wall", "reverse", "door", "no-up"]
Reason = Literal["closest", "tie", "trapped", "reversal", "random", "home", "steered", "led_out"]
StopReason = Literal["game_over", "frame_limit", "quit", "interrupted", "error"]

# Field metadata that the recorder reads.
NOT_LOGGED = {"logged": "never"}
LOGGED_IF_SET = {"logged": "if set"}


@dataclass(frozen=True, slots=True)
class Event:
    """Subscribe to this class to see every event.

    `frame` is when it happened. It takes no part in `==`, so that a test can compare an event
    with one that it built itself.
    """

    frame: int = field(default=0, kw_only=True, compare=False)


@cache
def is_users_event(kind: type) -> bool:
    """Whether this is an event of a user's own, which the log cannot take for one of ours."""
    ours = {each.__name__ for each in Event.__subclasses__() if each.__module__[:7] == "pacman."}
    is_event = issubclass(kind, Event) and kind is not Event
    return is_event and ours.isdisjoint(base.__name__ for base in kind.__mro__)


@dataclass(frozen=True, slots=True)
class GameStarted(Event):
    """Everything needed to start this game again."""

    version: str
    game: str
    rules: str
    seed: int
    frame_seconds: float
    config: Mapping[str, object]
    map: tuple[str, ...]
    mods: tuple[Mapping[str, object], ...] | None = field(default=None, metadata=LOGGED_IF_SET)
    # The maps that the config's levels name, by those names.
    maps: Mapping[str, tuple[str, ...]] | None = field(default=None, metadata=LOGGED_IF_SET)
    # Set if a map has a house in which ghosts could circle. Older logs lack it, and let them.
    leads_out: bool | None = field(default=None, metadata=LOGGED_IF_SET)


@checked
@dataclass(frozen=True, slots=True)
class CommandApplied(Event):
    name: str
    arguments: Mapping[str, object]


@checked
@dataclass(frozen=True, slots=True)
class FrameAdvanced(Event):
    """A frame's last event: the state after it. Each game's subclass adds its own fields."""

    phase: Phase  # the phase that the frame ran in
    score: int

    @classmethod
    def own_events(cls) -> tuple[type[Event], ...]:
        """Return a game's own events: the others that its frame event's module defines."""
        kinds = (kind for kind in vars(modules[cls.__module__]).values() if isinstance(kind, type))
        own = (kind for kind in kinds if kind.__module__ == cls.__module__ and kind is not cls)
        return tuple(kind for kind in own if issubclass(kind, Event))


@checked
@dataclass(frozen=True, slots=True)
class PhaseChanged(Event):
    """The next frame runs in `phase`."""

    previous: Phase
    phase: Phase


@checked
@dataclass(frozen=True, slots=True)
class ScoreChanged(Event):
    score: int
    delta: int


@checked
@dataclass(frozen=True, slots=True)
class LifeLost(Event):
    lives: int  # left
    ghost: str  # or the cause that a mod gave


@checked
@dataclass(frozen=True, slots=True)
class LivesChanged(Event):
    lives: int


@checked
@dataclass(frozen=True, slots=True)
class LevelCleared(Event):
    level_no: int


@checked
@dataclass(frozen=True, slots=True)
class GameOver(Event):
    outcome: Outcome
    score: int


@dataclass(frozen=True, slots=True)
class Option:
    """One way out of a tile: how near the target it leads, or why it is closed."""

    direction: Direction
    distance2: int | None = field(default=None, metadata=LOGGED_IF_SET)
    blocked: Obstacle | None = field(default=None, metadata=LOGGED_IF_SET)


@quick_to_make
@dataclass(frozen=True, slots=True)
class GhostDecided(Event):
    """A ghost's turn, with everything that went into it."""

    ghost: str
    tile: Tile
    heading: Direction | None  # how it arrived; None on its first move
    mode: GhostMode
    rule: str
    inputs: Mapping[str, object]
    target: Tile | None
    options: tuple[Option, ...]
    chosen: Direction
    reason: Reason
    early: bool | None = field(default=None, metadata=LOGGED_IF_SET)  # made a tile before `tile`
    words: str | None = field(default=None, metadata=LOGGED_IF_SET)  # a mod's, for its target

    def input_tile(self, name: str) -> Tile:
        """One of `inputs`, which is a list if the decision was read from a log."""
        pair: Any = self.inputs[name]
        return Tile(*map(int, pair))


@checked
@dataclass(frozen=True, slots=True)
class Stopped(Event):
    """The last event, however the game ended."""

    digest: str
    reason: StopReason
    error: str | None = field(default=None, metadata=LOGGED_IF_SET)
