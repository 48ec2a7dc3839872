import pygame

from pacman.commands import Command
from pacman.core.grid import COURSE_AREA
from pacman.files.preferences import Bindings, Preferences
from pacman.ui.layout import Size, opening_size
from pacman.ui.piece import Piece
from pacman.ui.press import Press
from pacman.ui.shell import dialogs
from pacman.ui.shell.panel import Item, Panel


class Page:
    """A subclass overrides what it needs."""

    changed = True  # since it was last drawn
    has_bar = True  # else the menu bar shows only when the pointer is near
    refresh_rate: int | None = None  # if less than the display's will do
    escape: Command | None = None  # what Esc does, if it does not open the menu
    takes_letters = False  # so that none can be the key for mute or full screen
    takes_text = False

    # For the menus.
    is_the_editor = False
    shows_a_game = False
    has_overlay = False
    in_motion = False
    paused = False
    overlay = False

    def pieces(self, size: Size, progress: float, preferences: Preferences) -> list[Piece]:
        return []

    def natural_size(self, desktop: Size) -> Size:
        return opening_size(COURSE_AREA, desktop)

    def press(self, press: Press, keys: Bindings) -> Command | None:
        return None

    def mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return None

    def text(self, text: str) -> Command | None:
        return None

    def edit_menu(self) -> list[Item]:
        return []

    def editor_keys(self) -> Panel:
        return dialogs.editor_keys()

    def cover(self, covered: bool) -> None:
        """A menu or a dialog has opened over it, or the last has closed."""

    def lose_pointer(self) -> None:
        """The mouse has left the window."""

    def lose_focus(self) -> None:
        """The user has gone to another window."""

    def gain_focus(self) -> None:
        """And come back."""
