"""Reads maps and boards into clean rows. The factories decide what a character means."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pacman.core import Tile
from pacman.files import board_file
from pacman.files.problems import InputError, Report, shorten

MAX_SIDE = 256
MAX_GHOSTS = 256
EXPECTED = "expected a map: rows of digits (the course format), or a maze drawn with % or # walls"


class MapFormat(NamedTuple):
    empty: str
    wall: str
    pellet: str
    pacman: str


COURSE = MapFormat(empty="0", wall="1", pellet="7", pacman="p")
LAYOUT = MapFormat(empty=" ", wall="%", pellet=".", pacman="P")

Legend = Mapping[MapFormat, str]  # the characters that stand for something, in each format


@dataclass(frozen=True)
class MapFile:
    format: MapFormat
    rows: tuple[str, ...]  # equally long, and of known characters only
    report: Report
    lines_above: int
    indent: int
    board_header: str = ""  # if the file is a pacai board; its rows are then a layout's

    def filled_tiles(self) -> Iterator[tuple[Tile, str]]:
        for y, row in enumerate(self.rows):
            for x, character in enumerate(row):
                if character != self.format.empty:
                    yield Tile(x, y), character

    def place(self, tile: Tile) -> str:
        """Say where a text editor shows this tile."""
        return f"line {self.lines_above + tile.y + 1}, column {self.indent + tile.x + 1}"

    def error(self, cause: str, tile: Tile | None = None) -> InputError:
        whole = f"lines {self.lines_above + 1} to {self.lines_above + len(self.rows)}"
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
    all_lines = text.split("\n")
    first, end = _find_maze(all_lines, spelling, report)
    lines = all_lines[first:end]
    indent = min(len(line) - len(line.lstrip()) for line in lines if line.strip())
    longest = max(range(first, end), key=lambda index: len(all_lines[index].rstrip()))
    width = len(all_lines[longest].rstrip()) - indent
    _check_is_a_maze(lines, width, spelling, report)

    rows = []
    for number, line in enumerate(lines, start=first + 1):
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
            short = f"the row has {len(row)} tiles, and line {longest + 1} has {width}"
            report.warn(f"{short}; filled with {'0' if in_margin else 'wall'}", f"line {number}")
        rows.append(row.ljust(width, map_format.empty if in_margin else map_format.wall))
    return MapFile(map_format, tuple(rows), report, first, indent, header)


def parse_rows(rows: Sequence[str], legend: Legend, report: Report) -> MapFile:
    """Parse a list of rows. Clean rows are taken as they are: cleaning twice could shift them."""
    if len({len(row) for row in rows}) == 1 and max(len(rows), len(rows[0])) <= MAX_SIDE:
        for map_format in (COURSE, LAYOUT):
            if set("".join(rows)) <= set(legend[map_format] + map_format.empty):
                return MapFile(map_format, tuple(rows), report, lines_above=0, indent=0)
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


def _find_maze(lines: list[str], spelling: Mapping[str, str], report: Report) -> tuple[int, int]:
    """Return the range of the maze's lines, without the blank lines and words around it."""
    written = [index for index, line in enumerate(lines) if line.strip()]
    widths = Counter(len(lines[index].rstrip()) for index in written)
    usual_width, peers = widths.most_common(1)[0] if widths else (0, 0)

    def is_words(line: str) -> bool:
        text = line.strip()
        strays = [character for character in text if character not in spelling]
        if len(strays) >= max(2, len(text) / 4):
            return True
        # "Big" and "P1" are all map characters, so shape and width must tell.
        odd_width = peers > 1 and not len(line.rstrip()) <= usual_width <= len(line)
        wordy = sum(map(str.isalpha, strays)) >= 2 or 2 * sum(map(str.isalpha, text)) >= len(text)
        return odd_width and wordy

    rows = [index for index in written if not is_words(lines[index])]
    if not rows:
        raise report.error(EXPECTED)
    for index in written:
        if not rows[0] <= index <= rows[-1]:
            words = shorten(lines[index].strip())
            report.warn(f"{words!r} is not part of the maze; skipped", f"line {index + 1}")
    return rows[0], rows[-1] + 1


def _check_is_a_maze(
    lines: list[str], width: int, spelling: Mapping[str, str], report: Report
) -> None:
    marks = "".join("".join(lines).split())
    if 2 * sum(mark in spelling for mark in marks) <= len(marks):
        raise report.error(EXPECTED)
    if max(width, len(lines)) > MAX_SIDE:
        size = f"{width} by {len(lines)} tiles"
        raise report.error(f"the map is {size}; the limit is {MAX_SIDE} by {MAX_SIDE}")
