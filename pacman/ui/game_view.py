from abc import ABC, abstractmethod
from collections.abc import Mapping

import pygame

from pacman.bus import EventBus
from pacman.bus.view_updates import ReplayOpened
from pacman.commands import Command
from pacman.core import Colour
from pacman.files.preferences import Bindings, Preferences
from pacman.ui import palette
from pacman.ui.language import _
from pacman.ui.latest import Latest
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

    def __init__(self, bus: EventBus) -> None:
        self.latest = Latest(bus)
        self.covered = False  # whether a menu or a dialog is open; the page sets it

    @property
    def shows_pause(self) -> bool:
        """Whether to draw PAUSED over the game. A paused replay is left clear, for study."""
        return self.latest.controls.paused and not (self.covered or self.latest.of(ReplayOpened))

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
    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        """Draw, back to front, `progress` (0 to 1) of the way between the last two frames."""

    def on_key(self, press: Press) -> Command | None:
        return press.command

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return None

    def on_text(self, text: str) -> Command | None:
        return None


def ending_of(outcome: str) -> tuple[str, Colour]:
    return (_("YOU WIN!"), palette.GREEN) if outcome == "won" else (_("GAME OVER"), palette.RED)


def resume_hint(keys: Bindings) -> str:
    return _("{key} TO PLAY ON").format(key="".join(keys.pause[:1]).upper() or "F10")
