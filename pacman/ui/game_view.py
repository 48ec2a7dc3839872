from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from pacman.bus import EventBus
from pacman.bus.view_updates import ControlsChanged, ReplayOpened
from pacman.commands import Command
from pacman.core import Colour
from pacman.files.preferences import Bindings
from pacman.locale.translation import N_, _
from pacman.ui.draw import palette
from pacman.ui.input.press import Press
from pacman.ui.latest import Latest
from pacman.ui.sound.speaker import Speaker
from pacman.ui.view import View


class GameView(View, ABC):
    """One game's picture, sound and keys. A view knows its game only by the events on the bus."""

    # The title of each rule set, the default first. Pac-Man's are in its `RuleSet`s instead.
    rule_titles: ClassVar[Mapping[str, str]] = {}
    steered = True  # whether the game takes `Move`
    turns_in_a_pause = True  # if so, a turn that is pressed in a pause is played on resuming
    has_escapes = False  # whether a death can be searched for an escape
    ghost_player = ""  # "2P", if that person steers a ghost; the events do not tell one from a bot
    awaits_a_move = False  # the game has opened paused, and has yet to be played

    def __init__(self, bus: EventBus) -> None:
        self.latest = Latest(bus)
        self._was_paused = False
        bus.subscribe(ControlsChanged, self._on_controls)

    def _on_controls(self, controls: ControlsChanged) -> None:
        self.awaits_a_move &= controls.paused or not self._was_paused
        self._was_paused = controls.paused

    @property
    def shows_pause(self) -> bool:
        """Whether to draw PAUSED over the game. A replay is left clear, and so is a retry."""
        is_clear = self.covered or self.awaits_a_move or self.latest.of(ReplayOpened)
        return self.latest.controls.paused and not is_clear

    @property
    def follows_held_keys(self) -> bool:
        """Whether a direction that is held down should be sent as a `Move` now."""
        return True

    @classmethod
    def titles(cls) -> Mapping[str, str]:
        return {rules: _(title) for rules, title in cls.rule_titles.items()}

    @classmethod
    @abstractmethod
    def add_sound(cls, bus: EventBus, speaker: Speaker, silent_until: int) -> None:
        """Subscribe the game's sounds to `bus`. Frames up to `silent_until` make no sound."""

    def on_key(self, press: Press) -> Command | None:
        return press.command


def ending_of(outcome: str) -> tuple[str, Colour]:
    return (_("YOU WIN!"), palette.GREEN) if outcome == "won" else (_("GAME OVER"), palette.RED)


def speed_note(latest: Latest) -> str:
    """Return the words for an unusual speed, or an empty string."""
    speed = latest.controls.speed
    if latest.practice and speed > 1:  # only a rewind makes a live game faster
        return _("REWIND")
    return _("SPEED {speed}").format(speed=speed) if speed != 1 else ""


def resume_hint(keys: Bindings, *, by_pad: bool) -> str:
    key = "SELECT" if by_pad else "".join(keys.pause[:1]).upper() or "F10"
    return _("{key} TO PLAY ON").format(key=key)


KINDS = (N_("GHOST"), N_("BLINKY"), N_("PINKY"), N_("INKY"), N_("CLYDE"))


def ghost_name(ghost: str) -> str:
    """Given an id such as `inky` or `ghost-2`, return what the window calls that ghost."""
    kind, _dash, number = ghost.upper().partition("-")
    return f"{_(kind) if kind in KINDS else kind} {number}".strip()
