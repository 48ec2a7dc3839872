import sys
from collections.abc import Mapping

import pygame

from pacman.commands import Command, Move, Pause, Quit, Step, TogglePause
from pacman.commands.control import ChangeSpeed, ToggleOverlay
from pacman.commands.replay import Seek, SeekDeath, TakeOver
from pacman.core import Direction

Keys = Mapping[int, Command]

REPEAT_DELAY_MS, REPEAT_INTERVAL_MS = 300, 34

_SHARED_KEYS: Keys = {
    pygame.K_ESCAPE: Quit(),
    pygame.K_F3: ToggleOverlay(),
    pygame.K_PERIOD: Step(),
    **dict.fromkeys([pygame.K_p, pygame.K_SPACE, pygame.K_PAUSE], TogglePause()),
    **dict.fromkeys([pygame.K_MINUS, pygame.K_KP_MINUS], ChangeSpeed(-1)),
    **dict.fromkeys([pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS], ChangeSpeed(1)),
}

PLAY_KEYS: Keys = {
    **_SHARED_KEYS,
    pygame.K_UP: Move(Direction.UP),
    pygame.K_LEFT: Move(Direction.LEFT),
    pygame.K_DOWN: Move(Direction.DOWN),
    pygame.K_RIGHT: Move(Direction.RIGHT),
}

REPLAY_KEYS: Keys = {
    **_SHARED_KEYS,
    **dict.fromkeys([pygame.K_LEFT, pygame.K_COMMA], Step(-1)),
    pygame.K_RIGHT: Step(),
    pygame.K_UP: ChangeSpeed(1),
    pygame.K_DOWN: ChangeSpeed(-1),
    pygame.K_HOME: Seek(1),
    pygame.K_END: Seek(sys.maxsize),
    **dict.fromkeys([pygame.K_LEFTBRACKET, pygame.K_PAGEUP], SeekDeath(forward=False)),
    **dict.fromkeys([pygame.K_RIGHTBRACKET, pygame.K_PAGEDOWN], SeekDeath(forward=True)),
    **dict.fromkeys([pygame.K_t, pygame.K_RETURN], TakeOver()),
}

# WASD is a place on the keyboard, whatever a layout prints there.
_SCANCODES: Keys = {
    pygame.KSCAN_W: Move(Direction.UP),
    pygame.KSCAN_A: Move(Direction.LEFT),
    pygame.KSCAN_S: Move(Direction.DOWN),
    pygame.KSCAN_D: Move(Direction.RIGHT),
}


class Keyboard:
    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        self._held: set[int] = set()

    def command_for(self, event: pygame.event.Event) -> Command | None:
        if event.type == pygame.QUIT:
            return Quit()
        if event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            return Pause()
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        if event.type != pygame.KEYDOWN:
            return None
        command = _SCANCODES.get(getattr(event, "scancode", 0)) or self._keys.get(event.key)
        repeated = event.key in self._held
        self._held.add(event.key)
        # A held key goes on stepping, but must not go on toggling.
        return None if repeated and not isinstance(command, Step) else command
