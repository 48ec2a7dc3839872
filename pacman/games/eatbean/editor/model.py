"""The map being edited, and the hero who draws it."""

from typing import Literal, NamedTuple

from pacman.core import Direction, Tile
from pacman.editor.model import Model
from pacman.games.eatbean.points import touch

Tool = Literal["draw", "sow", "fly", "erase"]  # what walking does to the map

FIRST_POINT = Tile(285, 570)
BEAN_GAP = 25  # pixels between the beans that the sow tool drops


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

    def with_tool(self, tool: Tool, point: Tile) -> "Draft":
        """Return the draft after the hero has walked on `point` with `tool`."""
        if tool == "fly":
            return self
        if tool == "erase":
            return self.without(point)
        if tool == "sow" and all(point.distance2(bean) >= BEAN_GAP**2 for bean in self.beans):
            return self.with_bean(point)
        return self.with_point(point)


class MapModel(Model[Draft]):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.hero = draft.points[0] if draft.points else FIRST_POINT
        self.heading = Direction.RIGHT
        self.tool: Tool = "draw"

    def _version(self) -> tuple[Draft, Tile]:
        return self.draft, self.hero

    def _restore(self, version: tuple[Draft, Tile]) -> None:
        self.draft, self.hero = version
