"""A maze being drawn. Unlike a map, it need not be playable."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from pacman.core import Area, Rng, Tile
from pacman.core.grid import COURSE_AREA, ROWS_ABOVE, ROWS_BELOW
from pacman.editor.maze.flood import finish, flood, grid_of
from pacman.files.map_file import LAYOUT, MAX_SIDE, MapFile
from pacman.rules.maze_generator import generate

EMPTY, WALL, DOOR, PELLET, POWER, PACMAN = "0", "1", "-", "7", "z", "p"
GHOSTS = "gbsic"
LEAST_SIDE = 3

_FROM_LAYOUT = str.maketrans(" %#.oPG1234", "0117zpggggg")
_FROM_COURSE = str.maketrans("23456", WALL * 5)


@dataclass(frozen=True)
class Draft:
    """Rows in the course format, with every wall as `WALL`, and without the margins."""

    rows: tuple[str, ...]
    margins: tuple[int, int] = (ROWS_ABOVE, ROWS_BELOW)  # the empty rows above and below

    @classmethod
    def blank(cls) -> "Draft":
        width, height = COURSE_AREA.width, COURSE_AREA.height
        inside = WALL + EMPTY * (width - 2) + WALL
        return cls((WALL * width, *[inside] * (height - 2), WALL * width))

    @classmethod
    def generated(cls, seed: int) -> "Draft":
        return cls(generate(Rng(seed)))

    @classmethod
    def of(cls, map_file: MapFile) -> "Draft":
        spelling = _FROM_LAYOUT if map_file.format is LAYOUT else _FROM_COURSE
        rows = [row.translate(spelling) for row in map_file.rows]
        filled = [y for y, row in enumerate(rows) if row.strip(EMPTY)] or [len(rows) // 2]
        # Empty rows beyond the course's margins stay in the draft, to be drawn on.
        above, below = min(filled[0], ROWS_ABOVE), min(len(rows) - 1 - filled[-1], ROWS_BELOW)
        return cls(tuple(rows[above : len(rows) - below]), (above, below))

    @property
    def area(self) -> Area:
        """The draft's area, in the coordinates that the game will use."""
        return Area(0, self.margins[0], len(self.rows[0]), len(self.rows))

    def at(self, tile: Tile) -> str:
        return self.rows[tile.y - self.margins[0]][tile.x]

    def tiles(self, characters: str) -> Iterator[Tile]:
        """Yield the tiles that hold one of `characters`."""
        pattern = re.compile(f"[{re.escape(characters)}]")
        for y, row in enumerate(self.rows, start=self.margins[0]):
            for found in pattern.finditer(row):
                yield Tile(found.start(), y)

    def outside(self, area: Area) -> str:
        """Return the characters that cropping to `area` would lose, but for the empty ones."""
        lost = [row[area.width :] for row in self.rows[: area.height]]
        return "".join([*lost, *self.rows[area.height :]]).replace(EMPTY, "")

    def mirror_of(self, tile: Tile) -> Tile:
        return Tile(self.area.width - 1 - tile.x, tile.y)

    def painted(self, changes: Mapping[Tile, str]) -> "Draft":
        area, rows = self.area, list(self.rows)
        for tile, character in changes.items():
            if area.holds(tile):
                x, y = tile.x, tile.y - area.top
                rows[y] = rows[y][:x] + character + rows[y][x + 1 :]
        return replace(self, rows=tuple(rows))

    def filled(self, start: Tile, character: str) -> "Draft":
        """Paint `start`, and every tile of its kind that is joined to it side by side."""
        old = self.at(start)
        others = "".join(set("".join(self.rows)) - {old})
        grid = grid_of(self.rows, others)
        finish(flood(grid, [(start.x, start.y - self.area.top)]))
        rows = (
            "".join(
                [
                    character if c == old and not missed else c
                    for c, missed in zip(row, marks, strict=True)
                ]
            )
            for row, marks in zip(self.rows, grid, strict=True)
        )
        return replace(self, rows=tuple(rows))

    def resized(self, columns: int, rows: int) -> "Draft":
        width, height = self.area.width + columns, self.area.height + rows
        too_small = (columns < 0 and width < LEAST_SIDE) or (rows < 0 and height < LEAST_SIDE)
        if too_small or max(width, height + sum(self.margins)) > MAX_SIDE:
            return self
        taller = [*self.rows, *[""] * rows][:height]
        return replace(self, rows=tuple(row.ljust(width, EMPTY)[:width] for row in taller))
