"""The map being edited, and what each command does to it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from pacman.core import Direction, Tile
from pacman.editor.page import EditorState
from pacman.editor.undo_history import UndoHistory
from pacman.games.eatbean.points import WINDOW, beside, snapped, touch

Tool = Literal["draw", "sow", "fly", "erase"]  # what walking does to the map

FIRST_POINT = Tile(285, 570)
BEAN_GAP = 25  # pixels between the beans that the sow tool drops
SNAP_DISTANCE = 15  # a jump that ends this near a path lands on it


class Draft(NamedTuple):
    points: tuple[Tile, ...] = ()  # the first is the hero's start
    beans: tuple[Tile, ...] = ()

    def with_point(self, point: Tile) -> "Draft":
        return self if point in self.points else self._replace(points=(*self.points, point))

    def with_bean(self, point: Tile) -> "Draft":
        return Draft(self.with_point(point).points, (*self.beans, point))

    def without(self, point: Tile) -> "Draft":
        """Remove a point and the beans that touch it, but not beans on points that remain."""
        points = tuple(other for other in self.points if other != point)
        beans = (bean for bean in self.beans if not touch(bean, point) or bean in points)
        return Draft(points, tuple(beans))


@dataclass(frozen=True, slots=True)
class DraftChanged(EditorState):
    draft: Draft
    hero: Tile
    heading: Direction
    tool: Tool


class MapModel:
    """A draft, the hero who draws it, and the undo history."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.saved = draft
        self._hero = draft.points[0] if draft.points else FIRST_POINT
        self._heading = Direction.RIGHT
        self._tool: Tool = "draw"
        self._history = UndoHistory[tuple[Draft, Tile]]()
        self._in_stroke = False  # a straight walk is undone in one step

    @property
    def unsaved(self) -> bool:
        return self.draft != self.saved

    def state(self, path: Path) -> DraftChanged:
        shared = path, self.unsaved, self._history.can_undo, self._history.can_redo
        return DraftChanged(*shared, self.draft, self._hero, self._heading, self._tool)

    def walk(self, way: Direction, steps: int) -> None:
        self._in_stroke &= way is self._heading
        self._heading = way
        for _ in range(steps):
            if WINDOW.holds(ahead := beside(self._hero, way)):
                self._change_to(
                    self._with_tool_applied(self._with_tool_applied(self.draft, self._hero), ahead)
                )
                self._hero = ahead

    def jump(self, point: Tile) -> None:
        nearest = min(self.draft.points, key=point.distance2, default=None)
        if not nearest or nearest.distance2(point) > SNAP_DISTANCE**2:
            nearest = snapped(point, self._hero)
        if WINDOW.holds(nearest):
            self._hero, self._in_stroke = nearest, False

    def choose(self, tool: Tool) -> None:
        self._tool, self._in_stroke = tool, False

    def toggle_bean(self) -> None:
        """Drop a bean or take it back. A bean between points belongs to the nearest point."""
        draft, hero = self.draft, self._hero
        others = tuple(bean for bean in draft.beans if snapped(bean, hero) != hero)
        self._edit(draft.with_bean(hero) if others == draft.beans else Draft(draft.points, others))

    def start_here(self) -> None:
        points = tuple(dict.fromkeys((self._hero, *self.draft.points)))
        self._edit(self.draft._replace(points=points))

    def undo(self) -> None:
        if self._history.can_undo:
            self.draft, self._hero = self._history.undo((self.draft, self._hero))
            self._in_stroke = False

    def redo(self) -> None:
        if self._history.can_redo:
            self.draft, self._hero = self._history.redo((self.draft, self._hero))
            self._in_stroke = False

    def _with_tool_applied(self, draft: Draft, point: Tile) -> Draft:
        if self._tool == "fly":
            return draft
        if self._tool == "erase":
            return draft.without(point)
        if self._tool == "sow" and all(point.distance2(b) >= BEAN_GAP**2 for b in draft.beans):
            return draft.with_bean(point)
        return draft.with_point(point)

    def _edit(self, draft: Draft) -> None:
        self._in_stroke = False
        self._change_to(draft)
        self._in_stroke = False

    def _change_to(self, draft: Draft) -> None:
        if draft != self.draft:
            if not self._in_stroke:
                self._history.remember((self.draft, self._hero))
            self.draft, self._in_stroke = draft, True
