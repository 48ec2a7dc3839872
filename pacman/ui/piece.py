from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame

from pacman.core import Colour
from pacman.ui import fonts, lettering

NUDGES = sorted(product(range(-5, 6), repeat=2), key=lambda by: by[0] ** 2 + by[1] ** 2)


class Piece(NamedTuple):
    """One image on the screen. `name` is its text, or what it is a picture of."""

    name: str
    image: pygame.Surface
    at: tuple[int, int]
    part: pygame.Rect | None = None

    @property
    def box(self) -> pygame.Rect:
        return pygame.Rect(self.at, (self.part or self.image.get_rect()).size)


def label(text: str, colour: Colour, cell: int, x: int, y: int, align: float = 0) -> Piece:
    """`align` says where `x` is in the text: 0 at its left, 0.5 in the middle, 1 at its right."""
    image = lettering.render(text, colour, cell)
    return Piece(text, image, (x - round(image.get_width() * align), y - _overhang(image, cell)))


def sentence(text: str, colour: Colour, size: int, x: int, y: int, align: float = 0) -> Piece:
    """As `label`, in an ordinary font."""
    image = fonts.prose(text, colour, size)
    return Piece(text, image, (x - round(image.get_width() * align), y))


def paint(surface: pygame.Surface, pieces: list[Piece]) -> None:
    for _, image, at, part in pieces:
        surface.blit(image, at, part)


def tag(text: str, ink: Colour, ground: Colour, cell: int, centre: tuple[int, int]) -> Piece:
    """Text on a plate, to be read over anything."""
    image = _plated(text, ink, ground, cell)
    return Piece(text, image, image.get_rect(center=centre).topleft)


def small_cell(unit: int) -> int:
    """For small print: half size, but never so small that a letter loses a dot."""
    return max(lettering.CELL, unit // 2)


def spread_out(tags: list[Piece], taken: list[pygame.Rect], window: pygame.Rect) -> Iterator[Piece]:
    """Each at the nearest spot where it hides neither what is `taken` nor another tag."""
    for piece in tags:
        home = piece.box
        spots = (home.move(x * home.height, y * home.height).clamp(window) for x, y in NUDGES)
        box = next((spot for spot in spots if spot.collidelist(taken) < 0), home.clamp(window))
        taken.append(box)
        yield piece._replace(at=box.topleft)


def _overhang(image: pygame.Surface, cell: int) -> int:
    """The lettering's last row is blank, so a font's text sits that much higher."""
    spare = image.get_height() - cell
    return spare // 2 + cell // 16 * bool(spare)


@lru_cache(maxsize=256)
def _plated(text: str, ink: Colour, ground: Colour, cell: int) -> pygame.Surface:
    words, border = lettering.render(text, ink, cell), max(1, cell // lettering.CELL)
    plate = pygame.Surface((words.get_width() + 3 * border, words.get_height() + border), 0, 32)
    plate.fill(ground)
    plate.blit(words, (2 * border, border))
    return plate
