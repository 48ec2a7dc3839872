"""The part of a pacai `.board` that comes before its layout: a JSON object, and a line `---`."""

import re

from pacman.files.problems import Report, place_in, shorten

PACMAN, GHOSTS = "0", "123456789"

_OBJECT = re.compile(r"^[ \t]*\{", re.MULTILINE)
_DASHES = re.compile(r"^[ \t]*-{3,}[ \t]*$\n?", re.MULTILINE)
_WALL_ROW = re.compile(r"^[ \t]*([%#0-9]{3,})[ \t]*$", re.MULTILINE)  # in any format
_GAME = re.compile(r'"class"\s*:\s*"pacai\.(?!pacman\.|core\.)(\w+)\.board\.')
_STRIP = re.compile(r'("strip"\s*:\s*)\w+')
_CELLS = re.compile(r"^[ \t]*%+,%+,", re.MULTILINE)  # a grid world has commas between its cells


def board_header(text: str) -> str:
    """Return all that is above a board's layout, or "" if the text is not a board."""
    start = _OBJECT.search(text)
    dashes = _DASHES.search(text, start.end()) if start else None
    if not dashes:
        return ""
    wall = _WALL_ROW.search(text)
    if wall and (wall.start() < dashes.end() or "%" not in wall[1]):  # a map, with notes
        return ""
    header = text[: dashes.end()]
    return "" if '"numlives"' in header.lower() else header


def check_board(header: str, layout: str, report: Report) -> None:
    """Refuse another game's board. The object is not parsed: pacai allows more than JSON does."""
    named = _GAME.search(header)
    if cells := _CELLS.search(layout):
        place = place_in(header + layout, len(header) + cells.start())
        raise report.error("this board is for another game, a grid world, and not Pac-Man", place)
    if named:
        cause = f"this board is for another game, '{shorten(named[1])}', and not Pac-Man"
        raise report.error(cause, place_in(header, named.start()))


def keeping_spaces(header: str) -> str:
    """Return the header with `"strip": false`. Without that, pacai strips each row's spaces."""
    if _STRIP.search(header):
        return _STRIP.sub(r"\1false", header)
    return _OBJECT.sub(r'\g<0>"strip": false,', header, count=1)
