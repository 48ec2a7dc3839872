"""The sky's place on the sheet, and what is drawn in it."""

from collections.abc import Iterator

import pygame

from pacman.games.ufo import art
from pacman.games.ufo.events import (
    BOTTOM,
    ECHO_FRAMES,
    LEFT,
    RIGHT,
    TOP,
    DiscHit,
    Point,
    ShotMissed,
    UfoFrame,
    between,
)
from pacman.ui.piece import Piece
from pacman.ui.sheet import Sheet

UNIT = 36  # on the sheet
SKY = (0, 160, (RIGHT - LEFT) * UNIT, (TOP - BOTTOM) * UNIT)


def on_sheet(point: Point) -> Point:
    return SKY[0] + (point[0] - LEFT) * UNIT, SKY[1] + (TOP - point[1]) * UNIT


def in_sky(point: Point) -> Point:
    return LEFT + (point[0] - SKY[0]) / UNIT, TOP - (point[1] - SKY[1]) / UNIT


def sky_pieces(
    sheet: Sheet, frame: UfoFrame | None, progress: float, sight: Point | None
) -> Iterator[Piece]:
    """With no `frame`, it is empty."""
    room = sheet.rect(SKY)
    yield Piece("sky", art.sky(room.size), room.topleft)
    pieces: list[Piece] = []
    if frame:
        for echo in frame.echoes:
            pieces += _echo(sheet, echo, (frame.frame - echo.frame) / ECHO_FRAMES)
        for pose in frame.poses:
            image = art.saucer(pose.colour, pose.points, sheet.pixels(2 * pose.radius * UNIT))
            place = on_sheet(between(pose.was, pose.at, progress))
            pieces.append(sheet.centred(f"{pose.colour} disc", image, *place))
    if sight:
        pieces.append(sheet.centred("sight", art.sight(sheet.pixels(40)), *on_sheet(sight)))
    yield from _clipped(pieces, room)


def _echo(sheet: Sheet, echo: DiscHit | ShotMissed, age: float) -> Iterator[Piece]:
    x, y = on_sheet(echo.at)
    if isinstance(echo, DiscHit):
        image = art.burst(echo.colour, int(age * art.BURST_STAGES), sheet.pixels(96))
        yield sheet.centred("burst", image, x, y)
        yield sheet.label(f"+{echo.points}", art.INKS[echo.colour], 16, x, y - 8 - 12 * age, 0.5)
    elif age < 0.5:
        yield sheet.centred("miss", art.cross(sheet.pixels(14)), x, y)


def _clipped(pieces: list[Piece], room: pygame.Rect) -> Iterator[Piece]:
    for piece in pieces:
        if part := piece.box.clip(room):
            yield piece._replace(at=part.topleft, part=part.move(-piece.at[0], -piece.at[1]))
