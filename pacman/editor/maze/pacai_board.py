"""A draft as the layout of a pacai board."""

from pacman.editor.maze.draft import EMPTY, PACMAN, PELLET, POWER, WALL, Draft
from pacman.files import board_file

GHOST = "g"
SPELLING = {EMPTY: " ", WALL: "%", PELLET: ".", POWER: "o", PACMAN: board_file.PACMAN}


def board_rows(draft: Draft) -> list[str] | None:
    """Number the ghosts in reading order. Return None if a board cannot hold the draft."""
    tiles = "".join(draft.rows)
    if set(tiles) - {*SPELLING, GHOST} or tiles.count(GHOST) > len(board_file.GHOSTS):
        return None
    if not tiles.strip(EMPTY):  # blank lines would not open again
        return None
    numbers = iter(board_file.GHOSTS)
    return ["".join([SPELLING.get(tile) or next(numbers) for tile in row]) for row in draft.rows]
