from typing import NamedTuple

import pygame

from pacman.ui import lettering
from pacman.ui.palette import Colour


class Piece(NamedTuple):
    """One image on the screen. `name` is its text, or what it is a picture of."""

    name: str
    image: pygame.Surface
    at: tuple[int, int]
    part: pygame.Rect | None = None


def label(text: str, colour: Colour, cell: int, x: int, y: int, align: float = 0) -> Piece:
    """`align` says where `x` is in the text: 0 at its left, 0.5 in the middle, 1 at its right."""
    image = lettering.render(text, colour, cell)
    return Piece(text, image, (x - round(image.get_width() * align), y))
