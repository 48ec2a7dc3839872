"""A key or a button, and the command that it stands for."""

from typing import NamedTuple

import pygame

from pacman.commands import Command, Move, Step, TogglePause
from pacman.commands.control import ChangeSpeed, ToggleOverlay
from pacman.core import Direction

CONFIRM = ("return", "enter", "space", "pad a")
CANCEL = ("escape", "pad b")
MENU = ("f10", "tab", "pad start")
# These cannot be rebound, so that the menus can always be opened.
RESERVED = ("escape", "f10", "tab")

_COMMANDS: dict[str | None, Command] = {
    **{way: Move(way) for way in Direction},
    "pause": TogglePause(),
    "overlay": ToggleOverlay(),
    "step": Step(),
    "slower": ChangeSpeed(-1),
    "faster": ChangeSpeed(1),
}


def is_click(event: pygame.event.Event) -> bool:
    return bool(event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT)


class Press(NamedTuple):
    name: str  # pygame's name for a key; for a gamepad, "pad up", "pad a" and so on
    repeated: bool = False  # the key is being held down
    letter: str = ""  # what the key would type, in upper case, and in Latin letters in any layout
    chord: str = ""  # "ctrl+z" if Ctrl or Cmd is held, and "alt+z" if Alt is
    action: str | None = None  # what the user has bound the key to: a field of `Bindings`
    own_letter: str = ""  # `letter` in the layout's own alphabet
    bound_as: str = ""  # the name that a binding has, or would have, for this key
    pad: int | None = None  # 0 for the first gamepad, and None for the keyboard

    @property
    def command(self) -> Command | None:
        """The command that the key stands for in a game."""
        return None if self.name == self.chord else _COMMANDS.get(self.action)

    @property
    def repeats_when_held(self) -> bool:
        return bool(self.direction) and self.name != self.chord

    @property
    def direction(self) -> Direction | None:
        """The direction in a menu or an editor, where the arrows work whatever the bindings."""
        return next((w for name in (self.name, self.action) for w in Direction if w == name), None)

    def unless_held(self, command: Command | None) -> Command | None:
        """Drop `command` if the key is being held down and the command must not repeat."""
        return command if command and (command.repeats or not self.repeated) else None
