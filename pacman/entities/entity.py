"""What every entity has, and the entities that never move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from pacman.core import Colour, Tile
from pacman.core.value import Value


@dataclass(eq=False)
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
        """As a power pellet does. None is the level's own blue time."""

    def turn_ghosts_back(self) -> None: ...


@dataclass(frozen=True)
class PelletKind:
    points: int
    name: str | None = None  # in the log; None for the ordinary pellet
    power: bool = False  # it frightens the ghosts
    rest_frames: int = 0  # for which it stops Pac-Man
    colour: Colour | None = None
    effect: Callable[[Effects], object] | None = None


@dataclass(eq=False)
class Pellet(Entity):
    kind: PelletKind
