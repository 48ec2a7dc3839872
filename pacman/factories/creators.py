"""One creator for each kind of entity."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from pacman.core import Corner, Rng, Tile
from pacman.entities import Door, Entity, Ghost, PacMan, Pellet, Wall
from pacman.entities.targeting import at_corner, at_pacman

PELLET_POINTS = 100


class Creator(ABC):
    def populate(self, tiles: Iterable[Tile], rng: Rng) -> list[Entity]:
        """An entity for each tile, numbered from 1."""
        return [self.create(tile, number, rng) for number, tile in enumerate(tiles, start=1)]

    @abstractmethod
    def create(self, tile: Tile, number: int, rng: Rng) -> Entity:
        """The factory method."""


class WallCreator(Creator):
    def create(self, tile: Tile, number: int, rng: Rng) -> Wall:
        return Wall(tile)


class DoorCreator(Creator):
    def create(self, tile: Tile, number: int, rng: Rng) -> Door:
        return Door(tile)


class PelletCreator(Creator):
    def __init__(self, *, power: bool = False) -> None:
        self._power = power

    def create(self, tile: Tile, number: int, rng: Rng) -> Pellet:
        return Pellet(tile, PELLET_POINTS, self._power)


class PacManCreator(Creator):
    def create(self, tile: Tile, number: int, rng: Rng) -> PacMan:
        return PacMan(tile)


class GhostCreator(Creator):
    def create(self, tile: Tile, number: int, rng: Rng) -> Ghost:
        corner = list(Corner)[rng.below(len(Corner))]
        return Ghost(tile, f"ghost-{number}", corner, {"scatter": at_corner, "chase": at_pacman})
