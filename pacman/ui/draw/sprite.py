import io
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame

from pacman.core import Colour
from pacman.ui.draw import fonts, lettering
from pacman.ui.draw.layout import Point, Size

NUDGES = sorted(product(range(-5, 6), repeat=2), key=lambda by: by[0] ** 2 + by[1] ** 2)


class Sprite(NamedTuple):
    """An image and its place in the window. `name` is its text, or what it is a picture of."""

    name: str
    image: pygame.Surface
    at: tuple[int, int]
    part: pygame.Rect | None = None

    @property
    def box(self) -> pygame.Rect:
        return pygame.Rect(self.at, (self.part or self.image.get_rect()).size)


@lru_cache(maxsize=256)
def label(text: str, colour: Colour, cell: int, x: int, y: int, align: float = 0) -> Sprite:
    """Draw text in the arcade lettering. `x` is at its left, middle or right: `align` 0, 0.5, 1."""
    image = lettering.render(text, colour, cell)
    if spare := image.get_height() - cell:  # font characters are taller than the lettering
        y -= spare // 2 + cell // 16
    return Sprite(text, image, (x - round(image.get_width() * align), y))


def font_label(text: str, colour: Colour, size: int, x: int, y: int, align: float = 0) -> Sprite:
    """Draw text as `label` does, but in an ordinary font."""
    image = fonts.render(text, colour, size)
    return Sprite(text, image, (x - round(image.get_width() * align), y))


def centred(name: str, image: pygame.Surface, centre: Point) -> Sprite:
    return Sprite(name, image, image.get_rect(center=centre).topleft)


def rounded_box(
    box: pygame.Rect, background: Colour, border: Colour | None, cell: int, opacity: int = 255
) -> Sprite:
    """The corners and the border are in proportion to text of `cell` pixels to a letter."""
    return Sprite("", _box_image(box.size, background, border, cell, opacity), box.topleft)


def paint(surface: pygame.Surface, sprites: list[Sprite]) -> None:
    for _, image, at, part in sprites:
        surface.blit(image, at, part)


def png_of(surface: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()


def clipped(sprites: Iterable[Sprite], room: pygame.Rect) -> Iterator[Sprite]:
    """Yield the part of each sprite that is in `room`."""
    for sprite in sprites:
        if part := sprite.box.clip(room):
            yield sprite._replace(at=part.topleft, part=part.move(-sprite.at[0], -sprite.at[1]))


def tag(text: str, colour: Colour, background: Colour, cell: int, centre: Point) -> Sprite:
    """Draw text on a background of its own, so that it can be read over anything."""
    return centred(text, _tag_image(text, colour, background, cell), centre)


def small_cell(unit: int) -> int:
    """Return the size of small print: half size, but never so small that a letter loses a dot."""
    return max(lettering.CELL, unit // 2)


def spread_out(
    tags: list[Sprite], taken: list[pygame.Rect], window: pygame.Rect
) -> Iterator[Sprite]:
    """Move each tag to the nearest place where it overlaps neither `taken` nor another tag."""
    for sprite in tags:
        home = sprite.box
        spots = (home.move(x * home.height, y * home.height).clamp(window) for x, y in NUDGES)
        box = next((spot for spot in spots if spot.collidelist(taken) < 0), home.clamp(window))
        taken.append(box)
        yield sprite._replace(at=box.topleft)


@lru_cache(maxsize=256)
def _tag_image(text: str, colour: Colour, background: Colour, cell: int) -> pygame.Surface:
    letters, margin = lettering.render(text, colour, cell), max(1, cell // lettering.CELL)
    image = pygame.Surface((letters.get_width() + 3 * margin, letters.get_height() + margin), 0, 32)
    image.fill(background)
    image.blit(letters, (2 * margin, margin))
    return image


@lru_cache(maxsize=16)
def _box_image(
    size: Size, background: Colour, border: Colour | None, cell: int, opacity: int
) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(surface, (*background, opacity), surface.get_rect(), border_radius=cell // 2)
    if border:
        pygame.draw.rect(surface, border, surface.get_rect(), max(1, cell // 6), cell // 2)
    return surface


@lru_cache(maxsize=2)
def dimmer(size: Size, opacity: int) -> Sprite:
    """Return a translucent black sprite that covers a window of this size."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((0, 0, 0, opacity))
    return Sprite("", surface, (0, 0))


@lru_cache(maxsize=1)
def black(size: Size) -> Sprite:
    return Sprite("", pygame.Surface(size, 0, 32), (0, 0))
