from abc import ABC, abstractmethod
from collections.abc import Mapping

import pygame

from pacman.bus import EventBus
from pacman.commands import Command
from pacman.files.preferences import Bindings, Preferences
from pacman.ui.language import _
from pacman.ui.layout import Size
from pacman.ui.piece import Piece
from pacman.ui.press import Press
from pacman.ui.sound.soundtrack import Output


class GameView(ABC):
    """One game as the player meets it: its picture, its sound and its keys. It sees only events."""

    takes_text = False  # then `text` gets what is typed, in any keyboard layout
    has_overlay = False
    has_restart_button = False  # then the end screen stays for it, and Enter presses it
    prompt_height = 0.14  # where the high score's prompt hides least: 0 at the top, 1 at the foot

    @abstractmethod
    def __init__(self, bus: EventBus) -> None: ...

    @staticmethod
    @abstractmethod
    def titles() -> Mapping[str, str]:
        """For the menus and the tables of scores, by rule set. The first is the game's own."""

    @classmethod
    @abstractmethod
    def listen(cls, bus: EventBus, output: Output, silent_until: int) -> None:
        """Subscribe its sound."""

    @abstractmethod
    def natural_size(self, desktop: Size) -> Size: ...

    @abstractmethod
    def pieces(
        self, size: Size, progress: float, look: Preferences, *, covered: bool, replaying: bool
    ) -> list[Piece]:
        """Back to front. `progress` is how far things have come from the frame before."""

    def press(self, press: Press, keys: Bindings) -> Command | None:
        return press.command(keys)

    def mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return None

    def text(self, text: str) -> Command | None:
        return None


def how_to_play_on(keys: Bindings) -> str:
    return _("{key} TO PLAY ON").format(key="".join(keys.pause[:1]).upper() or "F10")
