"""Turns a draft into the rows of a course map, where a wall's digit gives its shape."""

from pacman.core import Direction, Tile
from pacman.core.direction import DOWN, LEFT, RIGHT, UP
from pacman.editor.maze.draft import EMPTY, WALL, Draft

HORIZONTAL, VERTICAL = "1", "2"
CORNERS = {(UP, LEFT): "3", (UP, RIGHT): "4", (DOWN, LEFT): "5", (DOWN, RIGHT): "6"}


def course_rows(draft: Draft) -> list[str]:
    walls = set(draft.tiles(WALL))
    open_tiles = set(draft.area.tiles()) - walls
    shaped = draft.painted({tile: _wall_character(tile, walls, open_tiles) for tile in walls})
    above, below = ([EMPTY * draft.area.width] * rows for rows in draft.margins)
    return [*above, *shaped.rows, *below]


def _wall_character(tile: Tile, walls: set[Tile], open_tiles: set[Tile]) -> str:
    """Choose a wall's digit. Walls are outlines, so two join only where floor runs beside them."""

    def joins(way: Direction) -> bool:
        other = Tile(tile.x + way.dx, tile.y + way.dy)
        beside = (Tile(x + s * way.dy, y + s * way.dx) for x, y in (tile, other) for s in (-1, 1))
        return other in walls and not open_tiles.isdisjoint(beside)

    ways = set(filter(joins, Direction))
    if {LEFT, RIGHT} <= ways:
        return HORIZONTAL
    corner = next((digit for pair, digit in CORNERS.items() if set(pair) == ways), None)
    return corner or (VERTICAL if ways & {UP, DOWN} else HORIZONTAL)
