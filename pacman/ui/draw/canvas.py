import math
from itertools import pairwise

import pygame

from pacman.core import Colour

Point = tuple[float, float]


class Canvas:
    """A square from -1 to 1, drawn large and then shrunk so that edges are smooth."""

    OVERSAMPLE = 6

    def __init__(self, size: int, colour: Colour) -> None:
        self._size = size
        self._half = size * self.OVERSAMPLE / 2
        self._surface = pygame.Surface((size * self.OVERSAMPLE,) * 2, pygame.SRCALPHA)
        self._surface.fill((*colour, 0))  # transparent black would darken the edges

    def polygon(self, colour: Colour, points: list[Point]) -> None:
        pixels = [((x + 1) * self._half - 0.5, (y + 1) * self._half - 0.5) for x, y in points]
        pygame.draw.polygon(self._surface, colour, [(round(x), round(y)) for x, y in pixels])

    def oval(self, colour: Colour, x: float, y: float, width: float, height: float) -> None:
        self.polygon(colour, [(x + dx * width, y + dy * height) for dx, dy in arc(0, math.tau)])

    def stroke(self, colour: Colour, points: list[Point], width: float) -> None:
        """Draw a line with round ends through `points`."""
        for x, y in points:
            self.oval(colour, x, y, width / 2, width / 2)
        for (x, y), (to_x, to_y) in pairwise(points):
            scale = width / 2 / math.hypot(to_x - x, to_y - y)
            dx, dy = (y - to_y) * scale, (to_x - x) * scale
            sides = [(x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy)]
            self.polygon(colour, [*sides, (x - dx, y - dy)])

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._surface, (self._size, self._size))


def arc(start: float, end: float, steps: int = 64) -> list[Point]:
    angles = (start + (end - start) * step / steps for step in range(steps + 1))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]
