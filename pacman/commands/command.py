from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol

from pacman.core import Corner, Direction


@dataclass(frozen=True, slots=True)
class Command:
    """Subscribe to this class to see every command. The log holds its `name` and its fields."""

    name: ClassVar[str]


class Playfield(Protocol):
    def steer(self, direction: Direction) -> None: ...

    def set_mode_clock(self, mode: str | None, frames: int) -> None: ...

    def place_actors(
        self,
        positions: Mapping[str, tuple[float, float]],
        headings: Mapping[str, Direction | None],
        corners: Mapping[str, Corner],
    ) -> None: ...


class GameCommand(Command, ABC):
    """Acts on the game, at the start of the next frame."""

    __slots__ = ()

    @abstractmethod
    def execute(self, game: Playfield) -> None: ...
