"""Whether two actors touched at any moment of a frame, worked out exactly."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Final

from pacman.core import UNITS_PER_TILE, Maze
from pacman.entities.actor import Actor, Leg

TOUCH_DISTANCE: Final = UNITS_PER_TILE * 3 // 4

Point = tuple[int, int]


def clearance(maze: Maze, one: Actor, others: Iterable[Actor]) -> int:
    """A lower bound on the distance that any of `others` must still close to touch `one`."""
    least = maze.width + maze.height + TOUCH_DISTANCE
    x, y, width, height = one.x, one.y, maze.width, maze.height
    for other in others:
        across, down = abs(x - other.x), abs(y - other.y)
        if 2 * across > width:  # the way through a tunnel is shorter
            across = width - across
        if 2 * down > height:
            down = height - down
        if across < least and down < least:
            least = across if across > down else down
    return least - TOUCH_DISTANCE


def touched(maze: Maze, one: Actor, other: Actor) -> bool:
    """Call it after both actors have moved in this frame."""
    reach = TOUCH_DISTANCE + one.speed + other.speed
    if (one.x - other.x + reach) % maze.width >= 2 * reach:
        return False
    if (one.y - other.y + reach) % maze.height >= 2 * reach:
        return False
    # Cut the frame into so many parts that every leg ends on a cut: then all numbers are whole.
    parts = (one.speed or 1) * (other.speed or 1)
    path, other_path = _Path(maze, one, parts), _Path(maze, other, parts)
    # Between these moments both go straight, so the gap between them changes in a straight line.
    moments = sorted({0, parts, *path.leg_ends, *other_path.leg_ends})
    places = [(path.place_at(moment), other_path.place_at(moment)) for moment in moments]
    for dx in _shifts_within(reach, path.x - other_path.x, maze.width):
        for dy in _shifts_within(reach, path.y - other_path.y, maze.height):
            gaps = [(ax - bx + dx * parts, ay - by + dy * parts) for (ax, ay), (bx, by) in places]
            for start, end in pairwise(gaps):
                if _comes_within(TOUCH_DISTANCE * parts, start, end):
                    return True
    return False


class _Path:
    """An actor's movement in this frame, from where the movement began."""

    def __init__(self, maze: Maze, actor: Actor, parts: int) -> None:
        straight_on: tuple[Leg, ...] = ((actor.heading, actor.speed),) if actor.heading else ()
        self._legs = straight_on if actor.legs is None else actor.legs
        self._speed, self._parts = actor.speed, parts
        self.leg_ends = []
        x, y, gone = actor.x, actor.y, 0
        for way, length in self._legs:
            x, y, gone = x - way.dx * length, y - way.dy * length, gone + length
            self.leg_ends.append(gone * parts // (actor.speed or 1))
        self.x = (x - maze.left) % maze.width + maze.left
        self.y = (y - maze.top) % maze.height + maze.top

    def place_at(self, moment: int) -> Point:
        x, y, to_go = self.x * self._parts, self.y * self._parts, self._speed * moment
        for way, length in self._legs:
            part = min(to_go, length * self._parts)
            x, y, to_go = x + way.dx * part, y + way.dy * part, to_go - part
        return x, y


def _shifts_within(reach: int, gap: int, size: int) -> list[int]:
    """A gap can also be measured through a tunnel, which shifts it by the maze's size."""
    return [shift for shift in (0, size, -size) if abs(gap + shift) < reach]


def _comes_within(distance: int, start: Point, end: Point) -> bool:
    """Whether any point of a line segment is less than that far from (0, 0)."""
    (x, y), (end_x, end_y) = start, end
    dx, dy, limit = end_x - x, end_y - y, distance * distance
    if x * dx + y * dy < 0 < end_x * dx + end_y * dy:  # the nearest point is between the ends
        return (x * dy - y * dx) ** 2 < limit * (dx * dx + dy * dy)
    return x * x + y * y < limit or end_x * end_x + end_y * end_y < limit
