"""What every entity has, and the entities that never move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from mypy_extensions import mypyc_attr

from pacman.core import Colour, Tile
from pacman.core.value import Value


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(eq=False, slots=True)
class Entity(Value):
    start: Tile  # where the map puts it


class Wall(Entity):
    """Stops everyone."""


class Door(Entity):
    """Stops Pac-Man, and lets ghosts out but not in."""


class Effects(Protocol):
    """What eating a pellet can do to the game."""

    @property
    def score(self) -> int: ...

    @property
    def lives(self) -> int: ...

    @property
    def level_no(self) -> int: ...

    def add_points(self, points: int) -> None: ...

    def add_life(self) -> None: ...

    def frighten(self, seconds: float | None = None) -> None:
        """Turn the ghosts blue, as a power pellet does. None takes the level's blue time."""

    def turn_ghosts_back(self) -> None: ...


@dataclass(frozen=True)
class PelletKind:
    points: int
    name: str | None = None  # in the log; None for the ordinary pellet
    power: bool = False  # it frightens the ghosts
    rest_frames: int = 0  # Pac-Man stands still this long after eating it
    colour: Colour | None = None
    effect: Callable[[Effects], object] | None = None


@dataclass(slots=True)
class Pellet(Entity):
    kind: PelletKind
