"""Reads maps and boards into clean rows. The factories decide what a character means."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from pacman.core import Tile
from pacman.files import board_file
from pacman.files.problems import InputError, Report, shorten

MAX_SIDE = 256
MAX_GHOSTS = 256
EXPECTED = "expected a map whose walls are 1 to 6 (the course format), or % or # (a layout)"


class MapFormat(NamedTuple):
    name: str
    empty: str
    wall: str
    pellet: str
    pacman: str


COURSE = MapFormat("course", empty="0", wall="1", pellet="7", pacman="p")
LAYOUT = MapFormat("layout", empty=" ", wall="%", pellet=".", pacman="P")

Legend = Mapping[MapFormat, str]  # the characters that stand for something, in each format


@dataclass(frozen=True)
class MapFile:
    format: MapFormat
    rows: tuple[str, ...]  # equally long, and of known characters only
    report: Report
    written: Sequence[str]  # the rows as the file spells them
    line_numbers: Sequence[int]  # of the rows
    indent: int = 0
    board_header: str = ""  # if the file is a pacai board; its rows are then a layout's

    def filled_tiles(self) -> Iterator[tuple[Tile, str]]:
        for y, row in enumerate(self.rows):
            for x, character in enumerate(row):
                if character != self.format.empty:
                    yield Tile(x, y), character

    def place(self, tile: Tile) -> str:
        """Say where a text editor shows this tile."""
        return f"line {self.line_numbers[tile.y]}, column {self.indent + tile.x + 1}"

    def error(self, cause: str, tile: Tile | None = None, meaning: str = "") -> InputError:
        """Also say how the file was read, since it may be in a notation that only looks like ours.

        `meaning` is what the character on `tile` stands for.
        """
        whole = f"lines {self.line_numbers[0]} to {self.line_numbers[-1]}"
        notation = "as a pacai board" if self.board_header else f"in the {self.format.name} format"
        cause += f". The maze was read from {whole} {notation}"
        if tile:
            cause += f", where {self.written[tile.y][tile.x]!r} is {meaning}"
        if first := self.report.warnings[:1]:  # the first warning is often the real cause
            cause += f". See also {first[0].removeprefix(self.report.source + ': ')}"
        return self.report.error(cause, self.place(tile) if tile else whole)


def parse_map(text: str, legend: Legend, report: Report) -> MapFile:
    header = board_file.board_header(text)
    map_format = LAYOUT if header else _detect_format(text, legend)
    spelling = _spelling(map_format, legend)
    if header:
        layout = text.removeprefix(header)
        board_file.check_board(header, layout, report)
        text = "\n" * header.count("\n") + layout  # so that each line keeps its number
        agents = {board_file.PACMAN: LAYOUT.pacman, **dict.fromkeys(board_file.GHOSTS, "G")}
        spelling = agents | spelling  # a mod may have taken 8 or 9
    lines = _find_maze(text, spelling, map_format.pacman, report, is_board=bool(header))
    indent = min(len(line) - len(line.lstrip()) for line in lines.values() if line.strip())
    longest = max(lines, key=lambda number: len(lines[number].rstrip()))
    width = len(lines[longest].rstrip()) - indent
    if header:  # pacai skips blank lines. A whole row of spaces is open tiles.
        lines = {n: line for n, line in lines.items() if line.strip() or len(line) >= width}
    if max(width, len(lines)) > MAX_SIDE:
        size = f"{width} by {len(lines)} tiles"
        raise report.error(f"the map is {size}; the limit is {MAX_SIDE} by {MAX_SIDE}")

    rows, written_rows = [], []
    for number, line in lines.items():
        # Only in a layout is a trailing space a tile.
        written = (line if map_format is LAYOUT else line.rstrip())[indent : indent + width]
        for column, character in enumerate(written, start=indent + 1):
            if character not in spelling:
                place = f"line {number}, column {column}"
                report.warn(f"{character!r} is not a map character; read as empty", place)
        row = "".join(spelling.get(character, map_format.empty) for character in written)
        # A wall in a course map's margin would move the maze's edge, and the ghosts' corners.
        in_margin = set(row) == {COURSE.empty}
        if len(row) < width:
            short = f"the row has {len(row)} tiles, and line {longest} has {width}"
            report.warn(f"{short}; filled with {'0' if in_margin else 'wall'}", f"line {number}")
        rows.append(row.ljust(width, map_format.empty if in_margin else map_format.wall))
        written_rows.append(written)
    return MapFile(map_format, tuple(rows), report, written_rows, list(lines), indent, header)


def parse_rows(rows: Sequence[str], legend: Legend, report: Report) -> MapFile:
    """Parse a list of rows. Clean rows are taken as they are: cleaning twice could shift them."""
    if len({len(row) for row in rows}) == 1 and max(len(rows), len(rows[0])) <= MAX_SIDE:
        for map_format in (COURSE, LAYOUT):
            if set("".join(rows)) <= set(legend[map_format] + map_format.empty):
                return MapFile(map_format, tuple(rows), report, rows, range(1, len(rows) + 1))
    return parse_map("\n".join(rows), legend, report)


def _spelling(map_format: MapFormat, legend: Legend) -> dict[str, str]:
    """Map each character that may be written, in either letter case, to its usual spelling."""
    known = legend[map_format] + map_format.empty
    return {c.swapcase(): c for c in known} | {c: c for c in known}


def _detect_format(text: str, legend: Legend) -> MapFormat:
    """Choose the format that explains more of the text, so that one stray `#` does not decide."""
    counts = Counter(text)

    def explained(map_format: MapFormat) -> int:
        return sum(counts[c] for c in _spelling(map_format, legend) if c != " ")

    has_layout_walls = counts["%"] or counts["#"]
    return LAYOUT if has_layout_walls and explained(LAYOUT) >= explained(COURSE) else COURSE


def _find_maze(
    text: str, spelling: Mapping[str, str], pacman: str, report: Report, *, is_board: bool
) -> dict[int, str]:
    """Return the maze's lines by their numbers, without the blank lines and words around it."""
    lines = dict(enumerate(text.split("\n"), start=1))
    written = [number for number, line in lines.items() if line.strip()]
    widths = Counter(len(lines[number].rstrip()) for number in written)
    usual_width, peers = widths.most_common(1)[0] if widths else (0, 0)

    def is_words(number: int) -> bool:
        line, text = lines[number], lines[number].strip()
        strays = [character for character in text if character not in spelling]
        if len(strays) >= max(2, len(text) / 4):
            return True
        # "Big" and "P1" are all map characters, so shape and width must tell.
        odd_width = peers > 1 and not len(line.rstrip()) <= usual_width <= len(line)
        wordy = sum(map(str.isalpha, strays)) >= 2 or 2 * sum(map(str.isalpha, text)) >= len(text)
        return odd_width and wordy

    def marks(numbers: Iterable[int]) -> str:
        return "".join("".join(lines[number] for number in numbers).split())

    def has_pacman(numbers: Iterable[int]) -> bool:
        return pacman in map(spelling.get, marks(numbers))

    def without_words_around(numbers: Iterable[int]) -> range:
        rows = [number for number in numbers if not is_words(number)]
        return range(rows[0], rows[-1] + 1) if rows else range(0)

    maze = without_words_around(written)
    # A blank line is a row that was left out, unless it sets off a banner or a second maze.
    runs = groupby(maze, key=lambda number: bool(lines[number].strip()))
    blocks = [list(run) for is_written, run in runs if is_written]
    if len(blocks) > 1 and not is_board:
        largest = max(blocks, key=lambda block: len(marks(block)))
        others = [number for block in blocks if block is not largest for number in block]
        if has_pacman(largest) and (has_pacman(others) or any(map(is_words, others))):
            maze = without_words_around(largest)
    # With no Pac-Man in it, the "maze" may be only the heading of a maze in another notation.
    grid = [] if has_pacman(maze) else [n for n in written if len(lines[n].rstrip()) == usual_width]
    if 2 * sum(mark in spelling for mark in marks(maze)) <= len(marks({*maze, *grid})):
        raise report.error(f"this is no map that pacman-bus knows; {EXPECTED}")
    for number in written:
        if number not in maze:
            words = shorten(lines[number].strip())
            report.warn(f"{words!r} is not part of the maze; skipped", f"line {number}")
    return {number: lines[number] for number in maze}
