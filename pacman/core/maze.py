from collections.abc import Iterable, Mapping

from mypy_extensions import mypyc_attr

from pacman.core.direction import DIRECTIONS, Direction
from pacman.core.grid import HALF_TILE, UNITS_PER_TILE, Area, Tile
from pacman.core.search import Search

Exits = Mapping[Direction, Tile]  # each way out of a tile, and where it leads


def is_junction(exits: Exits) -> bool:
    """Whether a tile is more than a piece of straight corridor. Corners and dead ends are too."""
    return len(exits) != 2 or next(iter(exits)).opposite not in exits


@mypyc_attr(serializable=True)
class Maze:
    """The walls, the doors, and where each way leads. A maze never changes."""

    def __init__(
        self,
        area: Area,
        walls: Iterable[Tile],
        doors: Iterable[Tile],
        pacman_start: Tile,
        ghost_starts: Iterable[Tile],
        entrances: Iterable[Tile] = (),
        seen: "Maze | None" = None,
    ) -> None:
        """Pac-Man can get to the `entrances` by some means other than a corridor."""
        self.area = area
        self._seen = seen
        self.walls = frozenset(walls)
        self.doors = frozenset(doors)
        self.starts = frozenset([pacman_start, *ghost_starts])

        # The outer edges of the outer tiles, in position units.
        self.left = area.left * UNITS_PER_TILE - HALF_TILE
        self.top = area.top * UNITS_PER_TILE - HALF_TILE
        self.width, self.height = area.width * UNITS_PER_TILE, area.height * UNITS_PER_TILE
        self.right, self.bottom = self.left + self.width, self.top + self.height

        self.tiles = area.lookup_table()
        # Both tables have every tile that is not a wall.
        self.exits = {tile: self._exits_of(tile) for tile in self._open_tiles()}
        self.pacman_exits = self._exits_but_to(self.doors)
        self._depth = self._depths_from([pacman_start, *entrances])

    @property
    def seen(self) -> "Maze":
        """The part that is drawn. A tunnel may run on beyond it."""
        return self._seen or self

    def neighbour(self, tile: Tile, direction: Direction) -> Tile | None:
        """The next tile that way, through a tunnel if need be. None if either tile is a wall."""
        exits = self.exits.get(tile)
        return exits.get(direction) if exits else None

    def pacman_can_reach(self, tile: Tile) -> bool:
        return self._depth.get(tile) == 0

    def is_behind_a_door(self, tile: Tile) -> bool:
        return self._depth.get(tile, 0) > 0 and tile not in self.doors

    def leads_inward(self, tile: Tile, beside: Tile) -> bool:
        """Whether this step passes a door the wrong way: away from Pac-Man's part of the maze."""
        return bool(self.doors) and self._depth.get(beside, 0) > self._depth.get(tile, 0)

    def ghost_neighbours(self, tile: Tile) -> list[Tile]:
        """The tiles beside `tile` that no wall or door keeps a ghost from."""
        return [one for one in self.exits[tile].values() if not self.leads_inward(tile, one)]

    def mouths(self) -> list[Tile]:
        """The tiles from which a tunnel leads off the edge."""
        return [
            tile
            for tile, exits in self.exits.items()
            for way in exits
            if not self.area.holds(Tile(tile.x + way.dx, tile.y + way.dy))
        ]

    def _open_tiles(self) -> list[Tile]:
        left, top, width, height = self.area
        tiles = (
            row[x] for row in self.tiles[top : top + height] for x in range(left, left + width)
        )
        return [tile for tile in tiles if tile not in self.walls]

    def _exits_of(self, tile: Tile) -> Exits:
        x, y = tile
        return {
            way: beside
            for way in DIRECTIONS
            if (beside := self.tiles[y + way.dy][x + way.dx]) not in self.walls and beside != tile
        }

    def _exits_but_to(self, closed: frozenset[Tile]) -> dict[Tile, Exits]:
        exits = dict(self.exits)
        for tile in closed:
            for way, beside in self.exits[tile].items():
                exits[beside] = {w: t for w, t in exits[beside].items() if w is not way.opposite}
        return exits

    def _depths_from(self, firsts: list[Tile]) -> dict[Tile, int]:
        """For each tile, how often the way there from `firsts` must step on or off a door."""
        depths: dict[Tile, int] = {}
        # A maze being drawn may be all wall.
        starts = [tile for tile in firsts if tile in self.exits]
        depth = 0
        while starts:
            region = Search(starts, self._same_kind_beside).all_steps()
            depths.update(dict.fromkeys(region, depth))
            around = (beside for tile in region for beside in self.exits[tile].values())
            starts, depth = [tile for tile in around if tile not in depths], depth + 1
        return depths

    def _same_kind_beside(self, tile: Tile) -> list[Tile]:
        """The doors beside a door, or the other tiles beside any other tile."""
        is_door = tile in self.doors
        return [beside for beside in self.exits[tile].values() if (beside in self.doors) == is_door]
