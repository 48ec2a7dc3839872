"""The list at the foot of the title page: two columns, over a line about the selected row."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from pacman.ui.draw import fonts, palette
from pacman.ui.draw.layout import Point, Size, font_size, menu_cell, unit_of
from pacman.ui.draw.sprite import Sprite, font_label, label, rounded_box, small_cell
from pacman.ui.input.press import Press
from pacman.ui.widgets.panel import JUMP_KEYS

WIDTH_UNITS = 27
OPACITY = 225  # out of 255, so that the game shows through a little


class Row(NamedTuple):
    text: str
    value: str = ""  # small print, at the right


class ChoiceGrid:
    """Up and down go through the first column and then the second. Left and right change column."""

    def __init__(self, count: int, selected: int) -> None:
        self.selected = selected
        self._count = count
        self._height = (count + 1) // 2  # in rows
        self._boxes: list[pygame.Rect] = []

    def on_key(self, press: Press) -> None:
        way = press.direction
        if way and way.dy:
            self.move(way.dy, wraps=not press.repeated)
        elif way and (way.dx > 0) == (self.selected < self._height):
            self.move(way.dx * self._height)
        elif press.name in JUMP_KEYS:
            self.move(JUMP_KEYS[press.name])

    def move(self, rows: int, *, wraps: bool = False) -> None:
        at = self.selected + rows
        self.selected = at % self._count if wraps else max(0, min(at, self._count - 1))

    def select_at(self, at: Point) -> bool:
        """Select the row under `at`. Return whether there is one."""
        index = pygame.Rect(at, (1, 1)).collidelist(self._boxes)
        if index >= 0:
            self.selected = index
        return index >= 0

    def sprites(self, size: Size, bottom: int, rows: Sequence[Row], about: str) -> list[Sprite]:
        """Draw the list, with its foot at `bottom`. The first sprite is its box."""
        cell, unit = menu_cell(size), unit_of(size)
        margin, row_height, foot = cell // 2, cell * 11 // 6, 5 * cell // 2
        box = pygame.Rect(0, 0, WIDTH_UNITS * unit, margin + self._height * row_height + foot)
        box.midbottom = size[0] // 2, bottom
        first = pygame.Rect(box.left + margin, box.top + margin, box.w // 2 - margin, row_height)
        self._boxes = [
            first.move(index // self._height * first.width, index % self._height * row_height)
            for index in range(self._count)
        ]
        sprites = [
            rounded_box(box, palette.WALL_INSIDE, palette.WALL, cell, OPACITY),
            rounded_box(self._boxes[self.selected], palette.WALL, None, cell),
        ]
        for index, (row, place) in enumerate(zip(rows, self._boxes, strict=True)):
            if row.value:
                colour = palette.YELLOW if index == self.selected else palette.CAPTION
                small = small_cell(unit)
                y = place.centery - small * 7 // 16
                sprites.append(label(row.value, colour, small, place.right - margin, y, align=1))
            y = place.centery - cell * 7 // 16
            sprites.append(label(row.text, palette.WHITE, cell, place.left + margin, y))

        text_size, room = font_size(size), max(1, box.width - 2 * cell)
        text_size = max(1, min(text_size, text_size * room // (fonts.width(about, text_size) or 1)))
        y = box.bottom - foot // 2 - text_size * 3 // 4
        return [*sprites, font_label(about, palette.YELLOW, text_size, box.centerx, y, 0.5)]
