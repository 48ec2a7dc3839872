from dataclasses import dataclass

from pacman.core import Direction, Tile
from pacman.editor.commands import EditCommand
from pacman.games.eatbean.editor.model import Draft, MapModel, Tool
from pacman.games.eatbean.points import WINDOW, beside, snapped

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
