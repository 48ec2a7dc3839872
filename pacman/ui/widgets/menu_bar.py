from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from pacman.ui.draw import palette
from pacman.ui.draw.layout import Point, Size, bar_height, menu_cell
from pacman.ui.draw.sprite import Sprite, label, rounded_box
from pacman.ui.widgets.panel import Item


class Menu(NamedTuple):
    title: str
    items: Callable[[], Sequence[Item]]


class MenuBar:
    def __init__(self, menus: list[Menu], size: Size) -> None:
        self.menus = menus
        self._cell = cell = menu_cell(size)
        self._box = pygame.Rect(0, 0, size[0], bar_height(size))
        self.titles: list[pygame.Rect] = []
        for menu in menus:
            width = label(menu.title, palette.WHITE, cell, 0, 0).box.width + 2 * cell
            left = self.titles[-1].right if self.titles else 0
            self.titles.append(pygame.Rect(left, 0, width, self._box.height))

    def menu_at(self, at: Point) -> int | None:
        return next((i for i, title in enumerate(self.titles) if title.collidepoint(at)), None)

    def sprites(self, highlighted: int | None) -> list[Sprite]:
        cell = self._cell
        sprites = [rounded_box(self._box, palette.BAR, None, 0)]
        for index, (menu, box) in enumerate(zip(self.menus, self.titles, strict=True)):
            if index == highlighted:
                sprites.append(rounded_box(box, palette.WALL, None, 0))
            y = box.centery - cell * 7 // 16
            sprites.append(label(menu.title, palette.WHITE, cell, box.left + cell, y))
        return sprites
