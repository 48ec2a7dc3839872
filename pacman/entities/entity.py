"""What every entity has, and the entities that never move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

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


@dataclass(frozen=True)
class PelletKind:
    points: int
    name: str | None = None  # in the log; None for the ordinary pellet
    power: bool = False  # it frightens the ghosts
    rest: int = 0  # frames, or half-steps under `original`, for which he then stands still
    colour: Colour | None = None
    effect: Callable[[Any], object] | None = None  # it is given a `Play`


@dataclass(slots=True)
class Pellet(Entity):
    kind: PelletKind
