"""A maze being drawn. Unlike a map, it need not be playable."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from pacman.core import Area, Tile
from pacman.settings.map_file import LAYOUT, MAX_SIDE, MapFile

EMPTY, WALL, DOOR, PELLET, POWER, PACMAN = "0", "1", "-", "7", "z", "p"
GHOSTS = "gbsic"
LEAST_SIDE = 3

_FROM_LAYOUT = str.maketrans(" %#.oPG1234", "0117zpggggg")
_FROM_COURSE = str.maketrans("23456", WALL * 5)


@dataclass(frozen=True)
class Draft:
    """Rows in the course format, with every wall as `WALL`, and without the margins."""

    rows: tuple[str, ...]
    margins: tuple[int, int, int, int] = (0, 3, 0, 2)  # left, top, right, bottom

    @classmethod
    def blank(cls, width: int = 28, height: int = 31) -> "Draft":
        inside = WALL + EMPTY * (width - 2) + WALL
        return cls((WALL * width, *[inside] * (height - 2), WALL * width))

    @classmethod
    def of(cls, map_file: MapFile) -> "Draft":
        spelling = _FROM_LAYOUT if map_file.format is LAYOUT else _FROM_COURSE
        rows = [row.translate(spelling) for row in map_file.rows]
        whole = Area(0, 0, len(rows[0]), len(rows))
        filled = [tile for tile, _ in map_file.filled_tiles()]
        left, top, width, height = Area.around(filled) if filled else whole
        margins = left, top, whole.width - left - width, whole.height - top - height
        return cls(tuple(row[left : left + width] for row in rows[top : top + height]), margins)

    @property
    def area(self) -> Area:
        """In the coordinates that the game will use."""
        return Area(*self.margins[:2], len(self.rows[0]), len(self.rows))

    def at(self, tile: Tile) -> str:
        return self.rows[tile.y - self.margins[1]][tile.x - self.margins[0]]

    def tiles(self, characters: str | None = None) -> Iterator[Tile]:
        """Those with one of these characters, or else with any but `EMPTY`."""
        for y, row in enumerate(self.rows, start=self.margins[1]):
            for x, character in enumerate(row, start=self.margins[0]):
                if character in characters if characters else character != EMPTY:
                    yield Tile(x, y)

    def mirror_of(self, tile: Tile) -> Tile:
        return Tile(2 * self.area.left + self.area.width - 1 - tile.x, tile.y)

    def painted(self, changes: Mapping[Tile, str]) -> "Draft":
        area, rows = self.area, list(self.rows)
        for tile, character in changes.items():
            if area.holds(tile):
                x, y = tile.x - area.left, tile.y - area.top
                rows[y] = rows[y][:x] + character + rows[y][x + 1 :]
        return replace(self, rows=tuple(rows))

    def resized(self, columns: int, rows: int) -> "Draft":
        left, top, right, bottom = self.margins
        width, height = self.area.width + columns, self.area.height + rows
        too_small = (columns < 0 and width < LEAST_SIDE) or (rows < 0 and height < LEAST_SIDE)
        if too_small or max(left + width + right, top + height + bottom) > MAX_SIDE:
            return self
        taller = [*self.rows, *[""] * rows][:height]
        return replace(self, rows=tuple(row.ljust(width, EMPTY)[:width] for row in taller))
