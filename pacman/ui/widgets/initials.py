import string

import pygame

from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Point, Size, menu_cell
from pacman.ui.draw.sprite import Sprite, label, rounded_box
from pacman.ui.input.press import CANCEL, CONFIRM, Press
from pacman.ui.widgets.panel import BACK, Buttons, Item, Panel, button

LETTERS = string.ascii_uppercase + string.digits + "-"
PLACES = 3


class Initials(Panel):
    """Asks for three letters, by typing, up and down, or clicks. They count however it closes."""

    dims = False  # GAME OVER must stay in sight
    latin_only = True

    def __init__(self, initials: str, height_share: float) -> None:
        super().__init__(_("HIGH SCORE! YOUR INITIALS"), lambda: [button(_("OK"))])
        self.height_share = height_share
        self.touched = False
        padded = initials.upper().ljust(PLACES)[:PLACES]
        self._letters = [letter if letter in LETTERS else "-" for letter in padded]
        self._place = 0
        self._slots = Buttons[int]()

    @property
    def initials(self) -> str:
        return "".join(self._letters)

    def on_key(self, press: Press) -> Item | None:
        way = press.direction
        if press.repeated and not (self.touched and way and way.dy and not press.letter):
            return None  # ignore a key that is still held down from the game
        self.touched = True
        if press.letter and press.letter in LETTERS:
            self._letters[min(self._place, PLACES - 1)] = press.letter
            self._place = min(self._place + 1, PLACES)
        elif press.name == "backspace":
            self._place = max(0, self._place - 1)
            self._letters[self._place] = "-"
        elif press.name == "pad a" and self._place < PLACES - 1:
            self._place += 1
        elif press.name in (*CONFIRM, *CANCEL):
            return BACK
        elif way:
            self._place = max(0, min(min(self._place, PLACES - 1) + way.dx, PLACES - 1))
            self._change_letter(-way.dy)
        return None

    def move(self, rows: int, *, wraps: bool = False) -> None:
        self.touched = True
        self._change_letter(-rows)

    def click(self, at: Point) -> Item | None:
        self.touched = True
        if (place := self._slots.at(at)) is not None:
            self._place = place
            self._change_letter(1 if at[1] < self._slots[place].centery else -1)
        return super().click(at)

    def extra_height(self, cell: int) -> int:
        return 5 * cell

    def sprites(self, size: Size) -> list[Sprite]:
        sprites, cell = super().sprites(size), menu_cell(size)
        middle = pygame.Rect(0, self.box.top + 3 * cell, 4 * cell, 4 * cell)
        middle.centerx = self.box.centerx
        for place, letter in enumerate(self._letters):
            self._slots[place] = slot = middle.move(5 * cell * (place - 1), 0)
            border = palette.YELLOW if place == min(self._place, PLACES - 1) else palette.WALL
            sprites.append(rounded_box(slot, palette.BLACK, border, cell))
            x, y = slot.centerx + cell // 8, slot.centery - cell * 7 // 8
            sprites.append(label(letter, palette.WHITE, 2 * cell, x, y, align=0.5))
        return sprites

    def _change_letter(self, steps: int) -> None:
        place = min(self._place, PLACES - 1)
        self._letters[place] = LETTERS[(LETTERS.index(self._letters[place]) + steps) % len(LETTERS)]
