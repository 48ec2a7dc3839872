import pygame

from pacman.commands import Command
from pacman.core.grid import COURSE_AREA
from pacman.files.preferences import Preferences
from pacman.ui.layout import Size, opening_size
from pacman.ui.press import Press
from pacman.ui.sprite import Sprite


class View:
    """A picture and its input. `Gui` publishes the commands that the `on_` methods return."""

    takes_text = False  # if so, `on_text` gets what is typed, in any keyboard layout
    has_overlay = False
    covered = False  # while a menu or a dialog is open

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        """Draw, back to front, `progress` (0 to 1) of the way between the last two frames."""
        return []

    def natural_size(self, desktop: Size) -> Size:
        return opening_size(COURSE_AREA, desktop)

    def on_key(self, press: Press) -> Command | None:
        return None

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return None

    def on_text(self, text: str) -> Command | None:
        return None


class Page(View):
    """The view that fills the window, with what `Gui` and the menus need to know about it."""

    changed = True  # since the page was last drawn
    has_bar = True  # if not, the menu bar shows only when the pointer is near it
    refresh_rate: int | None = None  # set if a lower rate than the display's is enough
    escape: Command | None = None  # what Esc sends; with None, Esc opens the menu
    takes_letters = False  # if so, a letter that is bound to mute or full screen comes here instead

    # The menus enable their items by these.
    shows_a_game = False
    running = False
    paused = False
    overlay = False

    def cover(self, covered: bool) -> None:
        """Called when a menu or a dialog opens over the page, and when the last one closes."""

    def lose_pointer(self) -> None:
        """Called when the mouse leaves the window."""

    def focus(self, focused: bool) -> None:
        """Called when the user goes to another window, and when they come back."""
