from pacman.core import Rng, Tile
from pacman.entities import Entity
from pacman.factories.creators import (
    Creator,
    DoorCreator,
    GhostCreator,
    PacManCreator,
    PelletCreator,
    WallCreator,
)
from pacman.settings.map_file import COURSE, LAYOUT, Legend, MapFile, MapFormat

NAMED_GHOSTS = "bsic"


class Registry:
    """Which creator each map character calls, in each map format."""

    def __init__(self) -> None:
        self._creators: dict[MapFormat, dict[str, Creator]] = {COURSE: {}, LAYOUT: {}}

    def register(self, creator: Creator, *, course: str, layout: str) -> None:
        self._creators[COURSE].update(dict.fromkeys(course, creator))
        self._creators[LAYOUT].update(dict.fromkeys(layout, creator))

    @property
    def legend(self) -> Legend:
        """For the map reader, so that a registered character is never a stray one."""
        return {map_format: "".join(known) for map_format, known in self._creators.items()}

    def populate(self, map_file: MapFile, rng: Rng) -> list[Entity]:
        """Every entity of the map; those of one creator in reading order."""
        creators = self._creators[map_file.format]
        orders: dict[Creator, list[Tile]] = {}
        for tile, character in map_file.filled_tiles():
            orders.setdefault(creators[character], []).append(tile)
        return [
            entity for creator, tiles in orders.items() for entity in creator.populate(tiles, rng)
        ]


def course_registry() -> Registry:
    registry = Registry()
    registry.register(WallCreator(), course="123456", layout="%#")
    registry.register(DoorCreator(), course="-", layout="-")
    registry.register(PelletCreator(), course="7", layout=".")
    registry.register(PelletCreator(power=True), course="z", layout="o")
    registry.register(PacManCreator(), course="p", layout="P")
    registry.register(GhostCreator(), course="g" + NAMED_GHOSTS, layout="G1234")
    return registry
