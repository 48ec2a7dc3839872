"""One creator for each kind of entity."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from pacman.core import Rng, Tile
from pacman.entities import Door, Entity, Ghost, PacMan, Pellet, Wall
from pacman.entities.entity import PelletKind
from pacman.entities.targeting import Personality
from pacman.entities.thing import Thing, ThingKind

Product = TypeVar("Product", bound=Entity, covariant=True)


class Creator(ABC, Generic[Product]):
    def populate(self, tiles: Iterable[Tile], rng: Rng) -> Sequence[Product]:
        """An entity for each tile, numbered from 1."""
        return [self.create(tile, number, rng) for number, tile in enumerate(tiles, start=1)]

    @abstractmethod
    def create(self, tile: Tile, number: int, rng: Rng) -> Product:
        """The factory method."""


class WallCreator(Creator[Wall]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Wall:
        return Wall(tile)


class DoorCreator(Creator[Door]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Door:
        return Door(tile)


class PelletCreator(Creator[Pellet]):
    def __init__(self, kind: PelletKind) -> None:
        self._kind = kind

    def create(self, tile: Tile, number: int, rng: Rng) -> Pellet:
        return Pellet(tile, self._kind)


class PacManCreator(Creator[PacMan]):
    def __init__(self, kind: type[PacMan]) -> None:
        self._kind = kind

    def create(self, tile: Tile, number: int, rng: Rng) -> PacMan:
        return self._kind(tile)


class GhostCreator(Creator[Ghost]):
    """Gives its ghosts the personalities in turn."""

    def __init__(
        self, personalities: Sequence[Personality], kind: type[Ghost], *, look_ahead: bool
    ) -> None:
        self._kind = kind
        self._look_ahead = look_ahead
        self._personalities = personalities

    def create(self, tile: Tile, number: int, rng: Rng) -> Ghost:
        kind = self._personalities[(number - 1) % len(self._personalities)]
        ghost = self._kind(tile, name=kind.name, kind=kind.name, looks_ahead=self._look_ahead)
        ghost.corner = kind.corner or ghost.corner  # with none, each game draws one
        return ghost


class ThingCreator(Creator[Thing]):
    def __init__(self, kind: ThingKind) -> None:
        self._kind = kind

    def create(self, tile: Tile, number: int, rng: Rng) -> Thing:
        kind = self._kind
        name = f"{kind.name}-{number}" if number > 1 else kind.name
        return Thing(tile, name, kind.name, (float(tile.x), float(tile.y)), kind.is_fruit)
