"""Commands that only a replay obeys."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Protocol

from pacman.commands.command import Command


class Tape(Protocol):
    def seek(self, frame: int) -> None: ...

    def seek_death(self, forward: bool) -> None: ...

    def take_over(self) -> None: ...


class ReplayCommand(Command, ABC):
    __slots__ = ()

    @abstractmethod
    def execute(self, replay: Tape) -> None: ...


@dataclass(frozen=True, slots=True)
class Seek(ReplayCommand):
    """Go to this frame, or to the nearer end."""

    name = "seek"

    to: int

    def execute(self, replay: Tape) -> None:
        replay.seek(self.to)


@dataclass(frozen=True, slots=True)
class SeekDeath(ReplayCommand):
    """Go to just before the next death, or the one before."""

    name = "seek_death"

    forward: bool

    def execute(self, replay: Tape) -> None:
        replay.seek_death(self.forward)


class TakeOver(ReplayCommand):
    """Leave the replay, and play on from the frame shown."""

    name = "take_over"

    def execute(self, replay: Tape) -> None:
        replay.take_over()
