from dataclasses import dataclass, field
from typing import Literal

from pacman.bus.checking import checked
from pacman.bus.events import NOT_LOGGED, Event, FrameAdvanced
from pacman.core import Direction, Tile

Obstacle = Literal["wall", "rock", "snake"]


@checked
@dataclass(frozen=True, slots=True)
class BoardLaid(Event):
    width: int
    height: int
    rocks: tuple[Tile, ...]


@checked
@dataclass(frozen=True, slots=True)
class FoodEaten(Event):
    tile: Tile
    length: int


@checked
@dataclass(frozen=True, slots=True)
class SnakeCrashed(Event):
    into: Obstacle
    tile: Tile


@dataclass(frozen=True, slots=True)
class SnakeFrame(FrameAdvanced):
    seconds: int
    head: Tile
    heading: Direction
    length: int
    food: Tile | None
    body: tuple[Tile, ...] = field(metadata=NOT_LOGGED, repr=False)  # the head first
