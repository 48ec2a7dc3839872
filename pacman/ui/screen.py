"""What fills the window below the menus, and the stack of such screens."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pygame

from pacman.commands import Command
from pacman.files.preferences import Preferences
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite
from pacman.ui.input.press import Press
from pacman.ui.view import View
from pacman.ui.widgets.panel import Panel


class Screen:
    """One thing that the window does, with its input and drawing. Each is in app/screens/.

    `Gui` publishes the commands that the `on_` methods return. By default they ask `view`.
    """

    view = View()
    changed = True  # since the screen was last drawn
    has_bar = True  # if not, the menu bar shows only when the pointer is near it
    refresh_rate: int | None = None  # set if a lower rate than the display's is enough
    esc_leaves = False  # or else Esc opens the menu
    takes_text = False  # if so, `on_text` gets what is typed, in any keyboard layout
    takes_letters = False  # if so, a letter that is bound to mute or full screen comes here instead
    by_pad = False  # the last press was a gamepad's, so hints name its buttons
    opening_dialog: Panel | None = None  # opens over the screen when it is next shown
    is_home = False  # the title or an editor, to which games come back

    # The menus enable their items by these.
    shows_a_game = running = is_paused = shows_overlay = False

    # The types of these are in packages above this one.
    game: Any = None  # the `Game` that is shown
    editor: Any = None  # the `Editor` that is shown
    table: str | None = None  # the name of the game's score table, if it has one of its own
    map_path: Path | None = None  # set if the game's maze is one of the user's files

    async def run(self, session: Any) -> "Stack":
        """Run to the end. Return the stack to go on with, unless the user has chosen another."""
        raise NotImplementedError

    def restarted(self, rules: str | None = None) -> "Screen":
        """Return this screen as it was at its start. A game may be given other `rules`."""
        return self

    def would_lose_game(self) -> bool:
        """Whether leaving now would end a game that cannot be continued."""
        return False

    @property
    def offers_escape(self) -> bool:
        return False

    @property
    def selected(self) -> object:
        """The selected row, if the screen is a list. `Gui` plays the menu sounds by it."""
        return None

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        return self.view.sprites(size, progress, preferences)

    def natural_size(self, desktop: Size) -> Size:
        return self.view.natural_size(desktop)

    def claims(self, press: Press) -> bool:
        return self.view.claims(press)

    def on_key(self, press: Press) -> Command | None:
        return self.view.on_key(press)

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return self.view.on_mouse(event, size)

    def skip(self) -> bool:
        """Called at any key or click, before all else. Return whether that only ends a scene."""
        return False

    def on_text(self, text: str) -> Command | None:
        return None

    def on_composing(self, text: str) -> None:
        """Called with what is being typed into an input method, before it becomes text."""

    def on_held(self, held: Sequence[Press]) -> list[Command]:
        """Called after each look for input, with what is held down, the latest last."""
        return []

    def cover(self, covered: bool) -> None:
        """Called when a menu or a dialog opens over the screen, and when the last one closes."""
        self.view.cover(covered)

    def focus(self, focused: bool) -> None:
        """Called when the user goes to another window, and when they come back."""

    def use_pad(self, by_pad: bool) -> None:
        self.by_pad = self.view.by_pad = by_pad


class Stack(tuple[Screen, ...]):
    """The screen that is shown, on top of those to go back to. An empty stack ends the program."""

    @property
    def top(self) -> Screen:
        return self[-1]

    @property
    def home(self) -> Screen | None:
        """The title or the editor beneath the top. Under `play` and `replay` there is none."""
        return self[0] if len(self) > 1 and self[0].is_home else None

    def push(self, screen: Screen) -> "Stack":
        return Stack([*self, screen])

    def pop(self) -> "Stack":
        return Stack(self[:-1])

    def go_to(self, screen: Screen) -> "Stack":
        """Put `screen` in place of everything above the home screen."""
        return Stack([self.home, screen] if self.home else [screen])
