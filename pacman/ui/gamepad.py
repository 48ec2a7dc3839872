"""Turns gamepad events into presses. A pad can be plugged in at any time."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pygame
from pygame._sdl2 import controller

from pacman.core import Direction
from pacman.ui.press import Press

# A stick is pressed beyond TILT, and released below RELEASE. The gap ignores a shaking hand.
TILT, RELEASE = 0.5, 0.35
TURN_FACTOR = 1.25  # to change direction, the new tilt must be this many times the old
FULL_TILT = 32767
REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.09  # seconds

_MAPPED_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "l",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "r",
}
# The usual button numbers, for a pad that SDL has no mapping for.
_USUAL_BUTTONS = {0: "a", 1: "b", 4: "l", 5: "r", 6: "select", 7: "start", 8: "select", 9: "start"}


class Gamepads:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._held: tuple[str, float] | None = None  # a direction, and when it next repeats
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

    def press_of(self, event: pygame.event.Event) -> Press | None:
        name = self._name(event)
        if name:
            self._held = (name, self._clock() + REPEAT_DELAY) if name in list(Direction) else None
        return Press(f"pad {name}") if name else None

    def repeat(self) -> Press | None:
        """Return a repeat of the direction that is being held, if one is due."""
        if not self._held or self._clock() < self._held[1]:
            return None
        self._held = self._held[0], self._clock() + REPEAT_INTERVAL
        return Press(f"pad {self._held[0]}", repeated=True)

    def _name(self, event: pygame.event.Event) -> str | None:
        pad = getattr(event, "instance_id", -1)
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._devices.pop(pad, None)
                self._held = None
            case pygame.CONTROLLERBUTTONUP:
                self._held = None
            case pygame.CONTROLLERBUTTONDOWN:
                return _MAPPED_BUTTONS.get(event.button)
            case pygame.CONTROLLERAXISMOTION:
                return self._move_stick(pad, event.axis, event.value / FULL_TILT)
            case _ if pad in self._mapped:
                pass
            case pygame.JOYBUTTONDOWN:
                return _USUAL_BUTTONS.get(event.button)
            case pygame.JOYAXISMOTION:
                return self._move_stick(pad, event.axis, event.value)
            case pygame.JOYHATMOTION:
                return self._move_hat(pad, *event.value)
        return None

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # the pad may have been unplugged already
            joystick = pygame.joystick.Joystick(index)
            pad = joystick.get_instance_id()
            self._devices[pad] = joystick
            if controller.is_controller(index):
                self._devices[pad] = joystick, controller.Controller(index)
                self._mapped.add(pad)

    def _move_stick(self, pad: int, axis: int, value: float) -> str | None:
        if axis > 1:
            return None
        stick = self._sticks.setdefault(pad, [0, 0])
        stick[axis] = value
        tilts = {"left": -stick[0], "right": stick[0], "up": -stick[1], "down": stick[1]}
        way, was = max(tilts, key=tilts.__getitem__), self._directions.get((pad, "stick"))
        if was and tilts[was] > RELEASE and tilts[way] < max(TILT, TURN_FACTOR * tilts[was]):
            return None
        self._directions[pad, "stick"] = now = way if tilts[way] > TILT else None
        self._held = None if was else self._held
        return now

    def _move_hat(self, pad: int, x: int, y: int) -> str | None:
        """Return the direction that has just been pressed. On a diagonal, that is the newer one."""
        new = self._held = None
        for axis, way in (
            ("x", {-1: "left", 1: "right"}.get(x)),
            ("y", {1: "up", -1: "down"}.get(y)),
        ):
            if way and way != self._directions.get((pad, axis)):
                new = way
            self._directions[pad, axis] = way
        return new
