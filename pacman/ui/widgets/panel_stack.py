"""The menu bar, and the open menus and dialogs. The topmost gets the input."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from pacman.commands import Command
from pacman.core import Direction
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Point, Size, bar_height, menu_cell
from pacman.ui.draw.sprite import Sprite, dimmer, label, rounded_box
from pacman.ui.input.press import MENU, Press, is_click
from pacman.ui.sound.speaker import PlaySound
from pacman.ui.widgets.panel import BACK, MORE, Buttons, Item, Panel

DIMMING = 150  # of what is behind a dialog, out of 255
MOVE_SOUND, CHOOSE_SOUND = PlaySound("menu move"), PlaySound("menu choose")


class Menu(NamedTuple):
    title: str
    items: Callable[[], Sequence[Item]]


class MenuBar:
    def __init__(self, menus: list[Menu], size: Size) -> None:
        self.menus = menus
        self._cell = cell = menu_cell(size)
        self._box = pygame.Rect(0, 0, size[0], bar_height(size))
        self.titles, left = Buttons[int](), 0
        for index, menu in enumerate(menus):
            width = label(menu.title, palette.WHITE, cell, 0, 0).box.width + 2 * cell
            self.titles[index] = pygame.Rect(left, 0, width, self._box.height)
            left += width

    def sprites(self, highlighted: int | None) -> list[Sprite]:
        cell = self._cell
        sprites = [rounded_box(self._box, palette.BAR, None, 0)]
        for index, box in self.titles.items():
            if index == highlighted:
                sprites.append(rounded_box(box, palette.WALL, None, 0))
            y = box.centery - cell * 7 // 16
            sprites.append(label(self.menus[index].title, palette.WHITE, cell, box.left + cell, y))
        return sprites


class PanelStack:
    def __init__(
        self,
        bar: Callable[[], MenuBar],
        publish: Callable[[object], None],
        on_cover: Callable[[bool], None],
    ) -> None:
        self._bar = bar
        self._publish = publish
        self._on_cover = on_cover  # called when the first panel opens, and when the last closes
        self._panels: list[Panel] = []
        self._menu: int | None = None  # if the lowest panel is a menu, its index in the menu bar
        self._opened_by_hover = False

    def __bool__(self) -> bool:
        return bool(self._panels)

    def __contains__(self, panel: Panel) -> bool:
        return panel in self._panels

    @property
    def takes_every_key(self) -> bool:
        return bool(self._panels) and self._panels[-1].takes_every_key

    def open(self, panel: Panel) -> None:
        self._set_panels([*self._panels, panel])

    def open_menu(self, index: int) -> None:
        bar = self._bar()
        index %= len(bar.menus)
        self._set_panels([Panel("", bar.menus[index].items, left=bar.titles[index].left)])
        self._menu, self._opened_by_hover = index, False

    def close_all(self) -> None:
        self._set_panels([])

    def close(self, panel: Panel) -> None:
        self._set_panels([other for other in self._panels if other is not panel])

    def choose(self, item: Item | None) -> None:
        if item is None:
            return
        self._publish(CHOOSE_SOUND)
        kept = {"all": [], "this": self._panels[:-1], "none": self._panels}[item.closes]
        self._set_panels([*kept, item.action()] if callable(item.action) else kept)
        if isinstance(item.action, Command):
            self._publish(item.action)

    def on_key(self, press: Press) -> None:
        top, way, before = self._panels[-1], press.direction, self._selection
        if not top.latin_only:
            press = press._replace(letter=press.own_letter)
        if item := top.on_key(press):
            self.choose(item)
            return
        if press.repeated:
            pass
        elif press.name in MENU and self._menu is not None:
            self.close_all()
            return
        elif way and way.dx and self._menu is not None and self._leads_to_next_menu(way):
            self.open_menu(self._menu + way.dx)
        elif way is Direction.LEFT and self._in_a_submenu:
            self.choose(BACK)
            return
        self._play_if_moved(before)

    def on_mouse(self, event: pygame.event.Event) -> None:
        top, before = self._panels[-1], self._selection
        if not is_click(event):
            top.on_mouse(event)
            menu = self._menu_under(event.pos) if event.type == pygame.MOUSEMOTION else None
            if menu is not None and menu != self._menu:
                self.open_menu(menu)
                self._opened_by_hover = True
            self._play_if_moved(before)
        elif top.box.collidepoint(event.pos):
            self.choose(top.on_mouse(event))
        elif self._opened_by_hover and self._menu_under(event.pos) == self._menu:
            # This click was meant to open the menu, so it must not close it.
            self._opened_by_hover = False
        # A click outside closes a menu, but not a dialog that the program opened.
        elif self._menu is not None and top.box:
            self.choose(BACK)

    def sprites(self, size: Size) -> list[Sprite]:
        """Draw only the top panel, so that a dialog hides the menu that it was opened from."""
        top = self._panels[-1]
        if top.left is None:
            dimming = [dimmer(size, DIMMING)] if top.dims else []
            return [*dimming, *top.sprites(size)]
        bar = self._bar()
        top.left = bar.titles[self._menu or 0].left  # the window or the language may have changed
        return [*bar.sprites(self._menu), *top.sprites(size)]

    @property
    def _selection(self) -> tuple[Panel, int]:
        return self._panels[-1], self._panels[-1].selected

    @property
    def _in_a_submenu(self) -> bool:
        opener = self._panels[-2].selected_item if len(self._panels) > 1 else None
        return opener is not None and opener.value == MORE

    def _leads_to_next_menu(self, way: Direction) -> bool:
        return len(self._panels) == 1 or (way is Direction.RIGHT and self._in_a_submenu)

    def _play_if_moved(self, before: tuple[Panel, int]) -> None:
        if self._selection != before:
            self._publish(MOVE_SOUND)

    def _menu_under(self, at: Point) -> int | None:
        return self._bar().titles.at(at) if self._panels[-1].left is not None else None

    def _set_panels(self, panels: list[Panel]) -> None:
        was_covered, self._panels = bool(self._panels), panels
        if not panels:
            self._menu = None
        if bool(panels) != was_covered:
            self._on_cover(bool(panels))
