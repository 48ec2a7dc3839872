from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, ClassVar, Protocol

from pacman.core import Direction

if TYPE_CHECKING:
    from pacman.commands.arrange import Arrange


@dataclass(frozen=True, slots=True)
class Command:
    """Subscribe to this class to see every command. The log holds its `name` and its fields.

    One with no fields is not decorated again: each dataclass adds a millisecond to the launch.
    """

    name: ClassVar[str]

    def arguments(self) -> dict[str, object]:
        return asdict(self)


class Playfield(Protocol):
    def steer(self, direction: Direction) -> None: ...

    def arrange(self, set_up: "Arrange") -> None: ...


class GameCommand(Command, ABC):
    """Acts on the game, at the start of the next frame."""

    __slots__ = ()

    @abstractmethod
    def execute(self, game: Playfield) -> None: ...
