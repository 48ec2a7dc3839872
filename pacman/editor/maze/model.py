import secrets
from dataclasses import dataclass

from pacman.core import Tile
from pacman.editor.commands import EditCommand
from pacman.editor.maze.draft import EMPTY, GHOSTS, PACMAN, Draft
from pacman.editor.model import Model


class MazeModel(Model[Draft]):
    mirror = False
    fills = False  # painting a tile fills the area around it
    rules: str | None = None  # for a trial; None leaves the choice to the maze
    _last_tile: Tile | None = None  # of the stroke

    def paint(self, tile: Tile, character: str, *, continues: bool) -> None:
        if not continues:
            self.end_stroke()
        draft = self.draft
        if self.fills and character not in PACMAN + GHOSTS:
            if not continues and draft.area.holds(tile):
                self._fill(tile, character)
            return
        if character in PACMAN + GHOSTS and not draft.area.holds(tile):
            changes = {}
        elif character == PACMAN:  # there is only one Pac-Man, so painting him moves him
            changes = {**dict.fromkeys(draft.tiles(PACMAN), EMPTY), tile: PACMAN}
        elif character in GHOSTS:  # a drag places only one ghost
            changes = {} if continues else {tile: character}
        else:
            changes = dict.fromkeys(_line(self._last_tile or tile, tile), character)
            if self.mirror:  # the mirror neither copies nor overwrites actors
                mirrored = (draft.mirror_of(tile) for tile in changes if draft.area.holds(tile))
                changes |= {t: character for t in mirrored if draft.at(t) not in PACMAN + GHOSTS}
        self.extend_stroke(draft.painted(changes))
        self._last_tile = tile

    def end_stroke(self) -> None:
        super().end_stroke()
        self._last_tile = None

    def _fill(self, tile: Tile, character: str) -> None:
        draft, old = self.draft.filled(tile, character), self.draft.at(tile)
        # Fill again from the other side. A copy would overwrite walls where the halves differ.
        other = draft.mirror_of(tile)
        if self.mirror and draft.at(other) == old and old not in PACMAN + GHOSTS:
            draft = draft.filled(other, character)
        self.change_to(draft)


def _line(start: Tile, end: Tile) -> list[Tile]:
    """Return the tiles from `start` to `end`. A fast drag does not report every tile."""
    across, down = end.x - start.x, end.y - start.y
    steps = max(abs(across), abs(down), 1)
    return [
        Tile(start.x + round(across * step / steps), start.y + round(down * step / steps))
        for step in range(steps + 1)
    ]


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
