"""Which pixels differ between two pictures."""

import io
from collections.abc import Iterable
from pathlib import Path

import pygame

from pacman.ui.draw.sprite import Sprite

MARK = (255, 0, 0)
DIMMED = (70, 70, 70)


def load_picture(path: Path) -> pygame.Surface | None:
    try:
        return pygame.image.load(io.BytesIO(path.read_bytes()), "png")
    except (OSError, pygame.error):
        return None


class Difference:
    """Pictures of two sizes are compared from their top left corners, and never match."""

    def __init__(self, saved: pygame.Surface, actual: pygame.Surface, shades: int) -> None:
        self._actual, self._saved_size = actual, saved.get_size()
        plain = pygame.Surface(actual.get_size(), 0, actual)  # the file may have a palette
        plain.blit(saved, (0, 0))
        self._mask = pygame.mask.from_threshold(actual, (0, 0, 0), (shades + 1,) * 3, plain)
        self._mask.invert()

    def exceeds(self, pixels: int) -> bool:
        return self._saved_size != self._actual.get_size() or self._mask.count() > pixels

    def __str__(self) -> str:
        width, height = size = self._actual.get_size()
        if self._saved_size != size:
            saved_width, saved_height = self._saved_size
            return f"it is {width} by {height}, and the file is {saved_width} by {saved_height}"
        box = self._mask.to_surface(unsetcolor=(0, 0, 0, 0)).get_bounding_rect()
        where = f"x {box.left} to {box.right - 1}, y {box.top} to {box.bottom - 1}"
        return f"{self._mask.count()} of {width * height} pixels differ, within {where}"

    def names_among(self, sprites: Iterable[Sprite]) -> list[str]:
        """The names of the sprites that lie over a differing pixel, the topmost first."""
        names = [
            sprite.name
            for sprite in sprites
            if sprite.name and self._mask.overlap(pygame.Mask(sprite.box.size, True), sprite.at)
        ]
        return list(dict.fromkeys(reversed(names)))

    def picture(self) -> pygame.Surface:
        """The actual picture in dim grey, with the differing pixels in red."""
        picture = pygame.transform.grayscale(self._actual)
        picture.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return self._mask.to_surface(picture, setcolor=MARK, unsetcolor=None)
