"""Where the overlay's labels go, so that they cover nothing and seldom move."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import product
from math import hypot
from typing import NamedTuple

import pygame

from pacman.ui.draw.layout import Point

LOOKS_AHEAD = 6
STILL = ((0, 0),) * LOOKS_AHEAD
RETURN_FRAMES = 30  # a name that has moved aside stays there for at least this long
# The places to try, nearest first, in steps from a label's home.
REACH = 7
_SQUARE = sorted(product(range(-REACH, REACH + 1), repeat=2), key=lambda by: hypot(*by))
STEPS = [by for by in _SQUARE if hypot(*by) <= REACH]


class Moving(NamedTuple):
    box: pygame.Rect
    course: tuple[Point, ...] = STILL  # how far it will have moved, at each of the looks ahead


class _Place(NamedTuple):
    offset: Point  # from the label's home
    since: int  # a frame


class LabelPlaces:
    """Remembers each label's place. A label keeps its place until something else needs it."""

    def __init__(self) -> None:
        self._places: dict[Hashable, _Place] = {}

    def forget(self) -> None:
        self._places = {}

    def place(
        self,
        homes: Mapping[Hashable, Moving],
        obstacles: Sequence[Moving],
        room: pygame.Rect,
        frame: int,
    ) -> dict[Hashable, pygame.Rect]:
        """Give each label a box in `room`, near its home and clear of everything else.

        An earlier label has the first claim to its place. One that fits nowhere gets no box.
        """
        before, self._places = self._places, {}
        placed: dict[Hashable, Moving] = {}

        def put(key: Hashable, place: _Place) -> None:
            box, course = homes[key]
            placed[key] = Moving(box.move(place.offset).clamp(room), course)
            self._places[key] = place

        # Labels that can stay are settled first, so that one move does not set off others.
        taken = [each.box for each in obstacles]
        for key, home in homes.items():
            if (place := before.get(key)) and _first_free(home.box, [place.offset], taken, room):
                put(key, place)
                taken.append(placed[key].box)
        for key, home in homes.items():
            place = self._places.get(key)
            if place and not _may_return(home, place, frame):
                continue
            others = [*obstacles, *(each for other, each in placed.items() if other != key)]
            if place:
                free = _first_free(home.box, [(0, 0)], _in_the_way(home, others), room)
                put(key, _Place(free or place.offset, frame))
            elif offset := _best_offset(home, others, room):
                put(key, _Place(offset, frame))
        return {key: each.box for key, each in placed.items()}


def _may_return(home: Moving, place: _Place, frame: int) -> bool:
    moves_aside = home.course != STILL and place.offset != (0, 0)
    return moves_aside and abs(frame - place.since) >= RETURN_FRAMES


def _best_offset(home: Moving, others: list[Moving], room: pygame.Rect) -> Point | None:
    """Find a near place that will stay free, or else any place that is free now."""
    line, now = home.box.height, [each.box for each in others]
    for taken, step in (_in_the_way(home, others), line * 2 // 3), (now, line), (now, 3 * line):
        if offset := _first_free(home.box, ((x * step, y * step) for x, y in STEPS), taken, room):
            return offset
    return None


def _in_the_way(label: Moving, others: list[Moving]) -> list[pygame.Rect]:
    """Return the places at which the label would be hit, now or soon."""
    swept = []
    for other in others:
        last = other.box
        for (x, y), (own_x, own_y) in zip(other.course, label.course, strict=True):
            box = other.box.move(x - own_x, y - own_y)
            swept.append(box.union(last))
            last = box
    return swept


def _first_free(
    home: pygame.Rect, offsets: Iterable[Point], taken: list[pygame.Rect], room: pygame.Rect
) -> Point | None:
    for offset in offsets:
        box = home.move(offset).clamp(room)
        if box.collidelist(taken) < 0 and room.contains(box):
            return offset
    return None
