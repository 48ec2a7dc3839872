"""Random mazes, with tunnels, dead ends, open rooms and doors."""

import math
import random

from hypothesis import strategies as st

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def beside(rows, tile, direction):
    dx, dy = STEPS[direction]
    return (tile[0] + dx) % len(rows[0]), (tile[1] + dy) % len(rows)


def reachable(rows, start, closed="%-"):
    seen, frontier = {start}, [start]
    while frontier:
        tile = frontier.pop()
        for x, y in (beside(rows, tile, direction) for direction in STEPS):
            if (x, y) not in seen and rows[y][x] not in closed:
                seen.add((x, y))
                frontier.append((x, y))
    return seen


def random_maze(seed):
    """Rows of a layout. Its four corner tiles are walls, so it has no margin."""
    chance = random.Random(seed)
    width, height = chance.randint(5, 15), chance.randint(5, 11)
    walls = chance.choice([1, 4, 7])
    rows = [chance.choices(" %-", [10, walls, 0.5], k=width) for _ in range(height)]
    for y in (0, -1):
        rows[y][0] = rows[y][-1] = "%"
    x, y = chance.randrange(1, width - 2), chance.randrange(1, height - 1)
    rows[y][x : x + 2] = "P."
    for tile_x, tile_y in sorted(reachable(rows, (x, y))):
        if rows[tile_y][tile_x] == " " and chance.random() < 0.6:
            rows[tile_y][tile_x] = "."
    free = [(x, y) for y in range(height) for x in range(width) if rows[y][x] == " "]
    for x, y in chance.sample(free, min(len(free), chance.randint(0, 4))):
        rows[y][x] = "G"
    return ["".join(row) for row in rows]


def with_power_pellets(seed):
    """A random maze in which about one pellet in five is a power pellet."""
    chance = random.Random(seed)
    return [
        "".join("o" if tile == "." and chance.random() < 0.2 else tile for tile in row)
        for row in random_maze(seed)
    ]


def tiles_under(rows, pos):
    x, y = pos
    return {
        rows[row % len(rows)][column % len(rows[0])]
        for column in (math.floor(x), math.ceil(x))
        for row in (math.floor(y), math.ceil(y))
    }


def gaps(rows, one, other):
    sizes = len(rows[0]), len(rows)
    return [min(abs(a - b), n - abs(a - b)) for a, b, n in zip(one, other, sizes, strict=True)]


powered_mazes = st.integers(0, 10**6).map(with_power_pellets)
mazes = st.integers(0, 10**6).map(random_maze)
