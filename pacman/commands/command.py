from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Protocol

from pacman.core import Direction


class Steerable(Protocol):
    def steer(self, direction: Direction) -> None: ...


class Stoppable(Protocol):
    def stop(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Command:
    """Subscribe to this class to see every command. The log holds its `name` and its fields."""

    name: ClassVar[str]


class GameCommand(Command, ABC):
    """Acts on the game, at the start of the next frame."""

    __slots__ = ()

    @abstractmethod
    def execute(self, game: Steerable) -> None: ...


class ControlCommand(Command, ABC):
    """Acts on the simulation, at once. It never changes how a game plays out."""

    __slots__ = ()

    @abstractmethod
    def execute(self, simulation: Stoppable) -> None: ...
