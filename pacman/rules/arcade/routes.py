"""The ways out of the house, and home again."""

from collections import deque
from collections.abc import Callable, Iterator

from pacman.core import DIRECTIONS, UNITS_PER_TILE, Direction, Maze, Tile
from pacman.core.grid import HALF_TILE
from pacman.entities import Ghost
from pacman.entities.ghost import Home, Route

# Up and down first, so that a ghost lines up with the door before it goes for it.
_FROM_THE_DOOR = (Direction.DOWN, Direction.UP, Direction.LEFT, Direction.RIGHT)


class WaysOut:
    """From each tile behind a door, the shortest way to Pac-Man's part of the maze.

    If `shifted`, each tile stands for the point half a tile to its right.
    """

    def __init__(self, maze: Maze, *, shifted: bool) -> None:
        self._maze = maze
        self._shifted = shifted
        self.onward: dict[Tile, tuple[Direction, Tile]] = {}  # the nearest to a door first
        beside_doors = (t for door in sorted(maze.doors) for _, t in _exits(maze, door, DIRECTIONS))
        frontier = deque(tile for tile in beside_doors if self._is_outside(tile))
        while frontier:
            tile = frontier.popleft()
            for way, beside in _exits(maze, tile, _FROM_THE_DOOR):
                if (
                    beside not in self.onward
                    and self._fits(beside)
                    and not self._is_outside(beside)
                ):
                    self.onward[beside] = way.opposite, tile
                    frontier.append(beside)

    def home_at(self, tile: Tile) -> Home:
        steps: list[Direction] = []
        while tile in self.onward:
            way, tile = self.onward[tile]
            steps += (way, way)
        return Home(tile, self._shifted, tuple(steps))

    def _under(self, tile: Tile) -> tuple[Tile | None, ...]:
        return (tile, self._maze.neighbour(tile, Direction.RIGHT)) if self._shifted else (tile,)

    def _fits(self, tile: Tile) -> bool:
        return None not in self._under(tile)

    def _is_outside(self, tile: Tile) -> bool:
        return all(under and self._maze.pacman_can_reach(under) for under in self._under(tile))


def assign_homes(maze: Maze, ghosts: tuple[Ghost, ...]) -> None:
    """A ghost that starts in the house revives at its start, and the others nearest the door."""
    plain, shifted = WaysOut(maze, shifted=False), WaysOut(maze, shifted=True)
    inside = [ghost for ghost in ghosts if maze.is_behind_a_door(ghost.start)]
    for ghost in inside:
        if ghost.shifted and ghost.start in shifted.onward:
            ghost.home = shifted.home_at(ghost.start)
        else:
            home = plain.home_at(ghost.start)
            ghost.home = home._replace(way_out=(Direction.LEFT,) * ghost.shifted + home.way_out)
    first_tile = next(filter(maze.is_behind_a_door, plain.onward), None)
    spare = plain.home_at(first_tile) if first_tile else None
    spare = min((g.home for g in inside), key=lambda home: len(home.way_out), default=spare)
    for ghost in ghosts:
        if not maze.is_behind_a_door(ghost.start):
            ghost.home = spare or Home(ghost.start, ghost.shifted)


def way_home(maze: Maze, ghost: Ghost) -> Route | None:
    """A shortest one, from the next centre. None only where a test has walled the ghost off."""
    home = ghost.home
    way_in = tuple(way.opposite for way in reversed(home.way_out))
    if ghost.errand == "leaving":
        return ghost.route + way_in
    last_steps: dict[Tile | None, Route] = {home.doorstep: (Direction.RIGHT,) * home.shifted}
    if home.shifted:
        last_steps[maze.neighbour(home.doorstep, Direction.RIGHT)] = (Direction.LEFT,)
    found = _shortest(maze, ghost.tile_ahead(maze), last_steps.__contains__)
    if found is None:
        return None
    steps, end = found
    short_of_centre = ghost.next_stop(HALF_TILE) != ghost.next_stop(UNITS_PER_TILE)
    first_step = (ghost.heading,) if ghost.heading and short_of_centre else ()
    return first_step + steps + last_steps[end] + way_in


def _shortest(
    maze: Maze, start: Tile, is_goal: Callable[[Tile], bool]
) -> tuple[Route, Tile] | None:
    """A search for each meal, since a table for each ghost would grow as tiles times ghosts."""
    came: dict[Tile, tuple[Direction, Tile] | None] = {start: None}
    frontier = deque([start])
    while frontier and not is_goal(frontier[0]):
        tile = frontier.popleft()
        for way, beside in _exits(maze, tile, DIRECTIONS):
            if beside not in came and not maze.leads_inward(tile, beside):
                came[beside] = way, tile
                frontier.append(beside)
    if not frontier:
        return None
    steps: list[Direction] = []
    tile = frontier[0]
    while last := came[tile]:
        steps += (last[0], last[0])
        tile = last[1]
    return tuple(reversed(steps)), frontier[0]


def _exits(maze: Maze, tile: Tile, ways: tuple[Direction, ...]) -> Iterator[tuple[Direction, Tile]]:
    return ((way, beside) for way in ways if (beside := maze.neighbour(tile, way)))
