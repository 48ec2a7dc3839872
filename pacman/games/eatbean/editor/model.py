"""The map being edited, the hero who draws it, and the commands that change it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pacman.core import Direction, Tile
from pacman.editor.commands import EditCommand
from pacman.editor.model import Model
from pacman.games.eatbean.points import WINDOW, beside, snapped, touch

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


SNAP_DISTANCE = 15  # a jump that ends this near a path lands on it


@dataclass(frozen=True, slots=True)
class Walk(EditCommand):
    name = "walk"

    direction: Direction
    steps: int = 1

    def execute(self, model: MapModel) -> None:
        if self.direction is not model.heading:  # a straight walk is undone in one step
            model.end_stroke()
        model.heading, tool = self.direction, model.tool
        for _ in range(self.steps):
            if WINDOW.holds(ahead := beside(model.hero, self.direction)):
                model.extend_stroke(model.draft.with_tool(tool, model.hero).with_tool(tool, ahead))
                model.hero = ahead


@dataclass(frozen=True, slots=True)
class Jump(EditCommand):
    """Move the hero without drawing a path."""

    name = "jump"

    point: Tile

    def execute(self, model: MapModel) -> None:
        nearest = min(model.draft.points, key=self.point.distance2, default=None)
        if not nearest or nearest.distance2(self.point) > SNAP_DISTANCE**2:
            nearest = snapped(self.point, model.hero)
        if WINDOW.holds(nearest):
            model.hero = nearest
            model.end_stroke()


@dataclass(frozen=True, slots=True)
class ChooseTool(EditCommand):
    name = "choose_gait"

    tool: Tool

    def execute(self, model: MapModel) -> None:
        model.tool = self.tool
        model.end_stroke()


class ToggleBean(EditCommand):
    name = "toggle_bean"

    def execute(self, model: MapModel) -> None:
        """Drop a bean or take it back. A bean between points belongs to the nearest point."""
        draft, hero = model.draft, model.hero
        kept = tuple(bean for bean in draft.beans if snapped(bean, hero) != hero)
        model.change_to(draft.with_bean(hero) if kept == draft.beans else Draft(draft.points, kept))


class StartHere(EditCommand):
    name = "start_here"

    def execute(self, model: MapModel) -> None:
        points = tuple(dict.fromkeys((model.hero, *model.draft.points)))
        model.change_to(model.draft._replace(points=points))
