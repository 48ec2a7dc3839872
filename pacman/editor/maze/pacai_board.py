"""Saving a draft as the pacai board that it was opened from."""

from math import dist

from pacman.core import Tile
from pacman.editor.maze.draft import EMPTY, PACMAN, PELLET, POWER, WALL, Draft
from pacman.files import board_file
from pacman.files.map_file import MapFile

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
