from dataclasses import dataclass, field
from typing import NamedTuple

from pacman.bus.checking import checked
from pacman.bus.events import NOT_LOGGED, Event, FrameAdvanced
from pacman.core import Direction, Tile

# In the order in which they start.
MONSTERS = ("red", "pink", "cyan", "orange", "green", "violet", "silver", "brown")


class Pose(NamedTuple):
    point: Tile
    heading: Direction | None  # of its last step
    moving: bool  # it has just come from the point behind
    progress: float  # progress toward the next step, which comes at 1; below 0 before the start
    pace: float  # the progress that each frame adds


@checked
@dataclass(frozen=True, slots=True)
class MapLaid(Event):
    start: Tile
    den: Tile  # where the monsters start
    points: frozenset[Tile] = field(metadata=NOT_LOGGED, repr=False)  # they are in the header
    background: str | None = field(metadata=NOT_LOGGED)


@checked
@dataclass(frozen=True, slots=True)
class BeanEaten(Event):
    point: Tile
    beans_left: int


@dataclass(frozen=True, slots=True)
class EatBeanFrame(FrameAdvanced):
    hero: Tile
    monsters: tuple[Tile, ...]
    poses: tuple[Pose, ...] = field(metadata=NOT_LOGGED, repr=False)  # the hero's first
    beans: frozenset[Tile] = field(metadata=NOT_LOGGED, repr=False)
