"""EatBean's geometry. A map has no walls, only points to stand on, `STEP` pixels apart."""

from collections.abc import Container, Iterable, Iterator

from pacman.core.direction import DIRECTIONS, Direction
from pacman.core.grid import Area, Tile
from pacman.core.search import Search

WIDTH, HEIGHT = 570, 720
WINDOW = Area(0, 0, WIDTH + 1, HEIGHT + 1)  # a point may lie on the window's edge
STEP = 5
REACH = 5  # two things touch within this many pixels, on both axes


def beside(point: Tile, way: Direction, steps: int = 1) -> Tile:
    return Tile(point.x + way.dx * STEP * steps, point.y + way.dy * STEP * steps)


def ways_from(point: Tile, points: Container[Tile]) -> list[Direction]:
    return [way for way in DIRECTIONS if beside(point, way) in points]


def touch(one: Tile, other: Tile) -> bool:
    return abs(one.x - other.x) <= REACH and abs(one.y - other.y) <= REACH


def snapped(point: Tile, anchor: Tile) -> Tile:
    """Return the nearest point that is a whole number of steps from `anchor`."""
    x, y = (at + round((to - at) / STEP) * STEP for to, at in zip(point, anchor, strict=True))
    return Tile(x, y)


def touching(spot: Tile, anchor: Tile) -> Iterator[Tile]:
    """Return the points that touch `spot` and are a whole number of steps from `anchor`."""
    x, y = snapped(spot, anchor)
    around = (Tile(x + dx, y + dy) for dy in (-STEP, 0, STEP) for dx in (-STEP, 0, STEP))
    return (point for point in around if touch(point, spot))


def beans_by_point(beans: Iterable[Tile], anchor: Tile) -> dict[Tile, list[Tile]]:
    """Return the beans that each point touches."""
    near: dict[Tile, list[Tile]] = {}
    for bean in beans:
        for point in touching(bean, anchor):
            near.setdefault(point, []).append(bean)
    return near


class Reachability:
    """What the hero can reach on a map. The map's first point is his start."""

    def __init__(self, points: tuple[Tile, ...], beans: tuple[Tile, ...]) -> None:
        start, on_map = points[0], frozenset(points)

        def neighbours(point: Tile) -> list[Tile]:
            return [near for way in DIRECTIONS if (near := beside(point, way)) in on_map]

        nearest_first = list(Search([start], neighbours))
        self.reached = reached = frozenset(nearest_first)
        self.cut_off = [point for point in points if point not in reached]
        self.unreachable_beans = [
            bean for bean in beans if reached.isdisjoint(touching(bean, start))
        ]
        # The monsters start on the point that is the longest walk from the hero.
        self.monster_start = next(
            (far for far in reversed(nearest_first) if not touch(far, start)), None
        )
