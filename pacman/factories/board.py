from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import compress
from typing import TypeVar

from mypy_extensions import mypyc_attr

from pacman.core import Area, Corner, Maze, Rng, Tile
from pacman.entities import Door, Entity, Ghost, PacMan, Pellet, Wall
from pacman.entities.ghost import Home
from pacman.entities.junctions import Junctions
from pacman.entities.targeting import NAMELESS, Personality, TargetRule
from pacman.entities.thing import Thing, ThingKind
from pacman.factories.registry import GHOST_NAMES, Registry
from pacman.files import board_file
from pacman.files.map_file import LAYOUT, MAX_GHOSTS, MapFile

Kind = TypeVar("Kind", bound=Entity)


@mypyc_attr(serializable=True)
@dataclass(frozen=True, eq=False, slots=True)
class Board:
    """One level's maze, and where everything in it starts. It never changes, so forks share it."""

    rows: tuple[str, ...]  # the map
    maze: Maze
    junctions: Junctions
    pellets: tuple[Pellet, ...]  # all of them, eaten or not
    pellet_at: Mapping[Tile, int]  # the index in `pellets`
    pacman: PacMan  # a game plays with copies of the actors
    ghosts: tuple[Ghost, ...]
    personalities: Mapping[str, Personality]  # by a ghost's `kind`
    chase_rules: Mapping[str, TargetRule]  # by a ghost's name; a mod may replace its kind's rule
    random_corners: tuple[int, ...]  # the indexes of the ghosts that draw a corner, in that order
    corners: Mapping[Corner, Tile]  # the targets in scatter mode
    homes: Mapping[str, Home]  # by a ghost's name
    things: tuple[Thing, ...]  # those that can move
    tiles: Mapping[str, tuple[Tile, ...]]  # those that stay, by their kind
    thing_kinds: Mapping[str, ThingKind]
    # From each tile of a house in which ghosts could circle, to Pac-Man's part of the maze.
    steps_out: Mapping[Tile, int] = field(default_factory=dict)
    # A rule set's features may fill in the rest.
    house: tuple[int, ...] = ()  # the indexes of the ghosts that wait there, in order of leaving
    slow_tiles: frozenset[Tile] = frozenset()  # for ghosts
    fruit_at: tuple[float, float] = (0.0, 0.0)

    def tiles_of(self, pellets: bytearray) -> list[Tile]:
        """The tiles of the pellets that are left, given a state's `pellets`."""
        return list(compress(self.pellet_at, pellets))

    def new_ghosts(self, rng: Rng) -> list[Ghost]:
        ghosts = [ghost.copy() for ghost in self.ghosts]
        for index in self.random_corners:
            ghosts[index].corner = rng.choice(list(Corner))
        return ghosts


def build_board(map_file: MapFile, registry: Registry) -> Board:
    """Raises InputError if the map cannot be played."""
    entities = registry.populate(map_file)

    def every(kind: type[Kind]) -> list[Kind]:
        return [entity for entity in entities if isinstance(entity, kind)]

    pacman = _the_pacman(map_file, every(PacMan))
    ghosts = sorted(every(Ghost), key=lambda ghost: (ghost.start.y, ghost.start.x))
    _number(ghosts)
    if len(ghosts) > MAX_GHOSTS:
        tile = ghosts[MAX_GHOSTS].start
        meaning = GHOST_NAMES.get(map_file.rows[tile.y][tile.x], "a ghost")
        cause = f"the map has {len(ghosts)} ghosts; the limit is {MAX_GHOSTS}"
        raise map_file.error(cause, tile, meaning)
    kinds, things = registry.thing_kinds, every(Thing)
    maze = Maze(
        # Empty rows and columns around the maze are a margin, not a place to walk.
        Area.around(entity.start for entity in entities),
        walls=(wall.start for wall in every(Wall)),
        doors=(door.start for door in every(Door)),
        pacman_start=pacman.start,
        ghost_starts=(ghost.start for ghost in ghosts),
        entrances=[thing.start for thing in things if kinds[thing.kind].is_entrance],
    )
    pellets = every(Pellet)
    _check_pellets(map_file, maze, [pellet.start for pellet in pellets])
    personalities = registry.personalities
    wall_box = Area.around(maze.walls) if maze.walls else maze.area
    return Board(
        rows=map_file.rows,
        maze=maze,
        junctions=Junctions(maze),
        pellets=tuple(pellets),
        pellet_at={pellet.start: index for index, pellet in enumerate(pellets)},
        pacman=pacman,
        ghosts=tuple(ghosts),
        personalities=personalities,
        chase_rules={ghost.name: personalities[ghost.kind].chase for ghost in ghosts},
        random_corners=tuple(
            ghosts.index(ghost) for ghost in every(Ghost) if not personalities[ghost.kind].corner
        ),
        corners={corner: wall_box.corner(corner) for corner in Corner},
        homes={ghost.name: Home(ghost.start) for ghost in ghosts},
        things=tuple([thing for thing in things if kinds[thing.kind].moves]),
        tiles={
            name: tuple([thing.start for thing in things if thing.kind == name])
            for name, kind in kinds.items()
            if not kind.moves
        },
        thing_kinds=kinds,
    )


def _number(ghosts: list[Ghost]) -> None:
    """Make the names unique: ghost-1, ghost-2; but blinky, blinky-2."""
    seen = Counter[str]()
    for ghost in ghosts:
        seen[ghost.name] += 1
        if seen[ghost.name] > 1 or ghost.kind == NAMELESS.name:
            ghost.name += f"-{seen[ghost.name]}"


def _the_pacman(map_file: MapFile, found: list[PacMan]) -> PacMan:
    if not found:
        raise map_file.error(_without_pacman(map_file))
    if len(found) > 1:
        cause = f"a second Pac-Man (the first is at {map_file.place(found[0].start)}); keep one"
        raise map_file.error(cause, found[1].start, "Pac-Man")
    return found[0]


def _without_pacman(map_file: MapFile) -> str:
    mark = board_file.PACMAN if map_file.board_header else map_file.format.pacman
    agents = set("".join(map_file.rows)) & set("G1234")
    if map_file.format is LAYOUT and len(agents) > 1 and "G" not in agents:
        return (
            "this is a capture layout, for a game of two teams; "
            f"a '{LAYOUT.pacman}' in place of one digit makes it playable, with Pac-Man there"
        ) + (f" (so does a '{mark}')" if map_file.board_header else "")
    return f"there is no Pac-Man; put '{mark}' where he starts"


def _check_pellets(map_file: MapFile, maze: Maze, tiles: list[Tile]) -> None:
    if not tiles:
        raise map_file.error(f"there is no pellet; add at least one '{map_file.format.pellet}'")
    cut_off = [tile for tile in tiles if not maze.pacman_can_reach(tile)]
    if cut_off:
        others = f" (or {len(cut_off) - 1} more)" if cut_off[1:] else ""
        cause = f"Pac-Man cannot reach this pellet{others}; open a way to it, or remove it"
        raise map_file.error(cause, cut_off[0], "a pellet")
