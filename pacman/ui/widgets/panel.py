"""Lists and buttons. Every menu and dialog is a `Panel`: a box with some text and a list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal, TypeVar

import pygame

from pacman.commands import Command
from pacman.core import Colour, Direction
from pacman.locale.translation import _
from pacman.ui.draw import fonts, palette
from pacman.ui.draw.layout import Point, Size, bar_height, font_size, menu_cell, unit_of
from pacman.ui.draw.sprite import Sprite, font_label, label, rounded_box
from pacman.ui.input.press import CANCEL, CONFIRM, Press, is_click

DIALOG_UNITS = 26  # a dialog's width
MORE = ">"  # the value of an item that opens a submenu
JUMP_KEYS = {"page up": -8, "pad l": -8, "page down": 8, "pad r": 8, "home": -(10**6), "end": 10**6}

Key = TypeVar("Key")
Action = Command | Callable[[], "Panel"]  # a command to publish, or what makes a panel to open


@dataclass(frozen=True)
class Item:
    label: str
    action: "Action | None" = None
    value: str = ""  # shown at the right
    closes: Literal["all", "this", "none"] = "all"
    steps: "tuple[Action, Action] | None" = None  # what left and right do
    keys: tuple[str, ...] = ()  # that choose it at once
    enabled: bool = True
    in_font: bool = False  # if so, the row is drawn in a font, with its case kept
    colour: Colour | None = None
    centred: bool = False


BACK = Item("", closes="this")


def button(label: str) -> Item:
    """Return an item that only closes its panel."""
    return Item(label, closes="this", centred=True)


def on_or_off(on: bool) -> str:
    return _("ON") if on else _("OFF")


class Buttons(dict[Key, pygame.Rect]):
    """Where each button is drawn, by whatever its owner calls it."""

    def at(self, point: Point) -> Key | None:
        return next((key for key, box in self.items() if box.collidepoint(point)), None)

    def clicked(self, event: pygame.event.Event) -> Key | None:
        return self.at(event.pos) if is_click(event) else None


class ButtonList:
    """Items to choose from with the keys, a gamepad or the mouse. Its owner draws `rows`.

    It calls `items` each time, so that they are always up to date.
    """

    def __init__(self, items: Callable[[], Sequence[Item]]) -> None:
        self.items, self.rows = items, Buttons[int]()
        self.selected = next((i for i, item in enumerate(items()) if item.enabled), -1)

    @property
    def selected_item(self) -> Item | None:
        items = self.items()
        return items[self.selected] if 0 <= self.selected < len(items) else None

    def on_key(self, press: Press) -> Item | None:
        item, way = self.selected_item, press.direction
        if way and way.dy:
            self.move(way.dy, wraps=not press.repeated)
        elif press.name in JUMP_KEYS:
            self.move(JUMP_KEYS[press.name])
        elif press.repeated:
            return None
        elif press.name in CANCEL:
            return BACK
        elif way and item and item.steps:
            return Item("", item.steps[way is Direction.RIGHT], closes=item.closes)
        elif press.name in CONFIRM or (way is Direction.RIGHT and item and item.value == MORE):
            return item if item and item.enabled else None
        return next((each for each in self.items() if press.name in each.keys), None)

    def on_mouse(self, event: pygame.event.Event) -> Item | None:
        if event.type == pygame.MOUSEWHEEL:
            self.move(-event.y)
        elif event.type == pygame.MOUSEMOTION:
            self.select_at(event.pos)
        return self.click(event.pos) if is_click(event) else None

    def move(self, rows: int, *, wraps: bool = False) -> None:
        """A list may be very long and make its items on demand, so look at few of them."""
        items, step = self.items(), 1 if rows > 0 else -1
        if not items:
            return
        last = len(items) - 1
        at = self.selected + rows if wraps else max(0, min(self.selected + rows, last))
        onward = ((at + step * n) % len(items) for n in range(len(items)))
        to_the_end = range(at, last + 1) if step > 0 else range(at, -1, -1)
        order = onward if wraps else chain(to_the_end, range(at, self.selected, -step))
        self.selected = next((index for index in order if items[index].enabled), self.selected)

    def select_at(self, at: Point) -> Item | None:
        index, items = self.rows.at(at), self.items()
        if index is None or index >= len(items) or not items[index].enabled:
            return None
        self.selected = index
        return items[index]

    def click(self, at: Point) -> Item | None:
        item = self.select_at(at)
        if item and item.steps:  # the value is drawn as "< 6 >"
            row = self.rows[self.selected]
            value = label(_value_of(item), palette.WHITE, row.height // 2, 0, 0).box
            left_of_value = row.right - row.height // 2 - value.centerx - at[0]
            less = 0 < left_of_value < value.centerx + row.height
            return Item("", item.steps[not less], closes=item.closes)
        return item


class Panel(ButtonList):
    """A menu or a dialog."""

    height_share = 0.5  # the share of the spare height that is above the panel
    is_wide = False  # as wide as a dialog that has text, whatever its rows need
    dims = True  # whether to dim what is behind the panel
    takes_every_key = False  # if so, the panel gets even the keys for mute and full screen
    latin_only = False  # if so, `Press.letter` is a Latin letter in any layout

    def __init__(
        self,
        title: str,
        items: Callable[[], Sequence[Item]],
        text: str = "",
        left: int | None = None,
    ) -> None:
        """With `left`, the panel is a menu that hangs from the menu bar at that x."""
        super().__init__(items)
        self.title, self.text, self.left = title, text, left
        self.box = pygame.Rect(0, 0, 0, 0)
        self._first_shown = 0

    def sprites(self, size: Size) -> list[Sprite]:
        items, cell = self.items(), menu_cell(size)
        row_height, text_size = 2 * cell, font_size(size)
        width = max(4 * cell, min(size[0], self._width(items, size)))
        top = bar_height(size) if self.left is not None else 0
        room = size[1] - top - cell * (1 if self.left is not None else 4)

        heading = 5 * cell // 2 if self.title else 0
        lines = list(fonts.wrap(self.text, text_size, width - 3 * cell)) if self.text else []
        line_height = fonts.line_height(text_size) + cell // 6
        most_lines = max(1, (room - heading - min(3, len(items)) * row_height) // line_height - 1)
        lines = [*lines[: most_lines - 1], "..."] if len(lines) > most_lines else lines
        text_top = cell // 2 + heading
        head = text_top + len(lines) * line_height + cell * bool(lines) + self.extra_height(cell)
        shown = min(len(items), max(1, (room - head) // row_height))

        self.box = box = pygame.Rect(0, top, width, head + shown * row_height + cell // 2)
        if self.left is None:
            box.topleft = (size[0] - width) // 2, round((size[1] - box.height) * self.height_share)
        else:
            box.left = min(self.left, size[0] - width)
        sprites = [rounded_box(box, palette.WALL_INSIDE, palette.WALL, cell)]
        if self.title:
            sprites.append(
                label(self.title, palette.YELLOW, cell, box.centerx, box.top + cell, 0.5)
            )
        for number, line in enumerate(lines):
            y = box.top + text_top + number * line_height
            sprites.append(font_label(line, palette.TEXT, text_size, box.left + 3 * cell // 2, y))

        first = min(self._first_shown, max(0, self.selected), len(items) - shown)
        self._first_shown = first = max(first, self.selected - shown + 1)
        first_row = pygame.Rect(box.left + cell // 2, box.top + head, width - cell, row_height)
        self.rows = Buttons({first + n: first_row.move(0, n * row_height) for n in range(shown)})
        for index, row in self.rows.items():
            sprites += _row(items[index], row, cell, text_size, selected=index == self.selected)
        if shown < len(items):
            track = shown * row_height
            thumb = max(2, cell // 4), max(cell, track * shown // len(items))
            y = first_row.top + (track - thumb[1]) * first // (len(items) - shown)
            bar = rounded_box(pygame.Rect((first_row.right, y), thumb), palette.CAPTION, None, 0)
            sprites.append(bar._replace(name="scroll bar"))
        return sprites

    def extra_height(self, cell: int) -> int:
        """Return the height to leave above the items, for a subclass to draw in."""
        return 0

    def _width(self, items: Sequence[Item], size: Size) -> int:
        if self.is_wide or self.text or any(item.in_font for item in items):
            return DIALOG_UNITS * unit_of(size)
        cell = menu_cell(size)
        texts = [self.title, *(f"{item.label}  {_value_of(item)}" for item in items)]
        return max(label(text, palette.WHITE, cell, 0, 0).box.width for text in texts) + 3 * cell


def _value_of(item: Item) -> str:
    return f"< {item.value} >" if item.steps else item.value


def _row(
    item: Item, row: pygame.Rect, cell: int, text_size: int, *, selected: bool
) -> list[Sprite]:
    colour = item.colour or (palette.WHITE if item.enabled else palette.GREY)
    sprites = [rounded_box(row, palette.WALL, None, cell)] if selected else []
    left, right, y = row.left + cell, row.right - cell, row.centery - cell * 7 // 16
    top = row.centery - text_size * 2 // 3  # of a font's line
    if value := _value_of(item):
        shade = palette.YELLOW if selected else item.colour or palette.CAPTION
        in_font = font_label(value, shade, text_size, right, top, align=1)
        sprites.append(in_font if item.in_font else label(value, shade, cell, right, y, align=1))
        right = sprites[-1].box.left - cell
    if item.in_font:
        name = fonts.shortened(item.label, text_size, right - left)
        return [*sprites, font_label(name, colour, text_size, left, top)]
    x, align = (row.centerx, 0.5) if item.centred else (left, 0)
    return [*sprites, label(item.label, colour, cell, x, y, align)]
