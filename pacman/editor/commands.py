"""The commands that every editor has."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pacman.commands.command import Command
from pacman.commands.desktop import DesktopCommand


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


@dataclass(frozen=True, slots=True)
class NewMap(DesktopCommand):
    """Begin a map in a new file of the user's mazes folder."""

    name = "new_map"

    generated: bool = False  # or else blank


class Save(Command):
    name = "save"


@dataclass(frozen=True, slots=True)
class SaveAs(Command):
    """Ask for a name to save under."""

    name = "save_as"

    folder: Path


@dataclass(frozen=True, slots=True)
class SaveNamed(Command):
    """Answer `SaveAs`."""

    name = "save_named"

    typed: str
    may_replace: bool = False


class SaveElsewhere(Command):
    """Save in the user's mazes folder, because the map's own file cannot be written."""

    name = "save_elsewhere"


class TryMap(Command):
    """Play the map as it is now, saved or not."""

    name = "try_maze"
