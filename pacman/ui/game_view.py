from abc import ABC, abstractmethod
from collections.abc import Mapping

import pygame

from pacman.bus import EventBus
from pacman.commands import Command
from pacman.files.preferences import Bindings, Preferences
from pacman.ui.language import _
from pacman.ui.layout import Size
from pacman.ui.press import Press
from pacman.ui.sound.speaker import Speaker
from pacman.ui.sprite import Sprite


class GameView(ABC):
    """One game's picture, sound and keys. A view knows its game only by the events on the bus."""

    takes_text = False  # if so, `on_text` gets what is typed, in any keyboard layout
    has_overlay = False
    has_restart_button = False  # if so, the end screen stays, and Enter presses the button
    # Where the prompt for initials hides least: 0 is the top, and 1 the bottom.
    prompt_height = 0.14

    @abstractmethod
    def __init__(self, bus: EventBus) -> None: ...

    @staticmethod
    def titles() -> Mapping[str, str]:
        """Return each rule set's translated title, the default first.

        Pac-Man's view returns none, because its titles are in its `RuleSet`s.
        """
        return {}

    @classmethod
    @abstractmethod
    def add_sound(cls, bus: EventBus, speaker: Speaker, silent_until: int) -> None:
        """Subscribe the game's sounds to `bus`. Frames up to `silent_until` make no sound."""

    @abstractmethod
    def natural_size(self, desktop: Size) -> Size: ...

    @abstractmethod
    def sprites(
        self, size: Size, progress: float, preferences: Preferences, covered: bool, replaying: bool
    ) -> list[Sprite]:
        """Return the sprites, back to front.

        `progress`, from 0 to 1, is how far to draw things between the last two frames. `covered`
        says that a menu or a dialog is open.
        """

    def on_key(self, press: Press) -> Command | None:
        return press.command

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return None

    def on_text(self, text: str) -> Command | None:
        return None


def resume_hint(keys: Bindings) -> str:
    return _("{key} TO PLAY ON").format(key="".join(keys.pause[:1]).upper() or "F10")
