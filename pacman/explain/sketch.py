"""Drawing a maze as text."""

import math
import re
import textwrap
from collections.abc import Iterator, Mapping, Set
from functools import lru_cache
from itertools import zip_longest

from pacman.bus.events import GhostDecided
from pacman.core import Area, Direction, Maze, Tile

ARROWS = dict(zip(Direction, "^<v>", strict=True))
LEGEND = (
    "G is the ghost, and the arrow its choice. P is Pac-Man, T the target, and @ both at once.",
    "A mark outside the walls shown lies farther off that way.",
)

VIEW_WIDTH, VIEW_HEIGHT = 19, 9
WHOLE_WIDTH, WHOLE_HEIGHT = 72, 40  # a larger maze is drawn whole at a smaller scale
WORDS_WIDTH = 56  # beside a picture
PAGE_WIDTH = 88


def sketch(maze: Maze, marks: Mapping[Tile, str], view: Area) -> list[str]:
    """Draw the part of the maze in `view`. A mark outside that part goes in a margin."""
    across = slice(view.left - maze.area.left, view.left - maze.area.left + view.width)
    shown = _wall_rows(maze)[view.top - maze.area.top :][: view.height]
    margin = " " * view.width
    rows = [list(f"  {row}  ") for row in (margin, *(row[across] for row in shown), margin)]
    for tile, mark in marks.items():
        x, y = tile.x - view.left, min(max(tile.y - view.top + 1, 0), view.height + 1)
        rows[y][0 if x < 0 else -1 if x >= view.width else x + 2] = mark
    lines = ["".join(row) for row in rows]
    return [line for y, line in enumerate(lines) if line.strip() or 0 < y <= view.height]


def illustrated(words: str, decision: GhostDecided, pacman: Tile, maze: Maze) -> Iterator[str]:
    """Draw the part of the maze around a decision, with `words` beside it."""
    rows = sketch(maze, marks_of(decision, pacman, maze), _view_around(decision.tile, maze.area))
    for row, line in zip_longest(rows, wrap(words), fillvalue=""):
        yield f"{row:{len(rows[0])}}  {line}".rstrip()


def marks_of(decision: GhostDecided, pacman: Tile, maze: Maze) -> dict[Tile, str]:
    """The marks that `LEGEND` describes."""
    marks = {}
    if beside := maze.neighbour(decision.tile, decision.chosen):
        marks[beside] = ARROWS[decision.chosen]
    if decision.target:
        marks[decision.target] = "T"
    marks[pacman] = "@" if pacman == decision.target else "P"
    marks[decision.tile] = "G"
    return marks


def whole_maze(maze: Maze, marks: Mapping[Tile, str], starred: Set[Tile]) -> list[str]:
    """Draw all of a maze, with * on the `starred` tiles that have no mark."""
    area = maze.area
    across, down = math.ceil(area.width / WHOLE_WIDTH), math.ceil(area.height / WHOLE_HEIGHT)
    if across == down == 1:
        return [
            row.rstrip() for row in sketch(maze, {**dict.fromkeys(starred, "*"), **marks}, area)
        ]

    def block(tile: Tile) -> tuple[int, int]:
        x, y = area.nearest(tile)
        return (x - area.left) // across, (y - area.top) // down

    last_x, last_y = block(Tile(area.left + area.width, area.top + area.height))
    stars = set(map(block, starred))
    plain = {block(t) for t in maze.exits if maze.pacman_can_reach(t) and t not in starred}
    cells = dict.fromkeys(plain, ".") | {at: "+" if at in plain else "*" for at in stars}
    cells |= {block(tile): mark for tile, mark in marks.items() if mark not in ARROWS.values()}
    rows = ("".join(cells.get((x, y), "#") for x in range(last_x + 1)) for y in range(last_y + 1))
    scale = f"Each character is {across} by {down} tiles"
    key = ": * if all of its open tiles count, + if some do, . if none does" if starred else ""
    return [*(f"  {row}" for row in rows), "", f"{scale}{key}."]


@lru_cache(maxsize=1)
def _wall_rows(maze: Maze) -> list[str]:
    tiles = "".join(
        "#" if tile in maze.walls else "-" if tile in maze.doors else " "
        for tile in maze.area.tiles()
    )
    return [tiles[at : at + maze.area.width] for at in range(0, len(tiles), maze.area.width)]


def wrap(words: str, width: int = WORDS_WIDTH) -> list[str]:
    """Wrap text, without breaking a coordinate or a ghost's id across two lines."""
    unbreakable = re.sub(r"(?<=\d), (?=-?\d)", ",\N{NO-BREAK SPACE}", words)
    lines = textwrap.wrap(unbreakable, width, break_on_hyphens=False)
    return [line.replace("\N{NO-BREAK SPACE}", " ") for line in lines]


def _view_around(tile: Tile, area: Area) -> Area:
    width, height = min(VIEW_WIDTH, area.width), min(VIEW_HEIGHT, area.height)
    left = min(max(tile.x - width // 2, area.left), area.left + area.width - width)
    top = min(max(tile.y - height // 2, area.top), area.top + area.height - height)
    return Area(left, top, width, height)
