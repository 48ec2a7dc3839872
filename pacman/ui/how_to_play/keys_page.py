from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame

from pacman.commands import Command
from pacman.files.preferences import Preferences
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite, black
from pacman.ui.draw.viewport import Viewport
from pacman.ui.how_to_play.tabs import LEFT, WIDTH, Tabs, paragraph, viewport_of
from pacman.ui.input.press import Press
from pacman.ui.pages.page import Page

TABLE_TOP, ROW_HEIGHT = 120, 22
COLUMNS = (22, 166, 330, 434)  # the edges of the action's, the keyboard's and the gamepad's
COLOURS = (palette.WHITE, palette.YELLOW, palette.YELLOW)
CELL, GAP = 12, 8

Row = tuple[str, str, str]


class KeysPage(Page):
    """The aim of the game, the user's own keys, and the two aids to learning."""

    def __init__(self, tabs: Tabs, escape: Command) -> None:
        self.escape = escape
        self._tabs = tabs

    def on_key(self, press: Press) -> Command | None:
        return self._tabs.on_key(press)

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return self._tabs.on_mouse(event, size)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        viewport, keys = viewport_of(size), preferences.keys
        aim = _(
            "Eat every pellet, and keep away from the ghosts. "
            "While a power pellet turns them blue, you can eat them."
        )
        rewind = _(
            "Hold {key}, or a gamepad's left shoulder, to run time backward. "
            "That is practice, so it earns no high score."
        ).format(key=_names(preferences.all_keys.rewind, 1))
        overlay = _(
            "Press {key} in a game to see where each ghost is heading. "
            "The next pages show how each one thinks."
        ).format(key=_names(keys.overlay, 1))
        return [
            black(size),
            *self._tabs.sprites(viewport, by_pad=self.by_pad),
            *paragraph(aim, palette.TEXT, viewport, 68),
            *_table(_rows(preferences), viewport),
            *paragraph(rewind, palette.YELLOW, viewport, 416),
            *paragraph(overlay, palette.CYAN, viewport, 476),
        ]


def _rows(preferences: Preferences) -> list[Row]:
    keys, steers = preferences.keys, _("D-PAD, STICK")
    return [
        (_("UP"), _names(keys.up), steers),
        (_("LEFT"), _names(keys.left), steers),
        (_("DOWN"), _names(keys.down), steers),
        (_("RIGHT"), _names(keys.right), steers),
        (_("PAUSE"), _names(keys.pause), "SELECT"),
        (_("REWIND"), _names(preferences.all_keys.rewind), "LB, L1"),
        (_("OVERLAY"), _names(keys.overlay), _("IN MENU")),
        (_("MUTE"), _names(keys.mute), _("IN MENU")),
        (_("FULL SCREEN"), _names(keys.full_screen), _("IN MENU")),
        (_("MENU"), "F10, TAB", "START"),
        (_("OK, BACK"), "ENTER, ESC", "A, B"),
    ]


def _names(keys: Sequence[str], most: int = 2) -> str:
    return ", ".join(keys[:most]).upper() or _("(NO KEY)")


def _table(rows: Sequence[Row], viewport: Viewport) -> Iterator[Sprite]:
    box = LEFT, TABLE_TOP, WIDTH, (len(rows) + 1) * ROW_HEIGHT + 12
    yield viewport.rounded_box(box, palette.WALL_INSIDE, palette.WALL)
    for x, heading in zip(COLUMNS[1:3], (_("KEYBOARD"), _("GAMEPAD")), strict=True):
        yield viewport.label(heading, palette.CAPTION, CELL, x, TABLE_TOP + 12, 0)
    for number, row in enumerate(rows, start=1):
        y = TABLE_TOP + 12 + number * ROW_HEIGHT
        for text, (x, end), colour in zip(row, pairwise(COLUMNS), COLOURS, strict=True):
            cell = min(CELL, (end - x - GAP) // len(text))  # a long text is drawn smaller
            yield viewport.label(text, colour, cell, x, y + (CELL - cell) / 2, 0)
