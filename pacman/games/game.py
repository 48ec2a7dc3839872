from collections.abc import Iterable, Mapping
from typing import Literal, Protocol

from pacman.bus.cues import Cue
from pacman.bus.events import Event, FrameAdvanced, GameStarted, Outcome
from pacman.commands.command import GameCommand


class Game(Protocol):
    """All that the simulation task knows of a game."""

    @property
    def frame(self) -> int:
        """How many frames have been played."""

    @property
    def outcome(self) -> Outcome | Literal["running"]: ...

    def step(self, commands: Iterable[GameCommand] = ()) -> list[Event]:
        """Play one frame, and return what happened."""

    def header(self) -> GameStarted:
        """Everything needed to start this game again."""

    def picture(self) -> FrameAdvanced:
        """The state after the last frame."""

    def insight(self) -> Cue:
        """What the overlay shows of the game's mind. It changes nothing."""

    def digest(self) -> str:
        """A hash of the whole state."""

    def result(self) -> Mapping[str, object]:
        """How the game stands, as `simulate --json` prints it."""
