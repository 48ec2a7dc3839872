from dataclasses import dataclass
from pathlib import Path

from pacman.core import Tile
from pacman.editor.maze.draft import EMPTY, GHOSTS, PACMAN, Draft
from pacman.editor.page import EditorState
from pacman.editor.undo_history import UndoHistory


@dataclass(frozen=True, slots=True)
class DraftChanged(EditorState):
    draft: Draft
    mirror: bool
    mod_pellets: str  # the characters of the mods' pellets
    mod_ghosts: str


class MazeModel:
    """A draft and its undo history."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.saved: Draft | None = draft
        self._mirror = False
        self._history = UndoHistory[Draft]()
        # The stroke's last tile, and the draft before the stroke.
        self._stroke: tuple[Tile, Draft] | None = None

    @property
    def unsaved(self) -> bool:
        return self.draft != self.saved

    def state(self, path: Path, mod_pellets: str, mod_ghosts: str) -> DraftChanged:
        shared = path, self.unsaved, self._history.can_undo, self._history.can_redo
        return DraftChanged(*shared, self.draft, self._mirror, mod_pellets, mod_ghosts)

    def paint(self, tile: Tile, character: str, *, continues: bool) -> None:
        start, before = self._stroke if continues and self._stroke else (tile, self.draft)
        draft = self.draft
        if character in PACMAN + GHOSTS and not draft.area.holds(tile):
            changes = {}
        elif character == PACMAN:  # there is only one Pac-Man, so painting him moves him
            changes = {**dict.fromkeys(draft.tiles(PACMAN), EMPTY), tile: PACMAN}
        elif character in GHOSTS:  # a drag places only one ghost
            changes = {} if continues else {tile: character}
        else:
            changes = dict.fromkeys(_line(start, tile), character)
            if self._mirror:  # the mirror neither copies nor overwrites actors
                mirrored = (draft.mirror_of(tile) for tile in changes if draft.area.holds(tile))
                changes |= {t: character for t in mirrored if draft.at(t) not in PACMAN + GHOSTS}
        if draft is before:
            self.change_to(draft.painted(changes))
        else:
            self.draft = draft.painted(changes)
        self._stroke = tile, before

    def undo(self) -> None:
        if self._history.can_undo:
            self.draft, self._stroke = self._history.undo(self.draft), None

    def redo(self) -> None:
        if self._history.can_redo:
            self.draft, self._stroke = self._history.redo(self.draft), None

    def toggle_mirror(self) -> None:
        self._mirror = not self._mirror

    def change_to(self, draft: Draft) -> None:
        """Replace the draft, as one step that can be undone."""
        self._stroke = None
        if draft != self.draft:
            self._history.remember(self.draft)
            self.draft = draft


def _line(start: Tile, end: Tile) -> list[Tile]:
    """Return the tiles from `start` to `end`. A fast drag does not report every tile."""
    across, down = end.x - start.x, end.y - start.y
    steps = max(abs(across), abs(down), 1)
    return [
        Tile(start.x + round(across * step / steps), start.y + round(down * step / steps))
        for step in range(steps + 1)
    ]
