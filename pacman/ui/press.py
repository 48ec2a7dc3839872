"""A key or a button, and the command that it stands for."""

from typing import NamedTuple

import pygame

from pacman.commands import Command, Move, Step, TogglePause
from pacman.commands.control import ChangeSpeed, ToggleOverlay
from pacman.core import Direction
from pacman.files.preferences import Bindings

CONFIRM = ("return", "enter", "space", "pad a")
CANCEL = ("escape", "pad b")
MENU = ("f10", "tab", "pad start")
RESERVED = ("escape", "f10", "tab")  # they cannot be rebound, so the menus stay within reach

_COMMANDS: dict[str | None, Command] = {
    **{way: Move(way) for way in Direction},
    "pause": TogglePause(),
    "overlay": ToggleOverlay(),
    "step": Step(),
    "slower": ChangeSpeed(-1),
    "faster": ChangeSpeed(1),
}
_PAD_ACTIONS = {**{f"pad {way}": str(way) for way in Direction}, "pad select": "pause"}


def is_click(event: pygame.event.Event) -> bool:
    return bool(event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT)


class Press(NamedTuple):
    name: str  # pygame's for a key; for a gamepad, "pad up", "pad a" and so on
    repeated: bool = False  # it is being held down
    letter: str = ""  # what it would type, in upper case
    chord: str = ""  # "ctrl+z", if Ctrl or Cmd is held

    def action(self, keys: Bindings) -> str | None:
        action = _PAD_ACTIONS.get(self.name) or keys.action_of(self.name)
        # pygame has two names for this key, and reports the other.
        return action or (keys.action_of("pause") if self.name == "break" else None)

    def command(self, keys: Bindings) -> Command | None:
        return _COMMANDS.get(self.action(keys))

    def direction(self, keys: Bindings) -> Direction | None:
        """In a menu: the arrows always, and whatever steers."""
        return next(
            (w for name in (self.name, self.action(keys)) for w in Direction if w == name), None
        )
