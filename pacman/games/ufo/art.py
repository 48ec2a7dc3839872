"""Hit UFO's pictures. Each is drawn once for a size, so that a frame only copies them."""

import math
from functools import lru_cache

import pygame

from pacman.core import Colour, Rng
from pacman.games.ufo.events import DiscColour
from pacman.ui.draw import lettering, palette
from pacman.ui.draw.canvas import Canvas, arc
from pacman.ui.draw.layout import Size

COLOURS: dict[DiscColour, Colour] = {
    "green": palette.GREEN,
    "yellow": palette.YELLOW,
    "red": (255, 70, 60),
}
NIGHT, DUSK = (4, 6, 30), (52, 36, 104)
FAR_HILLS, NEAR_HILLS = (30, 24, 74), (14, 14, 46)
GLASS = (215, 240, 255)
STARS, LAMPS, SPARKS = 90, 5, 10
BURST_STAGES = 8


@lru_cache(maxsize=1)
def sky(size: Size) -> pygame.Surface:
    (width, height), rng = size, Rng(7)
    surface = pygame.Surface(size, 0, 32)
    for y in range(height):
        surface.fill(pygame.Color(NIGHT).lerp(DUSK, (y / height) ** 2), (0, y, width, 1))
    for _ in range(STARS):
        x, y = rng.below(width), rng.below(height)
        side = max(1, width // (260 + rng.below(400)))
        surface.fill(palette.dimmed(palette.TEXT, 0.4 + rng.below(50) / 100), (x, y, side, side))
    for colour, tall, waves in ((FAR_HILLS, 0.09, 11), (NEAR_HILLS, 0.045, 7)):
        for x in range(width):
            angle = waves * x / width
            rise = height * tall * (1 + 0.3 * math.sin(angle) + 0.15 * math.sin(2.3 * angle + 1))
            surface.fill(colour, (x, height - round(rise), 1, height))
    return surface


@lru_cache(maxsize=6)
def saucer(colour: DiscColour, points: int, side: int) -> pygame.Surface:
    """Draw a disc. Its shield is the circle that a shot must hit, and its dome shows its points."""
    rgb = COLOURS[colour]
    canvas = Canvas(side, rgb)
    canvas.oval(palette.dimmed(rgb, 0.7), 0, 0, 1, 1)
    canvas.oval(palette.dimmed(rgb, 0.2), 0, 0, 0.94, 0.94)
    canvas.oval(palette.dimmed(rgb, 0.55), 0, 0.42, 0.5, 0.22)
    canvas.oval(rgb, 0, 0.17, 0.94, 0.34)
    canvas.polygon(GLASS, [(0.48 * x, 0.68 * y) for x, y in arc(math.pi, math.tau)])
    canvas.oval(GLASS, 0, 0, 0.48, 0.14)
    for x, y in arc(0.4, math.pi - 0.4, LAMPS - 1):
        canvas.oval(NIGHT, 0.76 * x, 0.08 + 0.26 * y, 0.07, 0.07)
    image = canvas.finish()
    cell = max(1, round(side * 0.28))
    corner = round((side - cell * 7 / 8) / 2), round(side * 0.26)
    image.blit(lettering.render(str(points), NIGHT, cell), corner)
    return image


@lru_cache(maxsize=3 * BURST_STAGES)
def burst(colour: DiscColour, stage: int, side: int) -> pygame.Surface:
    """Draw an explosion. `Canvas` is too slow for a picture that is first needed during play."""
    surface, half = pygame.Surface((side, side), pygame.SRCALPHA), side / 2
    spent = stage / BURST_STAGES
    for index, (x, y) in enumerate(arc(0.3, 0.3 + math.tau, SPARKS)[1:]):
        rgb, reach = (COLOURS[colour], 0.98) if index % 2 else (palette.WHITE, 0.75)
        way = half * reach * (0.6 + 0.4 * spent)
        pygame.draw.circle(surface, rgb, (half + x * way, half + y * way), half * (1 - spent) / 11)
    return surface


@lru_cache(maxsize=2)
def sight(side: int) -> pygame.Surface:
    canvas = Canvas(side, palette.CYAN)
    canvas.stroke(palette.CYAN, [(0.65 * x, 0.65 * y) for x, y in arc(0, math.tau, 24)], 0.1)
    for x, y in arc(0, math.tau, 4)[1:]:
        canvas.stroke(palette.CYAN, [(0.3 * x, 0.3 * y), (0.92 * x, 0.92 * y)], 0.1)
    return canvas.finish()


@lru_cache(maxsize=2)
def cross(side: int) -> pygame.Surface:
    canvas = Canvas(side, palette.TEXT)
    for slope in (-0.7, 0.7):
        canvas.stroke(palette.TEXT, [(-0.7, -slope), (0.7, slope)], 0.3)
    return canvas.finish()
