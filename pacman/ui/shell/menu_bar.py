import pygame

from pacman.ui import palette
from pacman.ui.layout import Size
from pacman.ui.piece import Piece, label
from pacman.ui.shell.menus import Menu
from pacman.ui.shell.panel import Panel, Point, bar_height, menu_cell, plate


class MenuBar:
    def __init__(self, menus: list[Menu], size: Size) -> None:
        self._menus = menus
        self._cell = cell = menu_cell(size)
        self._box = pygame.Rect(0, 0, size[0], bar_height(size))
        self._titles: list[pygame.Rect] = []
        for menu in menus:
            width = label(menu.title, palette.WHITE, cell, 0, 0).box.width + 2 * cell
            left = self._titles[-1].right if self._titles else 0
            self._titles.append(pygame.Rect(left, 0, width, self._box.height))

    def __len__(self) -> int:
        return len(self._menus)

    def menu_at(self, at: Point) -> int | None:
        return next((i for i, title in enumerate(self._titles) if title.collidepoint(at)), None)

    def drop(self, index: int) -> Panel:
        return Panel("", self._menus[index].items, left=self.left_of(index))

    def left_of(self, index: int) -> int:
        return self._titles[index].left

    def pieces(self, lit: int | None) -> list[Piece]:
        cell = self._cell
        pieces = [Piece("", plate(self._box.size, palette.BAR, None, 0), (0, 0))]
        for index, (menu, box) in enumerate(zip(self._menus, self._titles, strict=True)):
            if index == lit:
                pieces.append(Piece("", plate(box.size, palette.WALL, None, 0), box.topleft))
            y = box.centery - cell * 7 // 16
            pieces.append(label(menu.title, palette.WHITE, cell, box.left + cell, y))
        return pieces
