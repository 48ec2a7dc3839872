"""Commands that the maze editor obeys. Some serve any editor."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Protocol

from pacman.commands.command import Command
from pacman.core import Tile


class Undoable(Protocol):
    def undo(self) -> None: ...

    def redo(self) -> None: ...


class Easel(Undoable, Protocol):
    def paint(self, tile: Tile, character: str, *, continues: bool) -> None: ...

    def toggle_mirror(self) -> None: ...

    def generate(self) -> None: ...

    def resize(self, columns: int, rows: int) -> None: ...


class EditCommand(Command, ABC):
    __slots__ = ()

    @abstractmethod
    def execute(self, editor: Easel) -> None: ...


@dataclass(frozen=True, slots=True)
class Paint(EditCommand):
    """If it `continues` a stroke, it paints the line from the last tile, and shares its undo."""

    name = "paint"

    tile: Tile
    character: str  # of the course format
    continues: bool = False

    def execute(self, editor: Easel) -> None:
        editor.paint(self.tile, self.character, continues=self.continues)


class Undo(EditCommand):
    name = "undo"
    repeats = True

    def execute(self, editor: Undoable) -> None:
        editor.undo()


class Redo(EditCommand):
    name = "redo"
    repeats = True

    def execute(self, editor: Undoable) -> None:
        editor.redo()


class ToggleMirror(EditCommand):
    name = "toggle_mirror"

    def execute(self, editor: Easel) -> None:
        editor.toggle_mirror()


class Generate(EditCommand):
    name = "generate"

    def execute(self, editor: Easel) -> None:
        editor.generate()


@dataclass(frozen=True, slots=True)
class Resize(EditCommand):
    """Add this many at the right and the bottom, or take them away."""

    name = "resize"

    columns: int = 0
    rows: int = 0

    def execute(self, editor: Easel) -> None:
        editor.resize(self.columns, self.rows)


class Save(Command):
    name = "save"


class SaveElsewhere(Command):
    """In the user's own folder, when the maze's file cannot be written."""

    name = "save_elsewhere"


class TryMaze(Command):
    """Play the maze as it stands, saved or not."""

    name = "try_maze"
