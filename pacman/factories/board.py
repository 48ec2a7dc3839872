from collections import Counter
from dataclasses import dataclass
from typing import TypeVar

from pacman.core import Area, Maze, Rng, Tile
from pacman.entities import Door, Entity, Ghost, PacMan, Pellet, Wall
from pacman.entities.personalities import NAMELESS
from pacman.factories.registry import Registry
from pacman.files.map_file import MAX_GHOSTS, MapFile

Kind = TypeVar("Kind", bound=Entity)


@dataclass(frozen=True)
class Board:
    """A map's entities, sorted by kind."""

    maze: Maze
    pellets: dict[Tile, Pellet]  # all of them, eaten or not
    pacman: PacMan
    ghosts: tuple[Ghost, ...]


def build_board(map_file: MapFile, registry: Registry, rng: Rng) -> Board:
    """Raises InputError if the map cannot be played."""
    entities = registry.populate(map_file, rng)

    def every(kind: type[Kind]) -> list[Kind]:
        return [entity for entity in entities if isinstance(entity, kind)]

    pacman = _the_pacman(map_file, every(PacMan))
    ghosts = sorted(every(Ghost), key=lambda ghost: (ghost.start.y, ghost.start.x))
    _number(ghosts)
    if len(ghosts) > MAX_GHOSTS:
        raise map_file.error(
            f"the map has {len(ghosts)} ghosts; the limit is {MAX_GHOSTS}", ghosts[MAX_GHOSTS].start
        )
    maze = Maze(
        # Empty rows and columns around the maze are a margin, not a place to walk.
        Area.around(entity.start for entity in entities),
        walls=(wall.start for wall in every(Wall)),
        doors=(door.start for door in every(Door)),
        pacman_start=pacman.start,
        ghost_starts=(ghost.start for ghost in ghosts),
    )
    pellets = {pellet.start: pellet for pellet in every(Pellet)}
    _check_pellets(map_file, maze, list(pellets))
    return Board(maze, pellets, pacman, tuple(ghosts))


def _number(ghosts: list[Ghost]) -> None:
    """ghost-1, ghost-2; but blinky, blinky-2."""
    seen = Counter[str]()
    for ghost in ghosts:
        seen[ghost.name] += 1
        if seen[ghost.name] > 1 or ghost.personality is NAMELESS:
            ghost.name += f"-{seen[ghost.name]}"


def _the_pacman(map_file: MapFile, found: list[PacMan]) -> PacMan:
    if not found:
        raise map_file.error(f"there is no Pac-Man; put '{map_file.format.pacman}' where he starts")
    if len(found) > 1:
        first = map_file.place(found[0].start)
        raise map_file.error(
            f"a second Pac-Man (the first is at {first}); keep one", found[1].start
        )
    return found[0]


def _check_pellets(map_file: MapFile, maze: Maze, tiles: list[Tile]) -> None:
    if not tiles:
        raise map_file.error(f"there is no pellet; add at least one '{map_file.format.pellet}'")
    cut_off = [tile for tile in tiles if not maze.pacman_can_reach(tile)]
    if cut_off:
        others = f" (or {len(cut_off) - 1} more)" if cut_off[1:] else ""
        raise map_file.error(
            f"Pac-Man cannot reach this pellet{others}; open a way to it, or remove it", cut_off[0]
        )
