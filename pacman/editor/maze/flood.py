"""Finds the tiles that are joined to a start, a whole run of a row at a time.

`Search` takes a tile at a time, which is too slow to follow the mouse on a large maze.
"""

from collections.abc import Generator, Iterable, Sequence
from typing import TypeVar

Result = TypeVar("Result")
# A job that can be spread over several pictures. It yields how much work it has just done, where
# drawing one tile is 1, and returns its result.
Job = Generator[int, None, Result]
RUN_WORK = 2

Grid = list[bytearray]  # by row and column: 1 for an open tile, and 0 for a closed one


def finish(job: Job[Result]) -> Result:
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: Result = end.value
            return result


def grid_of(rows: Sequence[str], closed: str) -> Grid:
    table = {ord(character): character not in closed for character in set("".join(rows))}
    return [bytearray(row.translate(table), "ascii") for row in rows]


def flood(grid: Grid, starts: Iterable[tuple[int, int]], *, wraps: bool = False) -> Job[None]:
    """Close every tile that `starts` lead to. With `wraps`, opposite edges are joined."""
    width, height = len(grid[0]), len(grid)
    waiting = list(starts)
    while waiting:
        x, y = waiting.pop()
        row = grid[y]
        if not row[x]:
            continue
        left, right = row.rfind(0, 0, x) + 1, row.find(0, x) % (width + 1)  # -1 becomes `width`
        row[left:right] = bytes(right - left)
        if wraps and (left == 0 or right == width):
            waiting.append((width - 1 if left == 0 else 0, y))
        for other in (y - 1, y + 1):
            if wraps or 0 <= other < height:
                beside = grid[other % height]
                x = beside.find(1, left, right)
                while x >= 0:
                    waiting.append((x, other % height))
                    x = beside.find(1, beside.find(0, x) % (width + 1), right)
        yield RUN_WORK
