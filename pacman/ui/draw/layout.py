"""Where things go in a window of any size."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from pacman.core import Area, Tile
from pacman.core.grid import COURSE_AREA, ROWS_ABOVE, ROWS_BELOW

Size = tuple[int, int]
Point = tuple[int, int]  # a pixel of the window

TILE = 16
COLUMNS, ROWS = COURSE_AREA.width, ROWS_ABOVE + COURSE_AREA.height + ROWS_BELOW
DEFAULT_SIZE = (COLUMNS * TILE, ROWS * TILE)


@dataclass(frozen=True)
class Layout:
    size: Size
    area: Area
    unit: int  # pixels to a letter; equal to `tile` on a maze of the course's size
    tile: int
    left: int  # of the maze
    top: int

    @cached_property
    def maze_box(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.area.width * self.tile, self.area.height * self.tile

    @cached_property
    def bottom(self) -> int:
        return self.top + self.area.height * self.tile

    @cached_property
    def margin(self) -> int:
        """The distance from the window's side to the score and the lives."""
        width = max(self.area.width * self.tile, COLUMNS * self.unit)
        return (self.size[0] - width) // 2 + self.unit

    def centre_of(self, x: float, y: float) -> tuple[int, int]:
        """Return the pixel at a position that is given in tiles."""
        return (
            self.left + round((x - self.area.left + 0.5) * self.tile),
            self.top + round((y - self.area.top + 0.5) * self.tile),
        )

    def tile_at(self, x: int, y: int) -> Tile:
        across, down = (x - self.left) // self.tile, (y - self.top) // self.tile
        return Tile(self.area.left + across, self.area.top + down)

    def box_of(self, tile: Tile) -> tuple[int, int, int, int]:
        across, down = tile[0] - self.area.left, tile[1] - self.area.top
        return self.left + across * self.tile, self.top + down * self.tile, self.tile, self.tile


def unit_of(size: Size) -> int:
    return max(1, min(size[0] // COLUMNS, size[1] // ROWS))


@lru_cache(maxsize=8)
def lay_out(size: Size, area: Area) -> Layout:
    width, height = size
    unit = unit_of(size)
    spare_height = height - (ROWS_ABOVE + ROWS_BELOW) * unit
    tile = max(1, min(width // area.width, spare_height // area.height, 3 * unit))
    left = (width - area.width * tile) // 2
    top = (spare_height - area.height * tile) // 2 + ROWS_ABOVE * unit
    return Layout(size, area, unit, tile, left, top)


def opening_size(area: Area, desktop: Size) -> Size:
    """Return 448 by 576, or more for a larger maze, as far as the desktop allows."""
    width = max(COLUMNS, area.width) * TILE
    height = max(ROWS, ROWS_ABOVE + area.height + ROWS_BELOW) * TILE
    fit = min(desktop[0] / width, desktop[1] / height)
    if fit >= 1:
        return width, height
    scale = 0.9 * fit  # leaves room for a title bar and a task bar
    return (
        round(max(width * scale, min(DEFAULT_SIZE[0], 0.9 * desktop[0]))),
        round(max(height * scale, min(DEFAULT_SIZE[1], 0.9 * desktop[1]))),
    )


def menu_cell(size: Size) -> int:
    return max(4, unit_of(size) * 3 // 4)


def font_size(size: Size) -> int:
    return max(10, unit_of(size) * 7 // 8)


def bar_height(size: Size) -> int:
    return 2 * menu_cell(size)
