"""The commands that every editor has."""

from abc import ABC, abstractmethod
from typing import Any

from pacman.commands.command import Command


class EditCommand(Command, ABC):
    """Changes an editor's model."""

    __slots__ = ()

    @abstractmethod
    def execute(self, model: Any) -> None: ...


class Undo(EditCommand):
    name = "undo"
    repeats = True

    def execute(self, model: Any) -> None:
        model.undo()


class Redo(EditCommand):
    name = "redo"
    repeats = True

    def execute(self, model: Any) -> None:
        model.redo()


class Save(Command):
    name = "save"


class SaveElsewhere(Command):
    """Save in the user's mazes folder, because the map's own file cannot be written."""

    name = "save_elsewhere"


class TryMap(Command):
    """Play the map as it is now, saved or not."""

    name = "try_maze"
