"""Draws the background and the beans, for both the game and the editor."""

import os
import random
from functools import lru_cache

import pygame

from pacman.core import Colour, Direction, Tile
from pacman.games.eatbean.points import HEIGHT, STEP, WIDTH, beside, ways_from
from pacman.ui.draw import art, palette
from pacman.ui.draw.canvas import Canvas
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite, rounded_box
from pacman.ui.draw.viewport import Box, Viewport

ACTOR, BEAN = 26, 13  # pixels across
HEDGE = (20, 78, 46)
LEAVES = (16, 66, 40), (26, 92, 52), (34, 106, 58)
# The path's layers, each a colour and a width.
PATH = ((12, 50, 32), 42), ((92, 176, 92), 38), ((26, 19, 18), 33)
BEAN_SKIN = (255, 222, 160)

Points = frozenset[Tile]
Runs = list[tuple[Tile, Tile]]  # the two ends of each straight run of points


def backdrop(viewport: Viewport, points: Points, picture: str | None) -> Sprite:
    """Return the background picture, or corridors along `points` if it cannot be shown."""
    image = picture and _scaled_picture(picture, viewport.scale)
    if image:
        return Sprite("picture", image, viewport.at(0, 0))
    return Sprite("corridors", _corridors(points, viewport.scale), viewport.at(0, 0))


def forget_picture() -> None:
    """Drop the cached picture, because its file may have changed since the last game."""
    _picture.cache_clear()
    _scaled_picture.cache_clear()


@lru_cache(maxsize=1)
def with_beans(viewport: Viewport, base: pygame.Surface, beans: Points) -> pygame.Surface:
    """Draw the beans into the backdrop, so that a frame's cost does not grow with them."""
    surface = base.copy()
    _stamp(surface, bean(viewport.pixels(BEAN)), sorted(beans), viewport.scale)
    return surface


@lru_cache(maxsize=2)
def thin_lines(viewport: Viewport, points: Points, colour: Colour, name: str) -> Sprite:
    surface, side = pygame.Surface(_size(viewport.scale), pygame.SRCALPHA), 2 * viewport.pixels(1)
    bends, runs = _outline(points)
    _draw_runs(surface, runs, colour, side, viewport.scale)
    _stamp(surface, art.pellet(2 * side, 1, colour), bends, viewport.scale)
    return Sprite(name, surface, viewport.at(0, 0))


def translucent_box(viewport: Viewport, box: Box) -> Sprite:
    """Return a background for text, through which the map can still be seen."""
    return rounded_box(viewport.rect(box), palette.BLACK, None, 2 * viewport.pixels(8), 185)


@lru_cache(maxsize=4)
def bean(size: int, skin: Colour = BEAN_SKIN) -> pygame.Surface:
    canvas = Canvas(size, skin)
    curve = [(-0.45, 0.42), (-0.36, 0.02), (-0.02, -0.32), (0.42, -0.42)]
    canvas.stroke((120, 70, 30), curve, 1.08)
    canvas.stroke(skin, curve, 0.88)
    canvas.stroke((255, 255, 240), [(-0.48, -0.06), (-0.1, -0.44)], 0.18)
    return canvas.finish()


@lru_cache(maxsize=1)
def _corridors(points: Points, scale: float) -> pygame.Surface:
    surface, viewport = _hedge(scale).copy(), Viewport(scale, 0, 0)
    bends, runs = _outline(points)
    for colour, width in PATH:
        side = 2 * viewport.pixels(width / 2)
        _stamp(surface, art.pellet(side, 1, colour), bends, scale)
        _draw_runs(surface, runs, colour, side, scale)
    return surface


@lru_cache(maxsize=2)
def _outline(points: Points) -> tuple[list[Tile], Runs]:
    """Return the ends of all the straight runs of points, and the runs."""
    runs = []
    for point in points:
        ways = ways_from(point, points)
        for way in (Direction.RIGHT, Direction.DOWN):
            if (way in ways or not ways) and way.opposite not in ways:
                end = point
                while beside(end, way) in points:
                    end = beside(end, way)
                runs.append((point, end))
    return sorted({end for run in runs for end in run}), runs


def _draw_runs(
    surface: pygame.Surface, runs: Runs, colour: Colour, side: int, scale: float
) -> None:
    viewport = Viewport(scale, 0, 0)
    for one, other in runs:
        (left, top), (right, bottom) = viewport.at(*one), viewport.at(*other)
        line = pygame.Rect(left, top, right - left, bottom - top)
        box = line.inflate(0, side) if one.y == other.y else line.inflate(side, 0)
        surface.fill(colour, box.clip(surface.get_rect()))


def _stamp(
    surface: pygame.Surface, image: pygame.Surface, points: list[Tile], scale: float
) -> None:
    centres = ((round(x * scale), round(y * scale)) for x, y in points)
    surface.blits([(image, image.get_rect(center=centre)) for centre in centres], False)


def _size(scale: float) -> Size:
    return Viewport(scale, 0, 0).rect((0, 0, WIDTH, HEIGHT)).size


@lru_cache(maxsize=1)
def _hedge(scale: float) -> pygame.Surface:
    viewport, rng = Viewport(scale, 0, 0), random.Random(0)
    surface = pygame.Surface(_size(scale), 0, 32)
    surface.fill(HEDGE)
    for colour, size in zip(LEAVES, (3 * STEP, 2 * STEP, STEP), strict=True):
        spots = [Tile(rng.randrange(WIDTH), rng.randrange(HEIGHT)) for _ in range(1200)]
        _stamp(surface, art.pellet(viewport.pixels(size), 1, colour), spots, scale)
    return surface


@lru_cache(maxsize=1)
def _scaled_picture(path: str, scale: float) -> pygame.Surface | None:
    picture = _picture(path)
    return picture and pygame.transform.smoothscale(picture, _size(scale))


@lru_cache(maxsize=1)
def _picture(path: str) -> pygame.Surface | None:
    """Load the picture at its own size. Twice the map's width or more means a denser one."""
    try:
        if not os.path.isfile(path):  # noqa: PTH113 (a log may name a pipe, or a name too long)
            return None
        image = pygame.image.load(path)
        width = image.get_width() if image.get_width() >= 2 * WIDTH else WIDTH
        surface = pygame.Surface((width, width * HEIGHT // WIDTH), 0, 32)
    except (pygame.error, OSError, ValueError, MemoryError):
        return None
    surface.blit(image, (0, 0))
    return surface
