"""EatBean's maps. A map has no walls, only points to stand on, `STEP` pixels apart.

The map and its food are two files, and each is a list of points: 15:570-20:570-25:570-
"""

import os
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pacman.core import DIRECTIONS, Area, Direction, Tile
from pacman.core.search import Search
from pacman.files.problems import Report, place_in, shorten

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


EXPECTED = "expected points as x:y, with a dash after each: 15:570-20:570-"
ITEMS_SAMPLED = 500

# Separators include a word processor's dashes, and the BOM that joining two files leaves.
_BETWEEN = r"\s\-\u2010-\u2015,;\ufeff"
_NUMBER = r"([0-9]{1,9})(?:\.0*)?"
# Only y can be negative, because a minus before x looks like an empty item.
_ITEM = re.compile(
    rf"{_NUMBER}[^\S\n]*[:\uff1a][^\S\n]*(-?){_NUMBER}(?![^{_BETWEEN}])|[^{_BETWEEN}]+"
)
_POINT = re.compile(r"[0-9][^\S\n]*[:\uff1a][^\S\n]*[0-9]")


def looks_like_points(text: str) -> bool:
    """Tell whether most items are points, so that a title or one bad item does not matter."""
    items = [bool(item[1]) for item in islice(_ITEM.finditer(text), ITEMS_SAMPLED)]
    return 2 * sum(items) > len(items)


def format_points(points: Iterable[Tile]) -> str:
    return "".join(f"{x}:{y}-" for x, y in points)


class PointList:
    """The points of a text, in order. Repeats, and points off the window, are left out."""

    def __init__(self, text: str, report: Report) -> None:
        self.report, self._text = report, text
        self._offsets: dict[Tile, int] = {}
        for item in _ITEM.finditer(text, self._after_title()):
            if not item[1]:
                cause = f"found {shorten(item[0])!r}; {EXPECTED}"
                raise report.error(cause, place_in(text, item.start()))
            self._offsets.setdefault(Tile(int(item[1]), int(item[2] + item[3])), item.start())
        if outside := [point for point in self._offsets if not WINDOW.holds(point)]:
            self.warn(outside, f"is off the {WIDTH} by {HEIGHT} window, and is left out")
        self.points = tuple(filter(WINDOW.holds, self._offsets))

    def align(self) -> None:
        """Move stray points onto the grid that has the most points. A grid can have any offset."""
        grids = Counter(Tile(x % STEP, y % STEP) for x, y in self.points)
        if len(grids) < 2:
            return
        anchor = grids.most_common(1)[0][0]
        moved = {point: snapped(point, anchor) for point in self.points}
        strays = [point for point in self.points if moved[point] != point]
        x, y = moved[strays[0]]
        self.warn(strays, f"is not whole steps of {STEP} from the others, and is taken as {x}:{y}")
        for stray in strays:
            self._offsets.setdefault(moved[stray], self._offsets[stray])
        self.points = tuple(filter(WINDOW.holds, dict.fromkeys(moved.values())))

    def warn(self, points: Sequence[Tile], cause: str) -> None:
        self.report.warn(*self.cause_and_place(points, cause))

    def cause_and_place(self, points: Sequence[Tile], cause: str) -> tuple[str, str]:
        """Describe the first point and count the rest, because one mistake affects many points."""
        (x, y), more = points[0], len(points) - 1
        others = f" ({more} more like it)" if more else ""
        return f"{x}:{y} {cause}{others}", place_in(self._text, self._offsets[points[0]])

    def _after_title(self) -> int:
        first, _, rest = self._text.lstrip().partition("\n")
        if _POINT.search(first) or not any(map(str.isalpha, first)) or not _POINT.search(rest):
            return 0
        end = len(self._text) - len(rest)
        line = self._text.count("\n", 0, end)
        self.report.warn(f"{shorten(first)!r} is taken as a title, and skipped", f"line {line}")
        return end


def food_beside(map_path: Path) -> Path:
    """map.txt has food.txt, map2.txt has food2.txt, and cave.txt has cave-food.txt."""
    stem, swaps = re.subn(r"(?i)(?<![a-z])map(?![a-z])", "food", map_path.stem, count=1)
    name = f"{stem if swaps else f'{stem}-food'}{map_path.suffix}"
    if not os.path.lexists(map_path.parent / name):
        with suppress(OSError):  # files from Windows come in any letter case
            others = sorted(path.name for path in map_path.parent.iterdir())
            name = next((other for other in others if other.lower() == name.lower()), name)
    return map_path.parent / name


def refuse_food(path: Path) -> None:
    """Raise InputError if `path` is a map's food. The two files look alike, and get mixed up."""
    if "food" in path.stem.lower():
        with suppress(OSError):
            for other in sorted(path.parent.iterdir()):
                if other.suffix == path.suffix and _is_map_of(other, path):
                    cause = f"this is the food of {other.name}; name that map"
                    raise Report(str(path)).error(cause)


def _is_map_of(other: Path, food: Path) -> bool:
    names = (food.stem.lower().replace("food", "map", 1), food.stem.lower().removesuffix("-food"))
    if other.stem.lower() not in names:
        return False
    its_food = food_beside(other)  # where letter case does not count, its name may differ
    return its_food.exists() and its_food.samefile(food)
