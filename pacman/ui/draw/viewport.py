"""Lets a view draw in its own coordinates, in a window of any size."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from pacman.core import Colour
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite, centred, label, rounded_box

Box = tuple[float, float, float, float]


class Viewport(NamedTuple):
    """A view's own coordinates, scaled to fit a window and centred in it."""

    scale: float
    left: int
    top: int

    @classmethod
    @lru_cache(maxsize=4)
    def fitted(cls, size: Size, window: Size) -> "Viewport":
        scale = max(0.01, min(window[0] / size[0], window[1] / size[1]))
        left, top = ((room - side * scale) / 2 for room, side in zip(window, size, strict=True))
        return cls(scale, round(left), round(top))

    def at(self, x: float, y: float) -> tuple[int, int]:
        return self.left + round(x * self.scale), self.top + round(y * self.scale)

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def rect(self, box: Box) -> pygame.Rect:
        (left, top), (right, bottom) = self.at(*box[:2]), self.at(box[0] + box[2], box[1] + box[3])
        return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))

    def from_pixel(self, pixel: tuple[int, int]) -> tuple[float, float]:
        return (pixel[0] - self.left) / self.scale, (pixel[1] - self.top) / self.scale

    def centred(self, name: str, image: pygame.Surface, x: float, y: float) -> Sprite:
        return centred(name, image, self.at(x, y))

    def label(
        self, text: str, colour: Colour, cell: float, x: float, y: float, align: float = 0.5
    ) -> Sprite:
        """Draw text in the arcade lettering, by default centred on `x`."""
        return label(text, colour, self.pixels(cell), *self.at(x, y), align)

    def rounded_box(self, box: Box, background: Colour, border: Colour | None = None) -> Sprite:
        return rounded_box(self.rect(box), background, border, self.pixels(12))

    def button(
        self, text: str, box: Box, *, highlighted: bool = False, cell: float = 12
    ) -> list[Sprite]:
        x, y = box[0] + box[2] / 2, box[1] + box[3] / 2 - cell * 7 / 16
        return [
            self.rounded_box(box, palette.WALL if highlighted else palette.BAR, palette.WALL),
            self.label(text, palette.WHITE, cell, x, y),
        ]


def size_on(desktop: Size, size: Size) -> Size:
    """Return `size`, shrunk if a window of that size would not fit on the desktop."""
    fit = min(1, *(0.9 * room / side for room, side in zip(desktop, size, strict=True)))
    return round(size[0] * fit), round(size[1] * fit)
