"""Turns gamepad events into presses. A pad can be plugged in at any time."""

from contextlib import suppress
from itertools import count
from typing import Any

import pygame
from pygame._sdl2 import controller

from pacman.core import Direction
from pacman.ui.input.held import Held
from pacman.ui.input.press import Press

# A stick is pressed beyond TILT, and released below RELEASE. The gap ignores a shaking hand.
TILT, RELEASE = 0.5, 0.35
TURN_FACTOR = 1.25  # to change direction, the new tilt must be this many times the old
FULL_TILT = 32767

_MAPPED_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "l",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "r",
}
# The usual button numbers, for a pad that SDL has no mapping for.
_USUAL_BUTTONS = {
    **{0: "a", 1: "b", 2: "x", 3: "y", 4: "l", 5: "r"},
    **{6: "select", 7: "start", 8: "select", 9: "start"},
}
# X rewinds too, for a game that has its own use for the left shoulder.
_ACTIONS = {
    **{str(way): str(way) for way in Direction},
    "select": "pause",
    "l": "rewind",
    "x": "rewind",
}


class Gamepads:
    def __init__(self, held: Held) -> None:
        self._held = held
        self._numbers: dict[int, int] = {}  # each pad's `Press.pad`, by SDL's id for the pad
        # A device sends events only while we keep a reference to it.
        self._devices: dict[int, Any] = {}
        # The pads that SDL has a mapping for; it sends their events in both forms.
        self._mapped: set[int] = set()
        self._sticks: dict[int, list[float]] = {}
        self._directions: dict[tuple[int, str], str | None] = {}

    def start(self) -> None:
        """Start listening. SDL then announces each pad, including those already plugged in."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def stop(self) -> None:
        self._devices.clear()
        controller.quit()
        pygame.joystick.quit()

    def renumber(self) -> None:
        """Close the gaps that unplugged pads have left. Until then, each player keeps their pad."""
        for number, pad in enumerate(sorted(self._numbers, key=self._numbers.__getitem__)):
            if number != self._numbers[pad]:
                self._held.release_all(self._numbers[pad])
                self._numbers[pad] = number

    def press_of(self, event: pygame.event.Event) -> Press | None:
        pad = getattr(event, "instance_id", -1)
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._devices.pop(pad, None)
                if pad in self._numbers:
                    self._held.release_all(self._numbers.pop(pad))
            case pygame.CONTROLLERBUTTONUP:
                self._set(pad, event.button, None)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._set(pad, event.button, _MAPPED_BUTTONS.get(event.button))
            case pygame.CONTROLLERAXISMOTION:
                return self._move_stick(pad, event.axis, event.value / FULL_TILT)
            case _ if pad in self._mapped:
                pass
            case pygame.JOYBUTTONUP:
                self._set(pad, event.button, None)
            case pygame.JOYBUTTONDOWN:
                return self._set(pad, event.button, _USUAL_BUTTONS.get(event.button))
            case pygame.JOYAXISMOTION:
                return self._move_stick(pad, event.axis, event.value)
            case pygame.JOYHATMOTION:
                return self._move_hat(pad, *event.value)
        return None

    def _set(self, pad: int, control: int | str, name: str | None) -> Press | None:
        """Hold a button, a stick or one axis of a hat as `name`. None releases it."""
        if not name:
            self._held.release((pad, control))
            return None
        press = Press(f"pad {name}", action=_ACTIONS.get(name), pad=self._number(pad))
        self._held.add((pad, control), press)
        return press

    def _number(self, pad: int) -> int:
        free = next(number for number in count() if number not in self._numbers.values())
        return self._numbers.setdefault(pad, free)

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # the pad may have been unplugged already
            joystick = pygame.joystick.Joystick(index)
            pad = joystick.get_instance_id()
            self._devices[pad] = joystick
            self._number(pad)
            if controller.is_controller(index):
                self._devices[pad] = joystick, controller.Controller(index)
                self._mapped.add(pad)

    def _move_stick(self, pad: int, axis: int, value: float) -> Press | None:
        if axis > 1:
            return None
        stick = self._sticks.setdefault(pad, [0, 0])
        stick[axis] = value
        tilts = {"left": -stick[0], "right": stick[0], "up": -stick[1], "down": stick[1]}
        way, was = max(tilts, key=tilts.__getitem__), self._directions.get((pad, "stick"))
        if was and tilts[was] > RELEASE and tilts[way] < max(TILT, TURN_FACTOR * tilts[was]):
            return None
        self._directions[pad, "stick"] = now = way if tilts[way] > TILT else None
        return self._set(pad, "stick", now)

    def _move_hat(self, pad: int, x: int, y: int) -> Press | None:
        """Return the direction that has just been pressed. On a diagonal, that is the newer one."""
        new = None
        for axis, way in (
            ("x", {-1: "left", 1: "right"}.get(x)),
            ("y", {1: "up", -1: "down"}.get(y)),
        ):
            if way != self._directions.get((pad, axis)):
                new = self._set(pad, axis, way) or new
            self._directions[pad, axis] = way
        return new
