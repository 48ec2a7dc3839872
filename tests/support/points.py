"""EatBean's maps, for tests."""

from itertools import pairwise

from pacman.core import Tile
from pacman.games.eatbean.points import format_points


def path(*corners):
    """Return the points of a walk through these corners."""
    points = [Tile(*corners[0])]
    for (x, y), (to_x, to_y) in pairwise(corners):
        steps = (abs(to_x - x) + abs(to_y - y)) // 5
        dx, dy = (to_x - x) // steps, (to_y - y) // steps
        points += (Tile(x + dx * step, y + dy * step) for step in range(1, steps + 1))
    return points


def write_map(write, points, beans):
    write("food.txt", format_points(beans))
    return write("map.txt", format_points(points))
