from abc import ABC, abstractmethod
from dataclasses import dataclass, fields
from typing import Any, ClassVar


@dataclass(frozen=True, slots=True)
class Command:
    """Subscribe to this class to see every command. The log holds its `name` and its fields.

    A subclass with no fields needs no `@dataclass`, which would add a millisecond to the launch.
    """

    name: ClassVar[str]
    repeats: ClassVar[bool] = False  # while its key is held down

    def arguments(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}


class GameCommand(Command, ABC):
    """Acts on the game, at the start of the next frame."""

    __slots__ = ()

    may_be_refused: ClassVar[bool] = False  # with an InputError, which leaves the game unchanged

    @abstractmethod
    def execute(self, game: Any) -> None:
        """Call a method of the game. Several games may take one command, so `game` is untyped."""
