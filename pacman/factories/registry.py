from collections.abc import Iterable
from dataclasses import dataclass

from pacman.core import Rng, Tile
from pacman.entities import Entity, Ghost, PacMan
from pacman.entities.entity import PelletKind
from pacman.entities.targeting import Personality
from pacman.entities.thing import ThingKind
from pacman.factories.creators import (
    Creator,
    DoorCreator,
    GhostCreator,
    PacManCreator,
    PelletCreator,
    ThingCreator,
    WallCreator,
)
from pacman.files.map_file import COURSE, LAYOUT, Legend, MapFile, MapFormat
from pacman.files.problems import InputError

GHOST_NAMES = {"b": "Blinky", "s": "Pinky", "i": "Inky", "c": "Clyde"}
NAMED_GHOSTS = "".join(GHOST_NAMES)
POWER_PELLETS = "zo"
TAKEN_CHARACTERS = "01234567%#-.pg" + POWER_PELLETS + NAMED_GHOSTS

EntityKind = Personality | PelletKind | ThingKind


@dataclass(frozen=True)
class Cast:
    """The entities that a rule set puts in place of a map's characters."""

    pellet: PelletKind
    power_pellet: PelletKind
    pacman: type[PacMan]
    unnamed_ghosts: tuple[Personality, ...]  # taken in turn
    named_ghosts: tuple[Personality, ...]  # one for each of NAMED_GHOSTS, or none
    ghost: type[Ghost] = Ghost
    ghosts_look_ahead: bool = False

    @property
    def personalities(self) -> tuple[Personality, ...]:
        return self.unnamed_ghosts + self.named_ghosts


class Registry:
    """Which creator each map character calls, in each map format."""

    def __init__(self) -> None:
        self._creators: dict[MapFormat, dict[str, Creator[Entity]]] = {COURSE: {}, LAYOUT: {}}
        self.personalities: dict[str, Personality] = {}  # of its ghosts, by name
        self.thing_kinds: dict[str, ThingKind] = {}

    def register(self, creator: Creator[Entity], *, course: str, layout: str) -> None:
        self._creators[COURSE].update(dict.fromkeys(course, creator))
        self._creators[LAYOUT].update(dict.fromkeys(layout, creator))

    @property
    def legend(self) -> Legend:
        """The characters that the map reader must accept."""
        return {map_format: "".join(known) for map_format, known in self._creators.items()}

    def populate(self, map_file: MapFile) -> list[Entity]:
        """Every entity of the map, creator by creator, and for each creator in reading order."""
        creators = self._creators[map_file.format]
        tiles_of: dict[Creator[Entity], list[Tile]] = {}
        for tile, character in map_file.filled_tiles():
            tiles_of.setdefault(creators[character], []).append(tile)
        rng = Rng(0)  # unused: a board is the same for every seed
        return [
            entity for creator, tiles in tiles_of.items() for entity in creator.populate(tiles, rng)
        ]


def registry_of(cast: Cast, mods: Iterable[tuple[str, EntityKind]]) -> Registry:
    """Each mod has its map character, or "". They are registered last, and so they win."""
    registry = Registry()

    def ghosts(*personalities: Personality) -> GhostCreator:
        registry.personalities.update((kind.name, kind) for kind in personalities)
        return GhostCreator(personalities, cast.ghost, look_ahead=cast.ghosts_look_ahead)

    registry.register(WallCreator(), course="123456", layout="%#")
    registry.register(DoorCreator(), course="-", layout="-")
    registry.register(PelletCreator(cast.pellet), course="7", layout=".")
    registry.register(PelletCreator(cast.power_pellet), course="z", layout="o")
    registry.register(PacManCreator(cast.pacman), course="p", layout="P")
    registry.register(ghosts(*cast.unnamed_ghosts), course="g" + NAMED_GHOSTS, layout="G1234")
    if cast.named_ghosts:
        for character, personality in zip(NAMED_GHOSTS, cast.named_ghosts, strict=True):
            registry.register(ghosts(personality), course=character, layout="")
    for character, kind in mods:
        if isinstance(kind, Personality) and kind.name in registry.personalities:
            cause = "has the name of a ghost of these rules; give it another"
            raise InputError(f"the mod '{kind.name}' {cause}")
        creator: Creator[Entity]
        if isinstance(kind, ThingKind):
            creator, registry.thing_kinds[kind.name] = ThingCreator(kind), kind
        else:
            creator = PelletCreator(kind) if isinstance(kind, PelletKind) else ghosts(kind)
        registry.register(creator, course=character, layout=character)
    return registry
