"""Draws the sky and what is in it, and converts between its coordinates and the view's."""

from collections.abc import Iterator

from pacman.games.ufo import art
from pacman.games.ufo.events import (
    BOTTOM,
    LEFT,
    RIGHT,
    SHOT_SHOWN_FRAMES,
    TOP,
    DiscHit,
    Point,
    ShotMissed,
    UfoFrame,
    between,
)
from pacman.ui.draw.sprite import Sprite, clipped
from pacman.ui.draw.viewport import Viewport

UNIT = 36  # the length in the view of one unit of the sky
SKY = (0, 160, (RIGHT - LEFT) * UNIT, (TOP - BOTTOM) * UNIT)


def to_viewport(point: Point) -> Point:
    return SKY[0] + (point[0] - LEFT) * UNIT, SKY[1] + (TOP - point[1]) * UNIT


def to_sky(point: Point) -> Point:
    return LEFT + (point[0] - SKY[0]) / UNIT, TOP - (point[1] - SKY[1]) / UNIT


def sky_sprites(
    viewport: Viewport, frame: UfoFrame | None, progress: float, sight: Point | None
) -> Iterator[Sprite]:
    """Draw the sky, with the frame's discs and shots if there is a `frame`."""
    room = viewport.rect(SKY)
    yield Sprite("sky", art.sky(room.size), room.topleft)
    sprites: list[Sprite] = []
    if frame:
        for shot in frame.recent_shots:
            sprites += _shot_mark(viewport, shot, (frame.frame - shot.frame) / SHOT_SHOWN_FRAMES)
        for pose in frame.poses:
            image = art.saucer(pose.colour, pose.points, viewport.pixels(2 * pose.radius * UNIT))
            place = to_viewport(between(pose.was, pose.at, progress))
            sprites.append(viewport.centred(f"{pose.colour} disc", image, *place))
    if sight:
        image = art.sight(viewport.pixels(40))
        sprites.append(viewport.centred("sight", image, *to_viewport(sight)))
    yield from clipped(sprites, room)


def _shot_mark(viewport: Viewport, shot: DiscHit | ShotMissed, age: float) -> Iterator[Sprite]:
    x, y = to_viewport(shot.at)
    if isinstance(shot, DiscHit):
        image = art.burst(shot.colour, int(age * art.BURST_STAGES), viewport.pixels(96))
        yield viewport.centred("burst", image, x, y)
        yield viewport.label(f"+{shot.points}", art.COLOURS[shot.colour], 16, x, y - 8 - 12 * age)
    elif age < 0.5:
        yield viewport.centred("miss", art.cross(viewport.pixels(14)), x, y)
