"""The overlay's labels: a ghost's name and mode, and the distances at its last junction."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from math import dist
from typing import NamedTuple

import pygame

from pacman.bus import GhostDecided
from pacman.bus.maze_events import GhostPose, Position
from pacman.core import Colour, Direction
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Layout, Point
from pacman.ui.draw.sprite import Sprite, centred, small_cell, tag
from pacman.ui.maze.actors_view import ACTOR_TILES
from pacman.ui.maze.label_places import LOOKS_AHEAD, STILL


class Tag(NamedTuple):
    key: Hashable  # the same from frame to frame
    sprite: Sprite  # where it would be with nothing in the way
    colour: Colour
    about: Point  # the ghost, or the way out of the junction
    course: tuple[Point, ...] = STILL


def name_tag(
    ghost: GhostPose, at: Position, path: Sequence[Position], colour: Colour, layout: Layout
) -> Tag:
    """Label a ghost that is at `at`, and that plans to follow `path`."""
    text = f"{ghost.id.removeprefix('ghost-')} {ghost.mode}".upper()
    centre = layout.centre_of(*at)
    sprite = tag(text, colour, palette.BLACK, small_cell(layout.unit), centre)
    top = centre[1] - max(3, round(layout.tile * ACTOR_TILES / 2)) - 1 - sprite.box.height
    course, place = [], at
    for look in range(LOOKS_AHEAD):
        if look < len(path) and dist(place, path[look]) < 2:  # and not across a tunnel
            place = path[look]
        course.append(
            (round((place[0] - at[0]) * layout.tile), round((place[1] - at[1]) * layout.tile))
        )
    return Tag(ghost.id, sprite._replace(at=(sprite.at[0], top)), colour, centre, tuple(course))


def distance_tags(decision: GhostDecided, colour: Colour, layout: Layout) -> Iterator[Tag]:
    """Label each open way out of the junction with its distance. The chosen way's is filled in."""
    (x, y), cell = layout.centre_of(*decision.tile), small_cell(layout.unit)
    for option in decision.options:
        if option.distance2 is not None and decision.reason != "home":
            way, text = option.direction, str(option.distance2)
            image = _distance_image(text, way, colour, cell, chosen=way is decision.chosen)
            reach, (width, height) = layout.tile * 7 // 8, image.get_size()
            centre = x + way.dx * (reach + width // 2), y + way.dy * (reach + height // 2)
            key = decision.ghost, decision.tile, way
            yield Tag(key, centred(text, image, centre), colour, centre)


@lru_cache(maxsize=64)
def _distance_image(
    text: str, way: Direction, colour: Colour, cell: int, *, chosen: bool
) -> pygame.Surface:
    """An arrow says which way the number is for, even if the number has had to move aside."""
    foreground, background = (palette.BLACK, colour) if chosen else (colour, palette.BLACK)
    number = tag(text, foreground, background, cell, (0, 0)).image
    image = pygame.Surface((cell + number.get_width(), number.get_height()), 0, 32)
    image.blit(number, (cell, 0))
    forward, side = pygame.Vector2(way.dx, way.dy), pygame.Vector2(way.dy, way.dx)
    size = cell * 3 // 8
    base = pygame.Vector2(size, image.get_height() // 2) - forward * (size // 2)
    corners = [base + side * size, base - side * size, base + forward * size]
    pygame.draw.polygon(image, colour, corners)
    return image
