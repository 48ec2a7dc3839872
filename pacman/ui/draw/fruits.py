"""The eight bonus prizes, drawn for any size."""

import math
from collections.abc import Callable
from functools import lru_cache

import pygame

from pacman.ui.draw.canvas import Canvas, arc
from pacman.ui.draw.palette import BLACK, CYAN, GREEN, LEAF, ORANGE, RED, STALK, WALL, WHITE, YELLOW


@lru_cache(maxsize=32)
def fruit(name: str, size: int) -> pygame.Surface:
    canvas = Canvas(size, BLACK)
    _DRAWINGS.get(name, _cherry)(canvas)  # a later version's log may name an unknown fruit
    return canvas.finish()


def _shine(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """Draw the highlight on a ball with this centre and radius."""
    curve = arc(math.radians(195), math.radians(240), steps=4)
    canvas.stroke(WHITE, [(x + 0.66 * radius * u, y + 0.66 * radius * v) for u, v in curve], 0.12)


def _cherry(canvas: Canvas) -> None:
    canvas.stroke(STALK, [(-0.42, 0), (-0.1, -0.45), (0.3, -0.72), (0.72, -0.84)], 0.13)
    canvas.stroke(STALK, [(0.38, 0.2), (0.42, -0.35), (0.72, -0.84)], 0.13)
    for x, y in ((-0.5, 0.28), (0.38, 0.52)):
        canvas.oval(BLACK, x, y, 0.52, 0.52)
        canvas.oval(RED, x, y, 0.45, 0.45)
        _shine(canvas, x, y, 0.42)


def _strawberry(canvas: Canvas) -> None:
    taper = [(0.8 * x * (1 - 0.42 * max(0, y)), 0.82 * y + 0.14) for x, y in arc(0, math.tau)]
    canvas.polygon(RED, taper)
    for y, xs in (
        (-0.1, (-0.5, 0.5)),
        (0.05, (-0.17, 0.17)),
        (0.34, (-0.36, 0, 0.36)),
        (0.64, (0,)),
    ):
        for x in xs:
            canvas.oval(WHITE, x, y, 0.06, 0.085)
    tips = [(-0.66, -0.66), (-0.3, -0.56), (-0.34, -0.26), (0, -0.46)]
    canvas.polygon(GREEN, [*tips, *((-x, y) for x, y in reversed(tips)), (0, -0.78)])
    canvas.stroke(GREEN, [(0, -0.7), (0.04, -0.92)], 0.14)


def _peach(canvas: Canvas) -> None:
    canvas.oval(ORANGE, 0, 0.2, 0.82, 0.76)
    canvas.stroke(STALK, [(0, -0.72), (0, -0.48), (0.22, -0.2), (0.3, 0.2), (0.2, 0.6)], 0.1)
    canvas.polygon(GREEN, [(0.02, -0.62), (0.24, -0.92), (0.78, -0.88), (0.48, -0.56)])
    _shine(canvas, 0, 0.2, 0.8)


def _apple(canvas: Canvas) -> None:
    canvas.stroke(STALK, [(0, -0.4), (0.04, -0.7), (0.2, -0.9)], 0.15)
    for side in (-1, 1):
        canvas.oval(RED, 0.32 * side, 0.04, 0.54, 0.62)
        canvas.oval(RED, 0.24 * side, 0.42, 0.46, 0.52)
    canvas.polygon(GREEN, [(0, -0.62), (-0.2, -0.9), (-0.6, -0.9), (-0.36, -0.64)])
    _shine(canvas, -0.1, 0.16, 0.75)


def _melon(canvas: Canvas) -> None:
    canvas.stroke(STALK, [(0, -0.6), (0, -0.86)], 0.14)
    canvas.stroke(STALK, [(-0.32, -0.82), (0.32, -0.92)], 0.14)
    for colour, width in ((GREEN, 0.82), (LEAF, 0.62), (GREEN, 0.45), (LEAF, 0.26), (GREEN, 0.1)):
        canvas.oval(colour, 0, 0.16, width, 0.8)


def _galaxian(canvas: Canvas) -> None:
    for side in (-1, 1):
        wing = [(0.1, 0.1), (0.68, -0.3), (0.72, -0.75), (0.95, -0.75), (0.95, 0.05), (0.25, 0.62)]
        canvas.polygon(WALL, [(side * x, y) for x, y in wing])
    canvas.polygon(YELLOW, [(-0.62, -0.28), (0.62, -0.28), (0.13, 0.3), (0, 0.98), (-0.13, 0.3)])
    canvas.polygon(RED, [(0, -0.92), (0.46, -0.3), (0, -0.08), (-0.46, -0.3)])


def _bell(canvas: Canvas) -> None:
    canvas.oval(YELLOW, 0, -0.8, 0.17, 0.15)
    dome = [(0.56 * x, 0.58 * y - 0.18) for x, y in arc(math.pi, math.tau)]
    canvas.polygon(YELLOW, [*dome, (0.62, 0.28), (0.86, 0.62), (-0.86, 0.62), (-0.62, 0.28)])
    canvas.oval(CYAN, 0, 0.66, 0.84, 0.17)
    canvas.oval(WHITE, 0.14, 0.76, 0.19, 0.19)
    _shine(canvas, 0, -0.14, 0.56)


def _key(canvas: Canvas) -> None:
    canvas.stroke(WHITE, [(-0.04, -0.2), (-0.04, 0.86)], 0.22)
    for y, reach in ((0.36, 0.3), (0.72, 0.38)):
        canvas.stroke(WHITE, [(0, y), (reach, y)], 0.18)
    canvas.oval(CYAN, -0.04, -0.52, 0.54, 0.45)
    canvas.oval(BLACK, -0.04, -0.6, 0.24, 0.14)


_DRAWINGS: dict[str, Callable[[Canvas], None]] = {
    draw.__name__.lstrip("_"): draw
    for draw in (_cherry, _strawberry, _peach, _apple, _melon, _galaxian, _bell, _key)
}
