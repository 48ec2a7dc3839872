"""What the overlay's marks mean. It is drawn below the maze, between the lives and the fruit."""

from functools import lru_cache

import pygame

from pacman.locale.translation import _
from pacman.ui.draw import lettering, palette
from pacman.ui.draw.layout import Layout
from pacman.ui.draw.sprite import Sprite, centred, small_cell, tag

MARK = palette.WHITE  # in the maze, each mark has its ghost's colour
LIVES_UNITS, FRUIT_UNITS = 6, 2  # the room that is left for them


def legend(layout: Layout, *, trails: bool) -> Sprite:
    """With `trails`, the thick lines show where the actors have been, and not where they go."""
    unit = layout.unit
    left, right = layout.margin + LIVES_UNITS * unit, layout.size[0] - layout.margin
    room = pygame.Rect(left, layout.bottom, right - FRUIT_UNITS * unit - left, 2 * unit)
    marks = _("TARGET"), _("TRAIL") if trails else _("PATH"), _("AIM"), _("RANGE")
    numbers = _("DISTANCE:"), _("CHOSEN"), _("NOT CHOSEN")
    return centred("legend", _image(marks, numbers, small_cell(unit), room.size), room.center)


@lru_cache(maxsize=2)
def _image(
    marks: tuple[str, ...], numbers: tuple[str, ...], cell: int, room: tuple[int, int]
) -> pygame.Surface:
    chosen = tag("5", palette.BLACK, MARK, cell, (0, 0)).image
    other = tag("9", MARK, palette.BLACK, cell, (0, 0)).image
    rows = [
        _row(list(zip(_marks(cell), marks, strict=True)), cell),
        _row(list(zip((pygame.Surface((0, 0)), chosen, other), numbers, strict=True)), cell),
    ]
    width, height = max(row.get_width() for row in rows), max(row.get_height() for row in rows)
    image = pygame.Surface((width, 2 * height), 0, 32)
    for number, row in enumerate(rows):
        image.blit(row, row.get_rect(center=(width // 2, number * height + height // 2)))
    scale = min(room[0] / width, room[1] / (2 * height))
    return pygame.transform.smoothscale_by(image, scale) if scale < 1 else image


def _marks(cell: int) -> list[pygame.Surface]:
    """Draw a target's ring, a path, the thin line of a rule, and an arc of Clyde's circle."""
    side, thick, thin = cell * 3 // 2, cell // 4, cell // 8
    ring, path, aim, arc = (pygame.Surface((side, side), 0, 32) for _mark in range(4))
    middle = side // 2
    pygame.draw.circle(ring, MARK, (middle, middle), middle, thick)
    pygame.draw.circle(ring, MARK, (middle, middle), thick)
    corner = [(0, side - thick), (middle, side - thick), (middle, thick), (side, thick)]
    pygame.draw.lines(path, MARK, False, corner, thick)
    pygame.draw.line(aim, MARK, (0, side - thick), (side, thick), thin)
    pygame.draw.circle(arc, MARK, (side, side), side - thin, thin)
    return [ring, path, aim, arc]


def _row(entries: list[tuple[pygame.Surface, str]], cell: int) -> pygame.Surface:
    parts = []  # each image, and the gap after it
    for mark, words in entries:
        parts += [(mark, cell // 2), (lettering.render(words, palette.CAPTION, cell), cell)]
    width = sum(image.get_width() + gap for image, gap in parts) - cell
    height = max(cell * 13 // 8, *(image.get_bounding_rect().height for image, _gap in parts))
    row, x = pygame.Surface((width, height), 0, 32), 0
    for image, gap in parts:
        row.blit(image, image.get_rect(midleft=(x, height // 2)))
        x += image.get_width() + gap
    return row
