import os
from math import dist
from pathlib import Path

from pacman.core import Direction, Tile
from pacman.core.direction import DOWN, LEFT, RIGHT, UP
from pacman.editor.files import DraftFiles, content_of
from pacman.editor.maze.draft import EMPTY, PACMAN, PELLET, POWER, WALL, Draft
from pacman.files import board_file
from pacman.files.config import looks_like_config
from pacman.files.map_file import COURSE, EXPECTED, Legend, MapFile, parse_map
from pacman.files.problems import Report
from pacman.files.text_file import read_text

HORIZONTAL, VERTICAL = "1", "2"
CORNERS = {(UP, LEFT): "3", (UP, RIGHT): "4", (DOWN, LEFT): "5", (DOWN, RIGHT): "6"}


class DraftFile(DraftFiles[Draft]):
    _board: MapFile | None = None  # if the file is a pacai board, which is then saved as one

    def read(self, legend: Legend) -> Draft | None:
        """Return the file's draft, or None if the file is missing or empty."""
        if not os.path.exists(self.path):  # noqa: PTH110
            return None
        content = content_of(self.path)
        if self.path.is_file() and not content:
            return None
        report, text = Report(str(self.path)), read_text(self.path, "a map")
        if looks_like_config(text):
            raise report.error(f"this is a config; {EXPECTED}")
        map_file = parse_map(text, legend, report)
        self.warnings, self._board = report.warnings, map_file if map_file.board_header else None
        if map_file.format is COURSE and not self.warnings:  # saving would lose a layout or notes
            self._replaceable[self.path] = content
        return Draft.of(map_file)

    def contents(self, draft: Draft) -> dict[Path, bytes]:
        as_board = board_text(draft, self._board) if self._board else None
        return {self.path: (as_board or "".join(f"{row}\n" for row in course_rows(draft))).encode()}


def course_rows(draft: Draft) -> list[str]:
    """Return the rows of a course map, where a wall's digit gives its shape."""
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


GHOST = "g"
SPELLING = {EMPTY: " ", WALL: "%", PELLET: ".", POWER: "o", PACMAN: board_file.PACMAN}


def board_text(draft: Draft, opened: MapFile) -> str | None:
    """Return None if a board cannot hold the draft."""
    tiles = "".join(draft.rows)
    if set(tiles) - {*SPELLING, GHOST} or tiles.count(GHOST) > len(board_file.GHOSTS):
        return None
    if not tiles.strip(EMPTY):  # blank lines would not open again
        return None
    numbers = _numbers(list(draft.tiles(GHOST)), opened)
    rows = [
        "".join(SPELLING.get(tile) or numbers[Tile(x, y)] for x, tile in enumerate(row))
        for y, row in enumerate(draft.rows, start=draft.area.top)
    ]
    header = opened.board_header
    if any(row != row.strip() for row in rows):
        header = board_file.keeping_spaces(header)
    return header + "".join(f"{row}\n" for row in rows)


def _numbers(ghosts: list[Tile], opened: MapFile) -> dict[Tile, str]:
    """Give each number to the ghost nearest to where it was, and new ghosts the lowest free ones.

    In a capture board, an agent's number is its team.
    """
    before = [
        (Tile(x, y), character)
        for y, row in enumerate(opened.written)
        for x, character in enumerate(row)
        if character in board_file.GHOSTS
    ]
    nearest = sorted(
        (dist(ghost, was), ghost, number) for ghost in ghosts for was, number in before
    )
    free = [(ghost, number) for ghost in ghosts for number in board_file.GHOSTS]
    numbers: dict[Tile, str] = {}
    for ghost, number in [pair[1:] for pair in nearest] + free:
        if ghost not in numbers and number not in numbers.values():
            numbers[ghost] = number
    return numbers
