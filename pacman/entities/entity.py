"""What every entity has, and the entities that never move."""

from dataclasses import dataclass

from pacman.core import Tile


@dataclass(eq=False)
class Entity:
    start: Tile  # where the map puts it


class Wall(Entity):
    """Stops everyone."""


class Door(Entity):
    """Stops Pac-Man, and lets ghosts out but not in."""


@dataclass(eq=False)
class Pellet(Entity):
    points: int
    power: bool = False
