"""Draws the game's characters as large strokes. In 7 by 7 dots, &, $ and % look alike."""

import math
from functools import lru_cache

import pygame

from pacman.core import Colour
from pacman.ui.draw import lettering
from pacman.ui.draw.canvas import Canvas, Point, arc

PEN = 0.17


def _curve(x: float, y: float, width: float, height: float, start: int, end: int) -> list[Point]:
    """Return part of an oval. `start` and `end` are degrees clockwise from the right."""
    points = arc(math.radians(start), math.radians(end), steps=20)
    return [(x + dx * width, y + dy * height) for dx, dy in points]


_STROKES: dict[str, list[list[Point]]] = {
    "<": [[(0.5, -0.55), (-0.55, 0), (0.5, 0.55)]],
    ">": [[(-0.5, -0.55), (0.55, 0), (-0.5, 0.55)]],
    "*": [[(0, 0), tip] for tip in _curve(0, 0, 0.62, 0.62, -90, 270)[:-1:4]],
    "&": [
        [
            (0.62, 0.72),
            *_curve(-0.1, -0.44, 0.29, 0.29, 145, 415),
            *_curve(-0.17, 0.34, 0.42, 0.39, 235, 35),
            (0.56, 0.02),
        ]
    ],
    "#": [
        [(-0.16, -0.7), (-0.38, 0.7)],
        [(0.38, -0.7), (0.16, 0.7)],
        [(-0.58, -0.26), (0.66, -0.26)],
        [(-0.66, 0.26), (0.58, 0.26)],
    ],
    "$": [
        _curve(0, -0.29, 0.46, 0.29, -25, -270),
        _curve(0, 0.29, 0.48, 0.29, -90, 155),
        [(0, -0.84), (0, 0.84)],
    ],
    "%": [
        [(0.5, -0.7), (-0.5, 0.7)],
        _curve(-0.44, -0.43, 0.24, 0.27, 0, 360),
        _curve(0.44, 0.43, 0.24, 0.27, 0, 360),
    ],
}


@lru_cache(maxsize=64)
def glyph(character: str, colour: Colour, side: int) -> pygame.Surface:
    if character not in _STROKES:  # the player has mistyped
        return lettering.render(character, colour, max(1, side * 2 // 3))
    canvas = Canvas(side, colour)
    for points in _STROKES[character]:
        canvas.stroke(colour, points, PEN)
    return canvas.finish()
