from abc import ABC, abstractmethod
from collections.abc import Mapping

import pygame

from pacman.bus import EventBus
from pacman.commands import Command
from pacman.files.preferences import Bindings, Preferences
from pacman.ui.language import _
from pacman.ui.layout import Size
from pacman.ui.press import Press
from pacman.ui.sound.soundtrack import Output
from pacman.ui.sprite import Sprite


class GameView(ABC):
    """One game as the player meets it: its picture, its sound and its keys. It sees only events."""

    takes_text = False  # then `text` gets what is typed, in any keyboard layout
    has_overlay = False
    has_restart_button = False  # then the end screen stays for it, and Enter presses it
    prompt_height = 0.14  # where the high score's prompt hides least: 0 at the top, 1 at the foot

    @abstractmethod
    def __init__(self, bus: EventBus) -> None: ...

    @staticmethod
    def titles() -> Mapping[str, str]:
        """The translated title of each mode, the default first. Pac-Man's are in its rule sets."""
        return {}

    @classmethod
    @abstractmethod
    def add_sound(cls, bus: EventBus, output: Output, silent_until: int) -> None:
        """Subscribe its sound."""

    @abstractmethod
    def natural_size(self, desktop: Size) -> Size: ...

    @abstractmethod
    def sprites(
        self,
        size: Size,
        progress: float,
        preferences: Preferences,
        *,
        covered: bool,
        replaying: bool,
    ) -> list[Sprite]:
        """Back to front. `progress` is how far things have come from the frame before."""

    def on_key(self, press: Press) -> Command | None:
        return press.command

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return None

    def on_text(self, text: str) -> Command | None:
        return None


def resume_hint(keys: Bindings) -> str:
    return _("{key} TO PLAY ON").format(key="".join(keys.pause[:1]).upper() or "F10")
