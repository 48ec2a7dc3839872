"""A scene is a list of cues. It is drawn for a moment in time, and keeps no state."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from pacman.core import Direction
from pacman.ui.draw import art, lettering, palette
from pacman.ui.draw.layout import DEFAULT_SIZE
from pacman.ui.draw.sprite import Sprite, clipped
from pacman.ui.draw.viewport import Viewport

LEFT, RIGHT = -40, DEFAULT_SIZE[0] + 40  # out of sight
FIGURE = 30  # across, at size 1
LEAST_SIDE = 4  # pixels, or the parts of the bus would have none
BUS_LENGTH = 3.6  # in heights of its front


class Cue(NamedTuple):
    """A figure that goes from `x` to `to_x` between two times, in seconds."""

    # "pacman", a ghost, "blue", "eyes", "dot", "power", "sparks", a number, or "bus" and its riders
    figure: str
    start: float
    end: float
    x: float
    to_x: float | None = None
    size: float = 1
    jump: float = 0  # how high it is half-way
    faces: Direction | None = None  # by default, the way that it goes


def scene(cues: Iterable[Cue], seconds: float, viewport: Viewport, floor: float) -> list[Sprite]:
    """Draw the figures, back to front, standing on the line `floor`."""

    def sprites() -> Iterator[Sprite]:
        for cue in cues:
            if cue.start <= seconds < cue.end:
                done = (seconds - cue.start) / (cue.end - cue.start)
                way = 0 if cue.to_x is None else cue.to_x - cue.x
                faces = cue.faces or (Direction.LEFT if way < 0 else Direction.RIGHT)
                side = max(LEAST_SIDE, viewport.pixels(FIGURE * cue.size))
                image = _image(cue.figure, side, faces, seconds if way else 0.15, done)
                y = floor - FIGURE * cue.size / 2 - cue.jump * math.sin(math.pi * done)
                yield viewport.centred(cue.figure.split()[0], image, cue.x + way * done, y)

    return list(clipped(sprites(), viewport.rect((0, 0, *DEFAULT_SIZE))))


def _image(figure: str, side: int, faces: Direction, seconds: float, done: float) -> pygame.Surface:
    stride = int(seconds * 6) % 2
    mouth = art.CHOMP_DEGREES[int(seconds * 16) % len(art.CHOMP_DEGREES)]
    match figure.split():
        case ["pacman"]:
            return art.pacman(side, faces, mouth)
        case ["blue"]:
            return art.blue_ghost(side, stride, flashing=False)
        case ["eyes"]:
            return art.eyes(side, faces)
        case ["dot" | "power"]:
            return art.pellet(side, 0.5 if figure == "power" else 0.16)
        case ["sparks"]:
            return art.sparks(side, round(done, 1))
        case ["bus", *riders]:
            return bus(side, mouth, tuple(riders))
    if figure in palette.NAMED_GHOSTS:
        return art.ghost(side, palette.NAMED_GHOSTS[figure], faces, stride)
    return lettering.render(figure, palette.CYAN, side * 2 // 5)


@lru_cache(maxsize=16)
def bus(height: int, mouth: int, riders: tuple[str, ...]) -> pygame.Surface:
    """Draw a bus whose front is Pac-Man, with a ghost at each window, from the front back."""
    unit, width = height / 20, round(height * BUS_LENGTH)
    image = pygame.Surface((width, round(24 * unit)), pygame.SRCALPHA)
    body = pygame.Rect(0, 0, width - round(12 * unit), height)
    round_corner = round(4 * unit)
    pygame.draw.rect(image, palette.YELLOW, body, 0, 0, round_corner, 0, round_corner // 2, 0)
    image.blit(art.pacman(height, Direction.RIGHT, mouth), (width - height, 0))
    image.blit(art.pellet(round(3 * unit), 1, palette.BLACK), (width - 12 * unit, 2.5 * unit))
    image.fill(palette.ORANGE, (0, 14.5 * unit, body.width - 3 * unit, max(1, 1.5 * unit)))
    for place in range(len(palette.NAMED_GHOSTS)):
        window = pygame.Rect((43.5 - 13.5 * place) * unit, 2.5 * unit, 11.5 * unit, 10.5 * unit)
        pygame.draw.rect(image, palette.WALL_INSIDE, window, border_radius=round(2 * unit))
        if place < len(riders):
            rider = _image(riders[place], round(9 * unit), Direction.RIGHT, 0, 0)
            image.blit(rider, rider.get_rect(midbottom=window.midbottom))
    for x in (13, 47):
        for radius, colour in ((1, palette.BLACK), (0.8, palette.GREY), (0.35, palette.WHITE)):
            wheel = art.pellet(round(9 * unit), radius, colour)
            image.blit(wheel, wheel.get_rect(midbottom=(round(x * unit), image.get_height())))
    return image
