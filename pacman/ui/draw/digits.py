"""Numbers as seven-segment pictures, all of one width."""

from functools import lru_cache

import pygame

from pacman.core import Colour
from pacman.ui.draw import palette

OVERSAMPLE = 4

# Each segment's two ends, in a digit 1 wide and 2 high.
_SEGMENTS = {
    "a": (0, 0, 1, 0),
    "b": (1, 0, 1, 1),
    "c": (1, 1, 1, 2),
    "d": (0, 2, 1, 2),
    "e": (0, 1, 0, 2),
    "f": (0, 0, 0, 1),
    "g": (0, 1, 1, 1),
}
_LIT = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")


def last_digits(number: int, places: int) -> str:
    return f"{number % 10**places:0{places}}"


@lru_cache(maxsize=16)
def readout(digits: str, height: int, lit_colour: Colour) -> pygame.Surface:
    unit = height * OVERSAMPLE / 2.8
    surface = pygame.Surface((round((1.65 * len(digits) + 0.15) * unit), round(2.8 * unit)), 0, 32)
    for place, digit in enumerate(digits):
        for name, ends in _SEGMENTS.items():
            colour = lit_colour if name in _LIT[int(digit)] else palette.dimmed(lit_colour, 0.14)
            outline = [((x + 0.4 + 1.65 * place) * unit, (y + 0.4) * unit) for x, y in _bar(*ends)]
            pygame.draw.polygon(surface, colour, outline)
    width = max(1, surface.get_width() // OVERSAMPLE)
    return pygame.transform.smoothscale(surface, (width, height))


def _bar(x: int, y: int, to_x: int, to_y: int) -> list[tuple[float, float]]:
    """Return a segment's outline: a hexagon that is pointed at both ends."""
    dx, dy, half = to_x - x, to_y - y, 0.14
    corners = [(0.04, 0), (0.18, half), (0.82, half), (0.96, 0), (0.82, -half), (0.18, -half)]
    return [(x + dx * along + dy * aside, y + dy * along + dx * aside) for along, aside in corners]
