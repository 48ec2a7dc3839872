from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame

from pacman.bus import EventBus, FrameAdvanced
from pacman.commands import Command, Pause, TogglePause
from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.locale.translation import _
from pacman.ui import art, palette
from pacman.ui.layout import Size, font_size, lay_out, menu_cell, unit_of
from pacman.ui.maze.view import MazeGameView
from pacman.ui.pages.page import Page
from pacman.ui.press import Press, is_click
from pacman.ui.sprite import Sprite, black, dimmer, font_label, label, rounded_box
from pacman.ui.widgets.panel import Item, Panel

NAME = "PACMAN-BUS"
DIMMING = 90  # of the game behind the page, out of 255
LIST_HEIGHT_SHARE = 0.62
USUAL_ROWS = 6  # each further row of the list pushes the banner up


class Choice(NamedTuple):
    """A row of the title page. The page translates `title` and `about` as it draws them."""

    title: str
    about: str
    command: Command
    rules: str | None = None  # a rule set's row has a number key, and shows its best score


class TitlePage(Page):
    """The name and a list of choices, over a game that a bot plays on a bus of its own."""

    refresh_rate = 60

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.best: Mapping[str | None, int] = {}  # scores, by rule set
        self._choices = choices
        self._by_key = dict(zip("123456789", (c for c in choices if c.rules), strict=False))
        self._list = Panel("", self._items)
        self._list.height_share = LIST_HEIGHT_SHARE
        self._demo: tuple[EventBus, MazeGameView] | None = None
        self._unfocused = self._game_paused = False

    def watch(self, demo_bus: EventBus) -> None:
        self._demo, self._game_paused = (demo_bus, MazeGameView(demo_bus)), False
        demo_bus.subscribe(FrameAdvanced, self._on_frame)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        if self._demo:
            sprites = self._demo[1].maze_and_actors(size, progress, preferences)
            sprites.append(dimmer(size, DIMMING))
        else:
            sprites = [black(size)]
        if self.covered:
            return sprites
        sprites += _banner(size, len(self._choices))
        return [*sprites, *self._list.sprites(size), *self._footer(size)]

    def on_key(self, press: Press) -> Command | None:
        choice = self._by_key.get(press.name.strip("[]"))  # a keypad's names are in brackets
        return choice.command if choice else _command_of(self._list.on_key(press))

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if event.type == pygame.MOUSEMOTION:
            self._list.select_at(event.pos)
        return _command_of(self._list.click(event.pos)) if is_click(event) else None

    def cover(self, covered: bool) -> None:
        self.covered = covered
        self._pause_if_unwatched()

    def focus(self, focused: bool) -> None:
        self._unfocused = not focused
        self._pause_if_unwatched()

    def _pause_if_unwatched(self) -> None:
        if self._demo and self._game_paused != (self.covered or self._unfocused):
            self._game_paused = not self._game_paused
            self._demo[0].publish(Pause() if self._game_paused else TogglePause())

    def _on_frame(self, frame: FrameAdvanced) -> None:
        self.changed = True
        self._pause_if_unwatched()

    def _items(self) -> list[Item]:
        keys = {choice.rules: key for key, choice in self._by_key.items()}

        def item(choice: Choice) -> Item:
            title, key = _(choice.title), keys.get(choice.rules)
            best = str(self.best.get(choice.rules) or "")
            return Item(f"{key} {title}" if key else f"  {title}  ", choice.command, best)

        return [item(choice) for choice in self._choices]

    def _footer(self, size: Size) -> list[Sprite]:
        layout, x = lay_out(size, self._demo[1].area) if self._demo else None, size[0] // 2
        bottom = layout.bottom if layout else size[1] - 2 * unit_of(size)
        about = _(self._choices[self._list.selected].about)
        top = (layout.top if layout else 3 * unit_of(size)) - unit_of(size) * 9 // 8
        return [
            label(_("ENTER: START   ESC: MENU"), palette.CAPTION, menu_cell(size), x, top, 0.5),
            font_label(about, palette.TEXT, font_size(size), x, bottom + unit_of(size) // 3, 0.5),
        ]


def _banner(size: Size, rows: int) -> list[Sprite]:
    unit, x = unit_of(size), size[0] // 2
    box = pygame.Rect(0, size[1] // 2 - 11 * unit, 24 * unit, 7 * unit)
    box.centerx = x
    box.top -= round(max(0, rows - USUAL_ROWS) * 2 * menu_cell(size) * LIST_HEIGHT_SHARE)
    chase = [art.ghost(2 * unit, c, Direction.RIGHT, 0) for c in palette.NAMED_GHOSTS.values()]
    chase += [art.pacman(2 * unit, Direction.RIGHT), art.pellet(2 * unit, 0.2)]
    y = box.top + 4 * unit
    return [
        rounded_box(box, palette.WALL_INSIDE, palette.WALL, menu_cell(size)),
        label(NAME, palette.YELLOW, 2 * unit, x + unit // 8, box.top + unit * 5 // 4, align=0.5),
        *(Sprite("", image, (x + unit * (6 * n - 17) // 2, y)) for n, image in enumerate(chase)),
    ]


def _command_of(item: Item | None) -> Command | None:
    return item.action if item and isinstance(item.action, Command) else None
