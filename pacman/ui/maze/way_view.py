"""An escape or a route, in the maze: a line for Pac-Man's way, and each key where it is pressed."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

import pygame

from pacman.bus import LevelCleared, LifeLost
from pacman.bus.maze_events import MazeFrame
from pacman.bus.view_updates import WayOut
from pacman.core import Colour, Direction
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Layout
from pacman.ui.draw.sprite import Sprite, centred, spread_out
from pacman.ui.latest import Latest

SHOWN_BEFORE = 120  # frames before the escape begins
# In frames: how much of a route is drawn, how often afresh, and how late a player may be.
ROUTE_AHEAD, ROUTE_STEP, MOST_LATE = 150, 10, 300
SMOOTHING = 4  # a key is drawn this many times too large, and then shrunk
COLOURS = {  # of a key, and of its arrow
    "pressed": (palette.GREEN, palette.BLACK),
    "next": (palette.YELLOW, palette.BLACK),
    "later": (palette.BLACK, palette.WHITE),
}


def shown_way(latest: Latest) -> tuple[WayOut, int] | None:
    """The way that belongs on the present frame, if any, and the frame that he is at on it."""
    way = latest.of(WayOut, since=LifeLost)
    now = way and latest.of(MazeFrame)
    if not (way and now):
        return None
    if way.is_route:
        return _route_ahead(way, now) if latest.of(WayOut, since=LevelCleared) else None
    is_due = way.from_frame - SHOWN_BEFORE <= now.frame <= way.last_frame
    return (way, now.frame) if is_due and now.phase != "ready" else None


def _route_ahead(route: WayOut, now: MazeFrame) -> tuple[WayOut, int] | None:
    """A late player is shown the way from where he is, and one who has left it from its time."""
    due = max(0, now.frame - route.from_frame)
    near = range(max(0, due - MOST_LATE), min(len(route.places), due + ROUTE_AHEAD))
    on_it = (at for at in near if math.dist(route.places[at], now.pacman.pos) < 0.6)
    here = min(on_it, key=lambda at: abs(at - due), default=due)
    start = route.from_frame + (first := here - here % ROUTE_STEP)
    if len(places := route.places[first : first + ROUTE_AHEAD]) < 2:
        return None
    keys = tuple(key for key in route.keys if start < key[0] < start + len(places))
    return WayOut(start, places, keys), route.from_frame + here


def way_sprites(way: WayOut, now: int, layout: Layout) -> Iterator[Sprite]:
    yield _line(way, layout)
    yield from key_caps(way, now, _key_boxes(way, layout))


def key_caps(way: WayOut, now: int, boxes: Iterable[pygame.Rect]) -> Iterator[Sprite]:
    """Draw each key in its box. Those that have been pressed are green, and the next is yellow."""
    following = next((frame for frame, _ in way.keys if frame > now), None)
    for (frame, key), box in zip(way.keys, boxes, strict=True):
        state = "pressed" if frame <= now else "next" if frame == following else "later"
        yield Sprite(f"{state} key {key}", _cap_image(key, box.width, *COLOURS[state]), box.topleft)


@lru_cache(maxsize=1)
def _line(way: WayOut, layout: Layout) -> Sprite:
    image = pygame.Surface(layout.size, 0, 32)
    radius = max(1, layout.tile // 8)
    for start, end in pairwise(way.places):
        if abs(end[0] - start[0]) + abs(end[1] - start[1]) <= 2:  # not a jump across a tunnel
            ends = layout.centre_of(*start), layout.centre_of(*end)
            pygame.draw.line(image, palette.GREEN, *ends, 2 * radius)
    pygame.draw.circle(image, palette.GREEN, layout.centre_of(*way.places[-1]), 3 * radius)
    image.set_colorkey(palette.BLACK, pygame.RLEACCEL)
    return Sprite("way out", image, (0, 0))


@lru_cache(maxsize=1)
def _key_boxes(way: WayOut, layout: Layout) -> list[pygame.Rect]:
    """Place each key beside the way, so that neither hides the other."""
    side = max(layout.unit, layout.tile) * 5 // 4
    spots = [layout.centre_of(*place) for place in way.places]
    taken = [pygame.Rect(spot, (0, 0)).inflate(layout.tile, layout.tile) for spot in spots]
    caps = [
        centred("", pygame.Surface((side, side)), spots[frame - 1 - way.from_frame])
        for frame, _ in way.keys
    ]
    return [cap.box for cap in spread_out(caps, taken, pygame.Rect((0, 0), layout.size))]


@lru_cache(maxsize=16)
def _cap_image(key: Direction, side: int, face: Colour, ink: Colour) -> pygame.Surface:
    large, border = side * SMOOTHING, ink if face == palette.BLACK else face
    image = pygame.Surface((large, large), pygame.SRCALPHA)
    pygame.draw.rect(image, face, image.get_rect(), border_radius=large // 5)
    pygame.draw.rect(image, border, image.get_rect(), max(1, large // 14), large // 5)
    half = [(0.32, 0), (0.02, 0.27), (0.02, 0.09), (-0.28, 0.09)]  # along the arrow, and across it
    outline = [*half, *((along, -across) for along, across in reversed(half))]
    points = [
        ((0.5 + a * key.dx + b * key.dy) * large, (0.5 + a * key.dy + b * key.dx) * large)
        for a, b in outline
    ]
    pygame.draw.polygon(image, ink, points)
    return pygame.transform.smoothscale(image, (side, side))
