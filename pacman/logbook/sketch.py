"""Mazes as text."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from pacman.bus.events import GhostDecided
from pacman.core import Area, Direction, Maze, Tile

ARROWS = dict(zip(Direction, "^<v>", strict=True))
LEGEND = (
    "G is the ghost, and the arrow its choice. P is Pac-Man, T the target, and @ both at once.",
    "A mark outside the walls shown lies farther off that way.",
)

VIEW_WIDTH, VIEW_HEIGHT = 19, 9
WORDS_WIDTH = 56


def sketch(maze: Maze, marks: Mapping[Tile, str], view: Area) -> list[str]:
    """Marks beyond `view` go in a margin around it."""
    frame = Area(view.left - 2, view.top - 1, view.width + 4, view.height + 2)
    rows = [[" "] * frame.width for _ in range(frame.height)]

    def put(tile: Tile, mark: str) -> None:
        x, y = tile.x - frame.left, min(max(tile.y - frame.top, 0), frame.height - 1)
        rows[y][0 if x < 2 else -1 if x >= frame.width - 2 else x] = mark

    for tile in view.tiles():
        put(tile, "#" if tile in maze.walls else "-" if tile in maze.doors else " ")
    for tile, mark in marks.items():
        put(tile, mark)
    lines = ["".join(row) for row in rows]
    return [line for y, line in enumerate(lines) if line.strip() or 0 < y <= view.height]


def illustrated(words: str, decision: GhostDecided, pacman: Tile, maze: Maze) -> Iterator[str]:
    """The part of the maze around a decision, with `words` beside it."""
    marks = {}
    if beside := maze.neighbour(decision.tile, decision.chosen):
        marks[beside] = ARROWS[decision.chosen]
    if decision.target:
        marks[decision.target] = "T"
    marks[pacman] = "@" if pacman == decision.target else "P"
    marks[decision.tile] = "G"
    picture = sketch(maze, marks, _view_around(decision.tile, maze.area))
    for row, line in zip_longest(picture, _wrap(words), fillvalue=""):
        yield f"{row:{len(picture[0])}}  {line}".rstrip()


def _wrap(words: str) -> list[str]:
    """Never breaks a coordinate, or a ghost's id, across two lines."""
    glued = re.sub(r"(?<=\d), (?=-?\d)", ",\N{NO-BREAK SPACE}", words)
    lines = textwrap.wrap(glued, WORDS_WIDTH, break_on_hyphens=False)
    return [line.replace("\N{NO-BREAK SPACE}", " ") for line in lines]


def _view_around(tile: Tile, area: Area) -> Area:
    width, height = min(VIEW_WIDTH, area.width), min(VIEW_HEIGHT, area.height)
    left = min(max(tile.x - width // 2, area.left), area.left + area.width - width)
    top = min(max(tile.y - height // 2, area.top), area.top + area.height - height)
    return Area(left, top, width, height)
