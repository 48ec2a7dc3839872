"""What every page of How to play has: tabs at the top, and two buttons at the bottom."""

from collections.abc import Callable, Sequence

import pygame

from pacman.commands import Command
from pacman.commands.desktop import Leave
from pacman.core import Colour
from pacman.locale.translation import _
from pacman.ui.draw import fonts
from pacman.ui.draw.layout import DEFAULT_SIZE, Size
from pacman.ui.draw.sprite import Sprite, font_label
from pacman.ui.draw.viewport import Box, Viewport
from pacman.ui.input.press import CANCEL, CONFIRM, Press, is_click

# In the coordinates of `viewport_of`.
LEFT, WIDTH, MIDDLE = 12, 424, 224
TABS_TOP, TAB_HEIGHT = 32, 26
BACK_BUTTON, NEXT_BUTTON = (LEFT, 540, 200, 28), (LEFT + WIDTH - 200, 540, 200, 28)
TEXT_SIZE = 15

STEP_KEYS = {"page up": -1, "pad l": -1, "page down": 1, "pad r": 1}


def viewport_of(size: Size) -> Viewport:
    return Viewport.fitted(DEFAULT_SIZE, size)


def paragraph(text: str, colour: Colour, viewport: Viewport, top: float) -> list[Sprite]:
    size, (x, y) = viewport.pixels(TEXT_SIZE), viewport.at(MIDDLE, top)
    return [
        font_label(line, colour, size, x, y + number * fonts.line_height(size), 0.5)
        for number, line in enumerate(fonts.wrap(text, size, viewport.pixels(WIDTH)))
    ]


class Tabs:
    """The arrows steer in a lesson, so they do not change the tab."""

    def __init__(self, titles: Sequence[str], shown: int, show: Callable[[int], Command]) -> None:
        """`titles` are translated as they are drawn. `show` gives the command that opens a tab."""
        self._titles, self._shown, self._show = titles, shown, show
        self._is_last = shown == len(titles) - 1
        self._next = Leave() if self._is_last else show(shown + 1)

    def on_key(self, press: Press) -> Command | None:
        numbers = [str(index + 1) for index in range(len(self._titles))]
        if press.repeated:
            return None
        if (number := press.name.strip("[]")) in numbers:  # a keypad's names are in brackets
            return self._show(numbers.index(number))
        if press.name in STEP_KEYS:
            return self._show((self._shown + STEP_KEYS[press.name]) % len(numbers))
        if press.name in CANCEL:
            return Leave()
        return self._next if press.name in CONFIRM else None

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if not is_click(event):
            return None
        buttons = {self._box(index): self._show(index) for index in range(len(self._titles))}
        buttons |= {BACK_BUTTON: Leave(), NEXT_BUTTON: self._next}
        rect = viewport_of(size).rect
        return next((to for box, to in buttons.items() if rect(box).collidepoint(event.pos)), None)

    def sprites(self, viewport: Viewport, *, by_pad: bool) -> list[Sprite]:
        sprites = []
        for index, title in enumerate(self._titles):
            sprites += viewport.button(_(title), self._box(index), highlighted=index == self._shown)
        if by_pad:
            back, onward = _("B: TITLE"), _("A: DONE") if self._is_last else _("A: NEXT")
        else:
            back, onward = _("ESC: TITLE"), _("ENTER: DONE") if self._is_last else _("ENTER: NEXT")
        return [
            *sprites,
            *viewport.button(back, BACK_BUTTON),
            *viewport.button(onward, NEXT_BUTTON, highlighted=True),
        ]

    def _box(self, index: int) -> Box:
        gap = 4
        step = (WIDTH + gap) / len(self._titles)
        return LEFT + index * step, TABS_TOP, step - gap, TAB_HEIGHT
