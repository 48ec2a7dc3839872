"""Ground that has no walls: only points to stand on, in pixels, a step apart."""

from collections.abc import Container, Iterator

from pacman.core.direction import DIRECTIONS, Direction
from pacman.core.grid import Area, Tile

WIDTH, HEIGHT = 570, 720
WINDOW = Area(0, 0, WIDTH + 1, HEIGHT + 1)  # a point may lie on its edge
STEP = 5
REACH = 5  # things touch within this, on both axes


def beside(point: Tile, way: Direction, steps: int = 1) -> Tile:
    return Tile(point.x + way.dx * STEP * steps, point.y + way.dy * STEP * steps)


def ways_from(point: Tile, ground: Container[Tile]) -> list[Direction]:
    return [way for way in DIRECTIONS if beside(point, way) in ground]


def touch(one: Tile, other: Tile) -> bool:
    return abs(one.x - other.x) <= REACH and abs(one.y - other.y) <= REACH


def snapped(point: Tile, anchor: Tile) -> Tile:
    """The nearest point that is whole steps from `anchor`."""
    x, y = (at + round((to - at) / STEP) * STEP for to, at in zip(point, anchor, strict=True))
    return Tile(x, y)


def touching(spot: Tile, anchor: Tile) -> Iterator[Tile]:
    """Of the points that are whole steps from `anchor`, those that touch `spot`."""
    x, y = snapped(spot, anchor)
    around = (Tile(x + dx, y + dy) for dy in (-STEP, 0, STEP) for dx in (-STEP, 0, STEP))
    return (point for point in around if touch(point, spot))


def walk_from(start: Tile, ground: Container[Tile]) -> list[Tile]:
    """Every point that can be walked to, the nearest first."""
    found, seen = [start], {start}
    for here in found:
        for way in DIRECTIONS:
            if (point := beside(here, way)) in ground and point not in seen:
                seen.add(point)
                found.append(point)
    return found


class Survey:
    """What can be reached on a map, whose first point is the hero's start."""

    def __init__(self, points: tuple[Tile, ...], beans: tuple[Tile, ...]) -> None:
        start = points[0]
        walk = walk_from(start, frozenset(points))
        self.ground = frozenset(walk)
        self.cut_off = [point for point in points if point not in self.ground]
        self.lost_beans = [bean for bean in beans if self.ground.isdisjoint(touching(bean, start))]
        # The monsters start at the end of his longest walk.
        self.den = next((point for point in reversed(walk) if not touch(point, start)), None)
