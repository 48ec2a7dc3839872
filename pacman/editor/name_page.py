"""Asks for a file's name. A gamepad or a mouse spells it on the keys that are drawn.

It is a page, and not a panel, because the window takes text only while a page asks for it.
"""

from collections.abc import Iterator

import pygame

from pacman.commands import Command
from pacman.commands.desktop import Leave
from pacman.editor.commands import SaveNamed
from pacman.editor.name_field import NameField
from pacman.files.preferences import Preferences
from pacman.locale.translation import N_, _
from pacman.ui.draw import fonts, palette
from pacman.ui.draw.layout import Size, font_size, menu_cell, unit_of
from pacman.ui.draw.sprite import Sprite, clipped, dimmer, font_label, label, rounded_box
from pacman.ui.input.press import Press, is_click
from pacman.ui.pages.page import Page
from pacman.ui.widgets.panel import DIALOG_UNITS
from pacman.ui.widgets.panel_stack import DIMMING

CAPITALS, SPACE, ERASE = N_("CAPITALS"), N_("SPACE"), N_("ERASE")
SAVE, CANCEL = N_("SAVE"), N_("CANCEL")
KEY_ROWS: tuple[tuple[str, ...], ...] = (
    *map(tuple, ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-_()")),
    (CAPITALS, SPACE, ERASE),
    (SAVE, CANCEL),
)
PAD_BUTTONS = {"pad b": ERASE, "pad select": SAVE}
CARET_STEPS = {"left": -1, "pad l": -1, "right": 1, "pad r": 1, "home": -1000, "end": 1000}


class NamePage(Page):
    takes_text = takes_letters = True
    escape = Leave()

    def __init__(self, behind: Page, name: str, folder: str) -> None:
        self._behind, self._field, self._folder = behind, NameField(name), folder
        self._row, self._column = len(KEY_ROWS) - 1, 0  # of the selected key
        self._capitals = False
        self._composing = ""  # what an input method has not yet turned into text
        self._problem = ""
        self._keys: dict[tuple[int, int], pygame.Rect] = {}

    def refuse(self, problem: str) -> None:
        """Say what is wrong with the name, until it is changed."""
        self._problem, self.changed = problem, True

    def natural_size(self, desktop: Size) -> Size:
        return self._behind.natural_size(desktop)

    def on_text(self, text: str) -> Command | None:
        self._field.type(text)
        self._problem = self._composing = ""
        return None

    def on_composing(self, text: str) -> None:
        """Show what is being typed into an input method, such as pinyin."""
        self._composing = text

    def on_key(self, press: Press) -> Command | None:
        field, name = self._field, press.name
        if self._composing and not name.startswith("pad "):  # the key is the input method's
            return None
        if name in CARET_STEPS:
            field.move_to(field.caret + CARET_STEPS[name])
        elif name == "backspace":
            self._press(ERASE)
        elif name == "delete":
            field.delete()
            self._problem = ""
        elif name.startswith("pad ") and (way := press.direction):
            self._move(way.dx, way.dy)
        elif press.repeated:
            return None
        elif name in ("return", "enter"):
            return self._press(SAVE)
        elif name == "pad a":
            return self._press(KEY_ROWS[self._row][self._column])
        elif name in PAD_BUTTONS:
            return self._press(PAD_BUTTONS[name])
        return None

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        for (row, column), box in self._keys.items():
            if hasattr(event, "pos") and box.collidepoint(event.pos):
                self._row, self._column = row, column
                return self._press(KEY_ROWS[row][column]) if is_click(event) else None
        return None

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        cell, text_size = menu_cell(size), font_size(size)
        line, key_height = fonts.line_height(text_size), 5 * cell // 2
        height = 5 * cell + 11 * line // 2 + len(KEY_ROWS) * key_height
        box = pygame.Rect(0, 0, DIALOG_UNITS * unit_of(size), height)
        box.center = size[0] // 2, size[1] // 2
        left, width = box.left + cell, box.width - 2 * cell
        field = pygame.Rect(left, box.top + 3 * cell + 3 * line // 2, width, line + cell)
        first_keys = pygame.Rect(left, field.bottom + 3 * line, width, key_height)
        folder = _("Folder: {folder}").format(folder=self._folder)
        folder = fonts.shortened(folder, text_size, width)
        hint = _("Enter saves, and Esc cancels. Gamepad: A types, B erases, and Select saves.")
        colour = palette.ORANGE if self._problem else palette.CAPTION
        lines = list(fonts.wrap(self._problem or hint, text_size, width))[:2]
        return [
            *self._behind.sprites(size, progress, preferences),
            dimmer(size, DIMMING),
            rounded_box(box, palette.WALL_INSIDE, palette.WALL, cell),
            label(_("SAVE AS"), palette.YELLOW, cell, box.centerx, box.top + cell, 0.5),
            font_label(folder, palette.TEXT, text_size, left, box.top + 3 * cell),
            *self._field_sprites(field, cell, text_size),
            *(
                font_label(text, colour, text_size, left, field.bottom + cell // 2 + index * line)
                for index, text in enumerate(lines)
            ),
            *self._key_sprites(first_keys, cell, text_size),
        ]

    def _press(self, key: str) -> Command | None:
        if key == SAVE:
            return SaveNamed(self._field.text)
        if key == CANCEL:
            return self.escape
        if key == CAPITALS:
            self._capitals = not self._capitals
        elif key == ERASE:
            self._field.backspace()
            self._problem = ""
        else:
            self.on_text(" " if key == SPACE else self._letter(key))
        return None

    def _letter(self, key: str) -> str:
        return key.upper() if self._capitals else key

    def _move(self, across: int, down: int) -> None:
        """Select the next key. Rows differ in length, so up and down keep the place on screen."""
        place = (self._column + across + 0.5) / len(KEY_ROWS[self._row]) % 1
        self._row = (self._row + down) % len(KEY_ROWS)
        self._column = int(place * len(KEY_ROWS[self._row]))

    def _field_sprites(self, box: pygame.Rect, cell: int, text_size: int) -> Iterator[Sprite]:
        field, inside = self._field, box.inflate(-cell, -cell)
        before, after = field.text[: field.caret], field.text[field.caret :]
        if self._composing:
            before = ("" if field.selected else before) + self._composing
        caret = fonts.width(before, text_size)
        left = inside.left - max(0, caret + 2 - inside.width)  # scroll a long name to the caret
        text = font_label(before + after, palette.WHITE, text_size, left, inside.top)
        mark = pygame.Rect(left + caret, inside.top, 2, inside.height)
        pygame.key.set_text_input_rect(box)  # an input method shows its list beside this box
        yield rounded_box(box, palette.BLACK, palette.CAPTION, cell)
        if field.selected:
            yield rounded_box(text.box.clip(inside), palette.WALL, None, 0)
        yield from clipped([text, rounded_box(mark, palette.YELLOW, None, 0)], inside)

    def _key_sprites(self, first: pygame.Rect, cell: int, text_size: int) -> Iterator[Sprite]:
        for row, keys in enumerate(KEY_ROWS):
            for column, key in enumerate(keys):
                left = first.left + column * first.width // len(keys)
                top = first.top + row * first.height
                box = pygame.Rect(left, top, max(2, first.width // len(keys)), first.height)
                self._keys[row, column] = box
                selected = (row, column) == (self._row, self._column)
                background = palette.WALL if selected else palette.BAR
                yield rounded_box(box.inflate(-2, -2), background, None, cell)
                colour = palette.YELLOW if key == CAPITALS and self._capitals else palette.WHITE
                x, y = box.center
                if len(key) == 1:
                    y -= text_size * 2 // 3
                    yield font_label(self._letter(key), colour, text_size, x, y, 0.5)
                else:
                    yield label(_(key), colour, cell, x, y - cell * 7 // 16, 0.5)
