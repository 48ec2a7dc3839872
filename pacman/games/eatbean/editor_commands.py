"""Commands that only EatBean's editor obeys."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal, Protocol

from pacman.commands.command import Command
from pacman.core import Direction, Tile

Gait = Literal["draw", "sow", "fly", "erase"]  # what walking does to the map


class Surveyor(Protocol):
    def walk(self, way: Direction, steps: int) -> None: ...

    def jump(self, point: Tile) -> None: ...

    def choose(self, gait: Gait) -> None: ...

    def toggle_bean(self) -> None: ...

    def start_here(self) -> None: ...


class TrailCommand(Command, ABC):
    __slots__ = ()

    @abstractmethod
    def execute(self, editor: Surveyor) -> None: ...


@dataclass(frozen=True, slots=True)
class Walk(TrailCommand):
    name = "walk"

    direction: Direction
    steps: int = 1

    def execute(self, editor: Surveyor) -> None:
        editor.walk(self.direction, self.steps)


@dataclass(frozen=True, slots=True)
class Jump(TrailCommand):
    """It leaves no trail."""

    name = "jump"

    point: Tile

    def execute(self, editor: Surveyor) -> None:
        editor.jump(self.point)


@dataclass(frozen=True, slots=True)
class ChooseGait(TrailCommand):
    name = "choose_gait"

    gait: Gait

    def execute(self, editor: Surveyor) -> None:
        editor.choose(self.gait)


class ToggleBean(TrailCommand):
    name = "toggle_bean"

    def execute(self, editor: Surveyor) -> None:
        editor.toggle_bean()


class StartHere(TrailCommand):
    name = "start_here"

    def execute(self, editor: Surveyor) -> None:
        editor.start_here()
