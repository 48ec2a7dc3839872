from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from pacman.bus import EventBus, FrameAdvanced
from pacman.bus.jumps import Redraw
from pacman.commands import Command, Pause, TogglePause
from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.locale.translation import _
from pacman.ui.draw import art, palette
from pacman.ui.draw.layout import Size, bar_height, lay_out, menu_cell, unit_of
from pacman.ui.draw.sprite import Sprite, black, centred, label, rounded_box
from pacman.ui.game_view import GameView
from pacman.ui.input.press import CANCEL, CONFIRM, Press, is_click
from pacman.ui.maze.view import MazeGameView
from pacman.ui.pages.page import Page
from pacman.ui.widgets.choice_grid import WIDTH_UNITS, ChoiceGrid, Row

NUMBER_KEYS = "123456789"
GHOSTS_AT = (-12.4, -11, 11, 12.4)  # in the banner, in units from its middle


class Demo(NamedTuple):
    """A game for the autopilot to play behind the title."""

    game: str
    rules: str
    seed: Callable[[], int] | None = None  # by default, a new seed each time


class Choice(NamedTuple):
    """A row of the title page. The page translates `title` and `about` as it draws them."""

    title: str
    about: str
    command: Command
    demo: Demo | None = None  # with None, the game that is behind the page plays on
    name: str | None = None  # a game's or a rule set's; its row has a number key and a best score

    @property
    def stored_name(self) -> str:
        """What the settings file holds if this was the last choice."""
        return self.name or self.title.lower()


def index_of(stored_name: str | None, choices: Sequence[Choice]) -> int:
    """Find the remembered choice. If there is no such choice, take the first."""
    return next((i for i, choice in enumerate(choices) if choice.stored_name == stored_name), 0)


@dataclass(frozen=True, slots=True)
class Choose(Command):
    name = "choose"

    choice: Choice


class TitlePage(Page):
    """A heading and a list of choices, over a game that a bot plays on a bus of its own."""

    refresh_rate = 60

    def __init__(
        self, heading: str, choices: Sequence[Choice], last: str | None, escape: Command | None
    ) -> None:
        """`last` is the `stored_name` of the choice to select."""
        self.escape = escape
        self.best: Mapping[str | None, int] = {}  # scores, by the choice's name
        self._heading = heading
        self._choices = choices
        numbered = [index for index, choice in enumerate(choices) if choice.name]
        self._keys = dict(zip(numbered, NUMBER_KEYS, strict=False))
        self._grid = ChoiceGrid(len(choices), index_of(last, choices))
        self._demo: tuple[EventBus, GameView] | None = None
        self._depth = 0.0  # how far down the maze Pac-Man was last seen, from 0 to 1
        self._unfocused = self._game_paused = False

    @property
    def selected(self) -> Choice:
        return self._choices[self._grid.selected]

    def watch(self, demo_bus: EventBus, view_class: type[GameView]) -> None:
        view = view_class(demo_bus)
        view.covered = True  # so that it never says PAUSED
        demo_bus.publish(Redraw())  # a view draws no buttons in a replay, and none would work here
        self._demo, self._game_paused = (demo_bus, view), False
        demo_bus.subscribe(FrameAdvanced, self._on_frame)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        cell = menu_cell(size)
        foot = pygame.Rect(0, size[1] - 2 * cell, size[0], 2 * cell)
        banner = _banner(_(self._heading), size)
        grid = self._grid.sprites(size, foot.top, self._rows(), _(self.selected.about))
        game = self._game(size, progress, preferences, banner[0].box.bottom, grid[0].box.top)
        if self.covered:
            return game
        return [
            *game,
            *banner,
            *grid,
            rounded_box(foot, palette.BLACK, None, 0),
            label(self._hint(), palette.CAPTION, cell, foot.centerx, foot.top + cell // 2, 0.5),
        ]

    def _hint(self) -> str:
        if self.by_pad:
            return _("A: CHOOSE   B: BACK") if self.escape else _("A: CHOOSE   START: MENU")
        return _("ENTER: START   ESC: BACK") if self.escape else _("ENTER: START   ESC: MENU")

    def _game(
        self, size: Size, progress: float, preferences: Preferences, top: int, bottom: int
    ) -> list[Sprite]:
        """Draw the game. A maze scrolls, to keep Pac-Man in sight between `top` and `bottom`."""
        if not self._demo:
            return [black(size)]
        view = self._demo[1]
        if not isinstance(view, MazeGameView):
            return view.sprites(size, progress, preferences)
        sprites = view.maze_and_actors(size, progress, preferences)
        maze = lay_out(size, view.area)
        if pacman := next((sprite for sprite in sprites if sprite.name == "pacman"), None):
            self._depth = (pacman.box.centery - maze.top) / (maze.bottom - maze.top)
        down = round((1 - self._depth) * (top - maze.top) + self._depth * (bottom - maze.bottom))
        return [black(size), *(s._replace(at=(s.at[0], s.at[1] + down)) for s in sprites)]

    def on_key(self, press: Press) -> Command | None:
        number = press.name.strip("[]")  # a keypad's names are in brackets
        index = next((index for index, key in self._keys.items() if key == number), None)
        if index is not None:
            self._grid.selected = index
        elif press.name in CANCEL:
            return press.unless_held(self.escape)
        elif press.direction or press.name not in CONFIRM:
            self._grid.on_key(press)
            return None
        return press.unless_held(Choose(self.selected))

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if event.type == pygame.MOUSEWHEEL:
            self._grid.move(-event.y)
        elif event.type == pygame.MOUSEMOTION:
            self._grid.select_at(event.pos)
        elif is_click(event) and self._grid.select_at(event.pos):
            return Choose(self.selected)
        return None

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

    def _rows(self) -> list[Row]:
        return [
            Row(
                f"{self._keys.get(i, ' ')} {_(choice.title)}", str(self.best.get(choice.name) or "")
            )
            for i, choice in enumerate(self._choices)
        ]


def _banner(heading: str, size: Size) -> list[Sprite]:
    """Draw the heading between the four ghosts, in a strip that hides little of the game."""
    unit = unit_of(size)
    box = pygame.Rect(0, bar_height(size) + unit // 4, WIDTH_UNITS * unit, 3 * unit)
    box.centerx = size[0] // 2
    sprites = [
        rounded_box(box, palette.WALL_INSIDE, palette.WALL, menu_cell(size)),
        label(
            heading, palette.YELLOW, 2 * unit, box.centerx + unit // 8, box.top + unit * 5 // 8, 0.5
        ),
    ]
    for colour, x in zip(palette.NAMED_GHOSTS.values(), GHOSTS_AT, strict=True):
        image = art.ghost(
            max(2, unit * 5 // 4), colour, Direction.LEFT if x > 0 else Direction.RIGHT, 0
        )
        sprites.append(centred("", image, (box.centerx + round(x * unit), box.centery)))
    return sprites
