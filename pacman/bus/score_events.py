"""Whether a game earns a high score. These are logged, so that a continued game knows."""

from dataclasses import dataclass, field
from typing import Literal

from pacman.bus.events import LOGGED_IF_SET, Event


@dataclass(frozen=True, slots=True)
class ScoreCounts(Event):
    """A person has begun a game that can earn a high score."""

    table: str | None = field(default=None, metadata=LOGGED_IF_SET)  # if it has one of its own


@dataclass(frozen=True, slots=True)
class PracticeBegan(Event):
    """The game has been rewound, retried, slowed or stepped, and earns no high score."""


@dataclass(frozen=True, slots=True)
class GameMarked(Event):
    """The game is of a kind that earns no high score, and that My games names."""

    kind: Literal["two_players", "trial"]
    swapped: bool = field(default=False, metadata=LOGGED_IF_SET)  # player 1 steers the ghost
