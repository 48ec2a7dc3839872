import pygame

from pacman.commands import Command
from pacman.core.grid import COURSE_AREA
from pacman.files.preferences import Preferences
from pacman.ui.draw.layout import Size, opening_size
from pacman.ui.draw.sprite import Sprite
from pacman.ui.input.press import Press


class View:
    """One game's or one editor's drawing and input, which a `Screen` shows."""

    takes_text = False  # if so, `on_text` gets what is typed, in any keyboard layout
    has_overlay = False
    covered = False  # while a menu or a dialog is open
    by_pad = False  # the last press was a gamepad's, so hints name its buttons

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        """Draw, back to front, `progress` (0 to 1) of the way between the last two frames."""
        return []

    def natural_size(self, desktop: Size) -> Size:
        return opening_size(COURSE_AREA, desktop)

    def claims(self, press: Press) -> bool:
        """Whether the view has its own use for a key that is bound to mute or rewind, say."""
        return False

    def on_key(self, press: Press) -> Command | None:
        return None

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return None

    def on_text(self, text: str) -> Command | None:
        return None

    def cover(self, covered: bool) -> None:
        self.covered = covered

    def lose_pointer(self) -> None:
        """Called when the mouse leaves the window."""
