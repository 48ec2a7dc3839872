import secrets
from dataclasses import dataclass

from pacman.core import Tile
from pacman.editor.commands import EditCommand
from pacman.editor.maze.draft import Draft
from pacman.editor.maze.model import MazeModel


@dataclass(frozen=True, slots=True)
class Paint(EditCommand):
    """Paint a tile. If it `continues` a stroke, paint the line from the stroke's last tile."""

    name = "paint"

    tile: Tile
    character: str  # of the course format
    continues: bool = False  # a whole stroke is undone in one step

    def execute(self, model: MazeModel) -> None:
        model.paint(self.tile, self.character, continues=self.continues)


class ToggleMirror(EditCommand):
    name = "toggle_mirror"

    def execute(self, model: MazeModel) -> None:
        model.mirror = not model.mirror


class ToggleFill(EditCommand):
    name = "toggle_fill"

    def execute(self, model: MazeModel) -> None:
        model.fills = not model.fills


@dataclass(frozen=True, slots=True)
class ChooseRules(EditCommand):
    name = "choose_rules"

    rules: str | None  # for a trial

    def execute(self, model: MazeModel) -> None:
        model.rules = self.rules


class Generate(EditCommand):
    name = "generate"

    def execute(self, model: MazeModel) -> None:
        model.change_to(Draft.generated(secrets.randbits(32)))


@dataclass(frozen=True, slots=True)
class Resize(EditCommand):
    """Add columns at the right and rows at the bottom. Negative numbers remove them."""

    name = "resize"

    columns: int = 0
    rows: int = 0

    def execute(self, model: MazeModel) -> None:
        model.change_to(model.draft.resized(self.columns, self.rows))
