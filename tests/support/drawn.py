"""Small mazes for tests: layout pictures that may also name ghosts, as b, s, i and c."""

import textwrap

TO_COURSE = str.maketrans("% .oPG", "107zpg")
ENERGIZERS = [(1, 6), (26, 6), (1, 26), (26, 26)]  # of the classic maze


def drawn(picture):
    return textwrap.dedent(picture).strip("\n").translate(TO_COURSE)


def corridor(row):
    """Its first character is tile (1, 1)."""
    wall = "%" * (len(row) + 2)
    return drawn(f"{wall}\n%{row}%\n{wall}")


def room(contents):
    """Open from (1, 1) to (19, 19), with a pellet at (19, 19)."""
    rows = [["%"] * 21, *(["%", *" " * 19, "%"] for _ in range(19)), ["%"] * 21]
    for (x, y), character in {(19, 19): ".", **contents}.items():
        rows[y][x] = character
    return drawn("\n".join(map("".join, rows)))
