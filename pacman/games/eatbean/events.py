from dataclasses import dataclass, field
from typing import NamedTuple

from pacman.bus.events import NOT_LOGGED, Event, FrameAdvanced
from pacman.core import Direction, Tile

MONSTERS = ("red", "pink", "cyan", "orange", "green", "violet", "silver", "brown")  # as they start


class Pose(NamedTuple):
    point: Tile
    heading: Direction | None  # of its last step
    moving: bool  # it has just come from the point behind
    wound: float  # toward its next step, which it takes at 1; below 0 while it waits
    pace: float  # what each frame adds to that


@dataclass(frozen=True, slots=True)
class MapLaid(Event):
    start: Tile
    den: Tile
    points: frozenset[Tile] = field(metadata=NOT_LOGGED, repr=False)  # the first line has them
    background: str | None = field(metadata=NOT_LOGGED)


@dataclass(frozen=True, slots=True)
class BeanEaten(Event):
    point: Tile
    beans_left: int


@dataclass(frozen=True, slots=True)
class EatBeanFrame(FrameAdvanced):
    hero: Tile
    monsters: tuple[Tile, ...]
    poses: tuple[Pose, ...] = field(metadata=NOT_LOGGED, repr=False)  # the hero's, then theirs
    beans: frozenset[Tile] = field(metadata=NOT_LOGGED, repr=False)
