from dataclasses import dataclass

from pacman.core import Direction, Tile
from pacman.editor.commands import EditCommand
from pacman.games.eatbean.editor.model import MapModel, Tool


@dataclass(frozen=True, slots=True)
class Walk(EditCommand):
    name = "walk"

    direction: Direction
    steps: int = 1

    def execute(self, model: MapModel) -> None:
        model.walk(self.direction, self.steps)


@dataclass(frozen=True, slots=True)
class Jump(EditCommand):
    """Move the hero without drawing a path."""

    name = "jump"

    point: Tile

    def execute(self, model: MapModel) -> None:
        model.jump(self.point)


@dataclass(frozen=True, slots=True)
class ChooseTool(EditCommand):
    name = "choose_gait"

    tool: Tool

    def execute(self, model: MapModel) -> None:
        model.choose(self.tool)


class ToggleBean(EditCommand):
    name = "toggle_bean"

    def execute(self, model: MapModel) -> None:
        model.toggle_bean()


class StartHere(EditCommand):
    name = "start_here"

    def execute(self, model: MapModel) -> None:
        model.start_here()
