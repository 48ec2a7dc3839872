from collections import deque
from collections.abc import Iterable

from pacman.core.direction import DIRECTIONS, Direction
from pacman.core.grid import Area, Corner, Tile


class Maze:
    """What never changes during a game: the walls, the doors, and where each way leads."""

    def __init__(
        self,
        area: Area,
        walls: Iterable[Tile],
        doors: Iterable[Tile],
        pacman_start: Tile,
        ghost_starts: Iterable[Tile],
    ) -> None:
        self.area = area
        self.walls = frozenset(walls)
        self.doors = frozenset(doors)
        self.starts = frozenset([pacman_start, *ghost_starts])
        wall_box = Area.around(self.walls) if self.walls else area
        self.corners = {corner: wall_box.corner(corner) for corner in Corner}
        # A rule set may set these, and other corners, before the game begins.
        self.no_up: set[Tile] = set()  # where a hunting ghost cannot turn up
        self.slow: frozenset[Tile] = frozenset()  # for ghosts
        self._depth = self._depths_from(pacman_start)

    def neighbour(self, tile: Tile, direction: Direction) -> Tile | None:
        """The next tile that way, through a tunnel if need be. None at a wall."""
        beside = self.area.wrap(tile.x + direction.dx, tile.y + direction.dy)
        return None if beside in self.walls or beside == tile else beside

    def pacman_may_go(self, tile: Tile, direction: Direction) -> bool:
        beside = self.neighbour(tile, direction)
        return beside is not None and beside not in self.doors

    def pacman_can_reach(self, tile: Tile) -> bool:
        return self._depth.get(tile) == 0

    def is_behind_a_door(self, tile: Tile) -> bool:
        return self._depth.get(tile, 0) > 0 and tile not in self.doors

    def leads_inward(self, tile: Tile, beside: Tile) -> bool:
        """Whether this step passes a door the wrong way: away from Pac-Man's part of the maze."""
        return self._depth.get(beside, 0) > self._depth.get(tile, 0)

    def _depths_from(self, start: Tile) -> dict[Tile, int]:
        """For each tile, how often the way there from `start` must step on or off a door."""
        depths: dict[Tile, int] = {}
        frontier = deque([(start, 0)])
        while frontier:
            tile, depth = frontier.popleft()
            if tile in depths:
                continue
            depths[tile] = depth
            for direction in DIRECTIONS:
                beside = self.neighbour(tile, direction)
                if beside is None or beside in depths:
                    continue
                if (beside in self.doors) == (tile in self.doors):
                    frontier.appendleft((beside, depth))
                else:
                    frontier.append((beside, depth + 1))
        return depths
