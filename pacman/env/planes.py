"""The grid observation: a plane of 0s and 1s for each kind of thing."""

from functools import lru_cache

from mypy_extensions import mypyc_attr

from pacman.bots.view import MAZES_KEPT
from pacman.bus.maze_events import LevelStarted
from pacman.core import DIRECTIONS, Area, Maze, Tile
from pacman.rules.game import MazeGame
from pacman.rules.pictures import blue_ghosts_are_white
from pacman.rules.setup import Setup

PLANES = (
    "walls",
    "doors",
    "pellets",
    "power_pellets",
    "fruit",
    "pacman",
    "dangerous_ghosts",
    "edible_ghosts",
    "flashing_ghosts",
    "eyes",
    "heading_up",
    "heading_left",
    "heading_down",
    "heading_right",
)


def area_for(setup: Setup) -> Area:
    """An observation's shape cannot change, so it has room for the maze of any level."""
    areas = [board.maze.seen.area for board in setup.boards()]
    return areas[0]._replace(width=max(a.width for a in areas), height=max(a.height for a in areas))


@lru_cache(MAZES_KEPT)  # games share the result
def _lay_out(maze: Maze, height: int, width: int) -> tuple[dict[Tile, int], bytes]:
    """Each tile's cell within a plane, and the planes up to the pellets', which are empty.

    The maze is at the top left. If it is smaller than the planes, the rest is wall.
    """
    area, size = maze.seen.area, height * width
    seen = {tile: area.nearest(tile) for tile in maze.area.tiles()}
    cell_of = {tile: (y - area.top) * width + x - area.left for tile, (x, y) in seen.items()}
    walls, doors = bytearray([1]) * size, bytearray(size)
    for tile in maze.exits:
        walls[cell_of[tile]] = 0
    for tile in maze.doors:
        doors[cell_of[tile]] = 1
    return cell_of, bytes(walls + doors + bytearray(2 * size))


@mypyc_attr(serializable=True)
class Planes:
    """Keeps the walls and the pellets, and marks the actors and the fruit on a copy of them.

    The cells are a flat bytearray, because setting a cell is quicker there than in NumPy.
    """

    def __init__(self, area: Area) -> None:
        """`area` must be as wide and as high as any level's maze."""
        self.shape = (len(PLANES), area.height, area.width)
        start = {name: n * area.height * area.width for n, name in enumerate(PLANES)}
        self._start, self._size = start, len(PLANES) * area.height * area.width
        self._by_state: dict[str, int] = {
            **dict.fromkeys(("roaming", "waiting", "leaving"), start["dangerous_ghosts"]),
            "frightened": start["edible_ghosts"],
            "eyes": start["eyes"],
        }
        self._by_heading = {way: start[f"heading_{way}"] for way in DIRECTIONS}
        self._maze: Maze | None = None
        self._cells: dict[Tile, int] = {}
        self._background = bytearray()

    def start_level(self, level: LevelStarted) -> None:
        self._maze = level.maze
        self._cells, empty_maze = _lay_out(level.maze, self.shape[1], self.shape[2])
        self._background = cells = bytearray(empty_maze)
        ordinary, power = self._start["pellets"], self._start["power_pellets"]
        for tile in level.pellets:
            look = level.special_pellets.get(tile)
            cells[(power if look and look.power else ordinary) + self._cells[tile]] = 1

    def remove_pellet(self, tile: Tile) -> None:
        cell, start = self._cells[tile], self._start
        self._background[start["pellets"] + cell] = self._background[
            start["power_pellets"] + cell
        ] = 0

    def observe(self, game: MazeGame) -> bytearray:
        """Return a new copy of the cells."""
        cells, state, maze = self._background.ljust(self._size, b"\0"), game.state, self._maze
        assert maze, "a level has started"
        cell_of, by_state, by_heading = self._cells, self._by_state, self._by_heading
        cell = cell_of[state.pacman.tile(maze)]
        cells[self._start["pacman"] + cell] = 1
        cells[by_heading[state.pacman.facing] + cell] = 1
        for ghost in state.ghosts:
            cell = cell_of[ghost.tile(maze)]
            cells[by_state["frightened" if ghost.blue else ghost.state] + cell] = 1
            if ghost.heading:
                cells[by_heading[ghost.heading] + cell] = 1
            if ghost.blue and blue_ghosts_are_white(state, game.setup):
                cells[self._start["flashing_ghosts"] + cell] = 1
        if fruit := state.fruit:
            cells[self._start["fruit"] + cell_of[fruit.tile(maze)]] = 1
        return cells

    def plane_of(self, tile: Tile | None) -> bytearray:
        """One more plane, with only this tile marked."""
        cells = bytearray(self.shape[1] * self.shape[2])
        if tile:
            cells[self._cells[tile]] = 1
        return cells
