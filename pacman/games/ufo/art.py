"""Draws the sky and what is in it. Each image is drawn once for a size, and a frame copies it."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from pacman.core import Colour, Rng
from pacman.games.ufo.events import (
    BOTTOM,
    LEFT,
    RIGHT,
    SHOT_SHOWN_FRAMES,
    TOP,
    DiscColour,
    DiscHit,
    Point,
    ShotMissed,
    UfoFrame,
    between,
)
from pacman.ui.draw import lettering, palette
from pacman.ui.draw.canvas import Canvas, arc
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite, clipped
from pacman.ui.draw.viewport import Viewport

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


UNIT = 36  # the length in the view of one unit of the sky
SKY = (0, 160, (RIGHT - LEFT) * UNIT, (TOP - BOTTOM) * UNIT)


def to_viewport(point: Point) -> Point:
    return SKY[0] + (point[0] - LEFT) * UNIT, SKY[1] + (TOP - point[1]) * UNIT


def to_sky(point: Point) -> Point:
    return LEFT + (point[0] - SKY[0]) / UNIT, TOP - (point[1] - SKY[1]) / UNIT


def sky_sprites(
    viewport: Viewport, frame: UfoFrame | None, progress: float, aim: Point | None
) -> Iterator[Sprite]:
    """Draw the sky, with the frame's discs and shots if there is a `frame`."""
    room = viewport.rect(SKY)
    yield Sprite("sky", sky(room.size), room.topleft)
    sprites: list[Sprite] = []
    if frame:
        for shot in frame.recent_shots:
            sprites += _shot_mark(viewport, shot, (frame.frame - shot.frame) / SHOT_SHOWN_FRAMES)
        for pose in frame.poses:
            image = saucer(pose.colour, pose.points, viewport.pixels(2 * pose.radius * UNIT))
            place = to_viewport(between(pose.was, pose.at, progress))
            sprites.append(viewport.centred(f"{pose.colour} disc", image, *place))
    if aim:
        image = sight(viewport.pixels(40))
        sprites.append(viewport.centred("sight", image, *to_viewport(aim)))
    yield from clipped(sprites, room)


def _shot_mark(viewport: Viewport, shot: DiscHit | ShotMissed, age: float) -> Iterator[Sprite]:
    x, y = to_viewport(shot.at)
    if isinstance(shot, DiscHit):
        image = burst(shot.colour, int(age * BURST_STAGES), viewport.pixels(96))
        yield viewport.centred("burst", image, x, y)
        yield viewport.label(f"+{shot.points}", COLOURS[shot.colour], 16, x, y - 8 - 12 * age)
    elif age < 0.5:
        yield viewport.centred("miss", cross(viewport.pixels(14)), x, y)
