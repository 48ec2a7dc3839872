from collections.abc import Sequence

from pacman.commands import Command
from pacman.ui.input.press import Press
from pacman.ui.view import View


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

    @property
    def offers_escape(self) -> bool:
        return False

    @property
    def selected(self) -> object:
        """The selected row, if the page is a list. `Gui` plays the menu sounds by it."""
        return None

    def on_held(self, held: Sequence[Press]) -> list[Command]:
        """Called after each look for input, with what is held down, the latest last."""
        return []

    def cover(self, covered: bool) -> None:
        """Called when a menu or a dialog opens over the page, and when the last one closes."""

    def use_pad(self, by_pad: bool) -> None:
        self.by_pad = by_pad

    def lose_pointer(self) -> None:
        """Called when the mouse leaves the window."""

    def focus(self, focused: bool) -> None:
        """Called when the user goes to another window, and when they come back."""
