"""Making an EatBean map by walking it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pacman.bus.view_updates import ViewUpdate
from pacman.core import Direction, Tile
from pacman.editor.history import UndoHistory
from pacman.games.eatbean.editor_commands import Gait
from pacman.games.eatbean.points import WINDOW, beside, snapped, touch

FIRST_SPOT = Tile(285, 570)
BEAN_GAP = 25  # pixels, when he sows
MAGNET = 15  # a jump that ends this near a path lands on it


class Trail(NamedTuple):
    points: tuple[Tile, ...] = ()  # the first is the hero's start
    beans: tuple[Tile, ...] = ()

    def with_point(self, point: Tile) -> "Trail":
        return self if point in self.points else self._replace(points=(*self.points, point))

    def with_bean(self, point: Tile) -> "Trail":
        return Trail(self.with_point(point).points, (*self.beans, point))

    def without(self, point: Tile) -> "Trail":
        """Beans beside it go too, unless they are on a path of their own."""
        points = tuple(other for other in self.points if other != point)
        beans = (bean for bean in self.beans if not touch(bean, point) or bean in points)
        return Trail(points, tuple(beans))


@dataclass(frozen=True, slots=True)
class TrailChanged(ViewUpdate):
    trail: Trail
    hero: Tile
    heading: Direction
    gait: Gait
    path: Path
    unsaved: bool
    can_undo: bool
    can_redo: bool


class TrailEditor:
    """A trail and its history: the receiver of trail commands."""

    def __init__(self, trail: Trail) -> None:
        self.trail = trail
        self.saved = trail
        self._hero = trail.points[0] if trail.points else FIRST_SPOT
        self._heading = Direction.RIGHT
        self._gait: Gait = "draw"
        self._history = UndoHistory[tuple[Trail, Tile]]()
        self._in_stroke = False  # a straight walk is undone as one

    @property
    def unsaved(self) -> bool:
        return self.trail != self.saved

    def state(self, path: Path) -> TrailChanged:
        pose = self._hero, self._heading
        history = self._history.can_undo, self._history.can_redo
        return TrailChanged(self.trail, *pose, self._gait, path, self.unsaved, *history)

    def walk(self, way: Direction, steps: int) -> None:
        self._in_stroke &= way is self._heading
        self._heading = way
        for _ in range(steps):
            if WINDOW.holds(ahead := beside(self._hero, way)):
                self._change_to(self._trodden(self._trodden(self.trail, self._hero), ahead))
                self._hero = ahead

    def jump(self, point: Tile) -> None:
        nearest = min(self.trail.points, key=point.distance2, default=None)
        if not nearest or nearest.distance2(point) > MAGNET**2:
            nearest = snapped(point, self._hero)
        if WINDOW.holds(nearest):
            self._hero, self._in_stroke = nearest, False

    def choose(self, gait: Gait) -> None:
        self._gait, self._in_stroke = gait, False

    def toggle_bean(self) -> None:
        """A bean that a file has put between points is taken from the nearest."""
        trail, hero = self.trail, self._hero
        others = tuple(bean for bean in trail.beans if snapped(bean, hero) != hero)
        self._edit(trail.with_bean(hero) if others == trail.beans else Trail(trail.points, others))

    def start_here(self) -> None:
        points = tuple(dict.fromkeys((self._hero, *self.trail.points)))
        self._edit(self.trail._replace(points=points))

    def undo(self) -> None:
        if self._history.can_undo:
            self.trail, self._hero = self._history.undo((self.trail, self._hero))
            self._in_stroke = False

    def redo(self) -> None:
        if self._history.can_redo:
            self.trail, self._hero = self._history.redo((self.trail, self._hero))
            self._in_stroke = False

    def _trodden(self, trail: Trail, point: Tile) -> Trail:
        if self._gait == "fly":
            return trail
        if self._gait == "erase":
            return trail.without(point)
        if self._gait == "sow" and all(point.distance2(b) >= BEAN_GAP**2 for b in trail.beans):
            return trail.with_bean(point)
        return trail.with_point(point)

    def _edit(self, trail: Trail) -> None:
        self._in_stroke = False
        self._change_to(trail)
        self._in_stroke = False

    def _change_to(self, trail: Trail) -> None:
        if trail != self.trail:
            if not self._in_stroke:
                self._history.remember((self.trail, self._hero))
            self.trail, self._in_stroke = trail, True
