"""Whether two actors touched at any moment of a frame, worked out exactly."""

from fractions import Fraction
from itertools import accumulate, pairwise, product

from pacman.core import UNITS_PER_TILE, Maze
from pacman.entities.actor import Actor

TOUCH_DISTANCE = UNITS_PER_TILE * 3 // 4

Point = tuple[Fraction, Fraction]


def touched(maze: Maze, one: Actor, other: Actor) -> bool:
    """Both must have moved this frame, even if by nothing."""
    reach = TOUCH_DISTANCE + one.speed + other.speed
    x_shifts = _shifts_within(reach, one.origin[0] - other.origin[0], maze.area.width)
    if not x_shifts:
        return False
    y_shifts = _shifts_within(reach, one.origin[1] - other.origin[1], maze.area.height)
    if not y_shifts:
        return False
    # Between these moments both go straight, so the gap between them changes in a straight line.
    moments = sorted({Fraction(0), Fraction(1), *_leg_ends(one), *_leg_ends(other)})
    places = [(_place_at(one, moment), _place_at(other, moment)) for moment in moments]
    for dx, dy in product(x_shifts, y_shifts):
        gaps = [(ax - bx + dx, ay - by + dy) for (ax, ay), (bx, by) in places]
        if any(_least_square(*stretch) < TOUCH_DISTANCE**2 for stretch in pairwise(gaps)):
            return True
    return False


def _shifts_within(reach: int, gap: int, tiles: int) -> list[int]:
    """A gap can also be measured through a tunnel, which shifts it by the maze's size."""
    size = tiles * UNITS_PER_TILE
    return [shift for shift in (0, size, -size) if abs(gap + shift) < reach]


def _leg_ends(actor: Actor) -> list[Fraction]:
    return [Fraction(end, actor.speed) for end in accumulate(length for _, length in actor.legs)]


def _place_at(actor: Actor, moment: Fraction) -> Point:
    x, y = map(Fraction, actor.origin)
    to_go = actor.speed * moment
    for direction, length in actor.legs:
        part = min(to_go, Fraction(length))
        x, y, to_go = x + direction.dx * part, y + direction.dy * part, to_go - part
    return x, y


def _least_square(start: Point, end: Point) -> Fraction:
    """The squared distance from (0, 0) to the nearest point of a line segment."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    along = Fraction(0)
    if dx or dy:
        along = max(along, min(Fraction(1), -(x * dx + y * dy) / (dx * dx + dy * dy)))
    return (x + along * dx) ** 2 + (y + along * dy) ** 2
