"""Pac-Man, ghosts and pellets, drawn for any size."""

import math
from functools import lru_cache

import pygame

from pacman.core import Direction
from pacman.ui import palette
from pacman.ui.palette import Colour

MOUTH_HALF_ANGLE = math.radians(40)
GHOST_FEET = 3


class Canvas:
    """A square from -1 to 1, drawn large and then shrunk so that edges are smooth."""

    OVERSAMPLE = 6

    def __init__(self, size: int, colour: Colour) -> None:
        self._size = size
        self._half = size * self.OVERSAMPLE / 2
        self._surface = pygame.Surface((size * self.OVERSAMPLE,) * 2, pygame.SRCALPHA)
        self._surface.fill((*colour, 0))  # clear black would darken the edges

    def polygon(self, colour: Colour, points: list[tuple[float, float]]) -> None:
        pixels = [((x + 1) * self._half - 0.5, (y + 1) * self._half - 0.5) for x, y in points]
        pygame.draw.polygon(self._surface, colour, [(round(x), round(y)) for x, y in pixels])

    def oval(self, colour: Colour, x: float, y: float, width: float, height: float) -> None:
        self.polygon(colour, [(x + dx * width, y + dy * height) for dx, dy in _arc(0, math.tau)])

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._surface, (self._size, self._size))


def _arc(start: float, end: float, steps: int = 64) -> list[tuple[float, float]]:
    angles = (start + (end - start) * step / steps for step in range(steps + 1))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


@lru_cache(maxsize=32)
def pacman(size: int, mouth: Direction | None) -> pygame.Surface:
    """Open towards `mouth`, or closed."""
    canvas = Canvas(size, palette.YELLOW)
    if mouth is None:
        canvas.oval(palette.YELLOW, 0, 0, 1, 1)
    else:
        facing = math.atan2(mouth.dy, mouth.dx)
        body = _arc(facing + MOUTH_HALF_ANGLE, facing + math.tau - MOUTH_HALF_ANGLE)
        canvas.polygon(palette.YELLOW, [*body, (-0.25 * mouth.dx, -0.25 * mouth.dy)])
    return canvas.finish()


@lru_cache(maxsize=128)
def ghost(size: int, colour: Colour, looking: Direction | None, stride: int) -> pygame.Surface:
    """`stride`, 0 or 1, ripples the hem."""
    canvas = Canvas(size, colour)
    head = [(0.96 * x, 0.96 * y - 0.04) for x, y in _arc(math.pi, math.tau)]
    hem = [
        (
            0.96 * (1 - step / 30),
            0.84 + 0.16 * math.cos(math.pi * (GHOST_FEET * step / 30 + stride)),
        )
        for step in range(61)
    ]
    canvas.polygon(colour, head + hem)
    dx, dy = (looking.dx, looking.dy) if looking else (0, 0)
    for side in (-0.38, 0.38):
        x, y = side + 0.14 * dx, -0.18 + 0.14 * dy
        canvas.oval(palette.WHITE, x, y, 0.29, 0.36)
        canvas.oval(palette.PUPIL, x + 0.13 * dx, y + 0.19 * dy, 0.17, 0.18)
    return canvas.finish()


@lru_cache(maxsize=8)
def pellet(tile: int) -> pygame.Surface:
    """A whole tile, with the pellet in the middle."""
    canvas = Canvas(tile, palette.PELLET)
    radius = max(0.3, 1.2 / tile)  # never so small that it fades away
    canvas.oval(palette.PELLET, 0, 0, radius, radius)
    return canvas.finish()


@lru_cache(maxsize=32)
def sparks(size: int, spread: float) -> pygame.Surface:
    """A burst that grows and thins as `spread` goes from 0 to 1."""
    canvas = Canvas(size, palette.YELLOW)
    distance, radius = 0.25 + 0.65 * math.sqrt(spread), 0.13 - 0.1 * spread
    for x, y in _arc(0, math.tau, steps=10):
        canvas.oval(palette.YELLOW, x * distance, y * distance, radius, radius)
    return canvas.finish()
