"""A short message at the bottom of the window, which needs no answer."""

import pygame

from pacman.ui.draw import fonts, palette
from pacman.ui.draw.layout import Size, font_size, menu_cell, unit_of
from pacman.ui.draw.sprite import Sprite, font_label, rounded_box
from pacman.ui.widgets.panel import DIALOG_UNITS

MOST_LINES = 5


def seconds_to_read(text: str) -> float:
    return 1.5 + min(len(text), 200) / 25


def notice(text: str, size: Size) -> list[Sprite]:
    cell, text_size, unit = menu_cell(size), font_size(size), unit_of(size)
    lines = list(fonts.wrap(text, text_size, DIALOG_UNITS * unit - 2 * cell))[:MOST_LINES]
    line_height = fonts.line_height(text_size)
    width = max(fonts.width(line, text_size) for line in lines) + 2 * cell
    box = pygame.Rect(0, 0, width, len(lines) * line_height + cell)
    box.midbottom = size[0] // 2, size[1] - cell // 6
    sprites = [rounded_box(box, palette.BAR, palette.CAPTION, cell)]
    for number, line in enumerate(lines):
        y = box.top + cell // 2 + number * line_height
        sprites.append(font_label(line, palette.WHITE, text_size, box.left + cell, y))
    return sprites
