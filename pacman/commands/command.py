from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from typing import Any, ClassVar


@dataclass(frozen=True, slots=True)
class Command:
    """Subscribe to this class to see every command. The log holds its `name` and its fields.

    One with no fields is not decorated again: each dataclass adds a millisecond to the launch.
    """

    name: ClassVar[str]
    repeats: ClassVar[bool] = False  # while its key is held down

    def arguments(self) -> dict[str, object]:
        return asdict(self)


class GameCommand(Command, ABC):
    """Acts on the game, at the start of the next frame."""

    __slots__ = ()

    may_be_refused: ClassVar[bool] = False  # with an InputError, which leaves the game unchanged

    @abstractmethod
    def execute(self, game: Any) -> None:
        """Each asks of its receiver only a small protocol of its own."""
