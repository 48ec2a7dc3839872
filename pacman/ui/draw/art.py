"""Pac-Man, ghosts and pellets, drawn for any size."""

import math
from functools import lru_cache

import pygame

from pacman.core import Colour, Direction
from pacman.ui.draw import lettering, palette
from pacman.ui.draw.canvas import Canvas, arc

MOUTH_DEGREES = 40  # on each side of the direction that Pac-Man faces
CHOMP_DEGREES = (0, 24, 48, 24)  # the openings of a moving mouth, in turn
GHOST_FEET = 3
RIPPLE = 0.16  # the height of the waves in a ghost's hem


@lru_cache(maxsize=64)
def pacman(size: int, mouth: Direction | None, degrees: int = MOUTH_DEGREES) -> pygame.Surface:
    """Draw Pac-Man, open towards `mouth`, or closed if it is None. At 180 degrees he vanishes."""
    canvas = Canvas(size, palette.YELLOW)
    if mouth is None or not degrees:
        canvas.oval(palette.YELLOW, 0, 0, 1, 1)
    else:
        facing, opening = math.atan2(mouth.dy, mouth.dx), math.radians(degrees)
        body = arc(facing + opening, facing + math.tau - opening)
        canvas.polygon(palette.YELLOW, [*body, (-0.25 * mouth.dx, -0.25 * mouth.dy)])
    return canvas.finish()


@lru_cache(maxsize=128)
def ghost(
    size: int, colour: Colour, looking: Direction | None, stride: int, letter: str = ""
) -> pygame.Surface:
    """Draw a ghost. `stride`, 0 or 1, moves its hem. A `letter` identifies it without colour."""
    canvas = _ghost_body(size, colour, stride, ripple=0.04 if letter else RIPPLE)
    _draw_eyes(canvas, looking, raised=bool(letter))
    image = canvas.finish()
    if letter:
        mark = lettering.render(letter, palette.BLACK, max(lettering.CELL, size // 3))
        image.blit(mark, mark.get_rect(center=(size // 2 + size // 24, size * 17 // 24)))
    return image


@lru_cache(maxsize=16)
def blue_ghost(size: int, stride: int, *, flashing: bool) -> pygame.Surface:
    body, face = (palette.WHITE, palette.RED) if flashing else (palette.BLUE_GHOST, palette.PELLET)
    canvas = _ghost_body(size, body, stride)
    for side in (-0.32, 0.32):
        canvas.oval(face, side, -0.2, 0.16, 0.18)
    canvas.stroke(face, [(0.21 * n, 0.26 if n % 2 == 0 else 0.44) for n in range(-3, 4)], 0.12)
    return canvas.finish()


@lru_cache(maxsize=16)
def eyes(size: int, looking: Direction | None) -> pygame.Surface:
    canvas = Canvas(size, palette.WHITE)
    _draw_eyes(canvas, looking)
    return canvas.finish()


@lru_cache(maxsize=64)
def pellet(tile: int, radius: float = 0.3, colour: Colour = palette.PELLET) -> pygame.Surface:
    """Draw a pellet in the middle of an image the size of a tile."""
    canvas = Canvas(tile, colour)
    radius = max(radius, 1.2 / tile)  # a smaller pellet would be invisible
    canvas.oval(colour, 0, 0, radius, radius)
    return canvas.finish()


@lru_cache(maxsize=64)
def sparks(size: int, spread: float, colour: Colour = palette.YELLOW) -> pygame.Surface:
    """Draw a burst, which grows and thins as `spread` goes from 0 to 1."""
    image, half = pygame.Surface((size, size), pygame.SRCALPHA), size / 2
    distance, radius = 0.25 + 0.65 * math.sqrt(spread), 0.13 - 0.1 * spread
    spark = pellet(max(2, round(radius * size)), 1, colour)
    for x, y in arc(0, math.tau, steps=10):
        centre = round(half * (1 + x * distance)), round(half * (1 + y * distance))
        image.blit(spark, spark.get_rect(center=centre))
    return image


def _ghost_body(size: int, colour: Colour, stride: int, ripple: float = RIPPLE) -> Canvas:
    canvas = Canvas(size, colour)
    head = [(0.96 * x, 0.96 * y - 0.04) for x, y in arc(math.pi, math.tau)]
    waves = (math.cos(math.pi * (GHOST_FEET * step / 30 + stride)) for step in range(61))
    hem = [(0.96 * (1 - step / 30), 1 - ripple + ripple * wave) for step, wave in enumerate(waves)]
    canvas.polygon(colour, head + hem)
    return canvas


def _draw_eyes(canvas: Canvas, looking: Direction | None, *, raised: bool = False) -> None:
    dx, dy = (looking.dx, looking.dy) if looking else (0, 0)
    for side in (-0.38, 0.38):
        x, y = side + 0.14 * dx, -0.18 - 0.16 * raised + 0.14 * dy
        canvas.oval(palette.WHITE, x, y, 0.29, 0.36)
        canvas.oval(palette.PUPIL, x + 0.13 * dx, y + 0.19 * dy, 0.17, 0.18)
