import ctypes
import json
import sys
from pathlib import Path

import pygame
import pytest

from pacman.bus import CommandApplied, EventBus, GameStarted
from pacman.commands import Command, Move, Pause, Quit, Step, TogglePause
from pacman.commands.control import ChangeSpeed, ToggleOverlay
from pacman.commands.desktop import ChangeSetting, Exit, Leave
from pacman.files.preferences import Bindings


@pytest.fixture
def commands():
    published = []
    EventBus().subscribe(Command, published.append)
    return published


@pytest.mark.parametrize(
    ("key", "scancode", "expected"),
    [
        (pygame.K_UP, 0, [Move("up")]),
        (pygame.K_LEFT, 0, [Move("left")]),
        (pygame.K_DOWN, 0, [Move("down")]),
        (pygame.K_RIGHT, 0, [Move("right")]),
        (pygame.K_z, pygame.KSCAN_W, [Move("up")]),  # on a French keyboard
        (pygame.K_a, pygame.KSCAN_A, [Move("left")]),
        (pygame.K_s, pygame.KSCAN_S, [Move("down")]),
        (pygame.K_s, pygame.KSCAN_D, [Move("right")]),  # on a Colemak one
        (pygame.K_ESCAPE, 0, [Leave(), Quit()]),
        (pygame.K_p, 0, [TogglePause()]),
        (pygame.K_PERIOD, 0, [Step()]),
        (pygame.K_KP_MINUS, 0, [ChangeSpeed(-1)]),
        (pygame.K_F3, 0, [ToggleOverlay()]),
        (pygame.K_m, 0, [ChangeSetting("muted", True)]),
        (pygame.K_x, pygame.KSCAN_X, []),
        (0x44F, 0, []),  # a Cyrillic letter
    ],
)
def test_keys_become_commands(play, commands, key, scancode, expected):
    play().post(pygame.KEYDOWN, key=key, scancode=scancode)
    assert commands == expected


def test_losing_focus_pauses_and_closing_exits(play, commands):
    desk = play()
    desk.post(pygame.WINDOWFOCUSLOST)
    desk.post(pygame.QUIT)
    assert commands == [Pause(), Exit(), Quit()]


def test_a_held_key_goes_on_stepping_but_not_toggling(play, commands):
    desk = play()
    for key in [pygame.K_p] * 3 + [pygame.K_PERIOD] * 2:
        desk.post(pygame.KEYDOWN, key=key)
    assert commands == [TogglePause(), Step(), Step()]


def test_a_key_is_rebound_kept_and_restored(title, home):
    title.click("OPTIONS", "KEYS", "UP")
    title.press("m")  # M is Mute's only key
    keys = json.loads((home / "settings.json").read_text())["keys"]
    assert (keys["up"], keys["mute"]) == (["up", "m"], ["w"])
    title.press("escape", "escape", "1", "m")
    assert title.past(CommandApplied)[-1].arguments == {"direction": "up"}
    title.press("f10")
    title.click("VIEW", "OPTIONS", "KEYS", "RESTORE ALL THE USUAL KEYS")
    assert "UP, W" in title.shown


def test_enter_still_works_the_menus_when_it_is_bound_to_something_else(title):
    title.click("OPTIONS", "KEYS", "MUTE")
    title.press("return", "escape", "escape", "home", "return")
    assert len(title.past(GameStarted)) == 1


def test_the_menus_keys_cannot_be_taken(title, home):
    title.click("OPTIONS", "KEYS", "UP")
    title.press("escape")
    assert ("UP, W" in title.shown, home.exists()) == (True, False)


def test_rebinding_takes_a_key_from_its_old_action():
    keys = Bindings().with_key("pause", "w")
    assert (keys.pause, keys.up) == (["w", "space", "pause"], ["up"])


class VirtualPad:
    """SDL's own simulated device, whose events take the same path as a real pad's."""

    A, B, SELECT, START, UP, DOWN, LEFT, RIGHT = 0, 1, 4, 6, 11, 12, 13, 14

    def __init__(self, desk):
        maps = Path("/proc/self/maps")
        if sys.platform != "linux":
            pytest.skip("needs Linux, to find the SDL that pygame has loaded")
        path = next(
            line.split()[-1] for line in maps.read_text().splitlines() if "libSDL2-2" in line
        )
        self._sdl, self._desk = ctypes.CDLL(path), desk
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = self._sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self._device = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        desk.wait()

    def press(self, *buttons):
        for button in buttons:
            for down in (1, 0):
                self._sdl.SDL_JoystickSetVirtualButton(self._device, button, down)
                self._desk.wait()

    def lean(self, x, y):
        for axis, value in enumerate((x, y)):
            self._sdl.SDL_JoystickSetVirtualAxis(self._device, axis, round(value * 32767))
        self._desk.wait()

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self._desk.wait()


def test_a_pad_plugged_in_during_a_game_steers_by_d_pad_and_stick(play, commands):
    desk = play()
    pad = VirtualPad(desk)
    pad.press(pad.UP, pad.SELECT)
    for lean in [(0.2, 0.1), (0.9, 0.1), (0.7, 0.75), (0.3, 0.9), (0.3, 0.45), (0, 0), (0, 0.9)]:
        pad.lean(*lean)
    pad.unplug()
    assert commands[-1] == Pause()
    VirtualPad(desk).press(pad.LEFT)
    ways = [command.direction for command in commands if isinstance(command, Move)]
    assert (ways, commands[1]) == (["up", "right", "down", "down", "left"], TogglePause())


def test_a_pad_works_the_menus_and_enters_initials(title, quick_win):
    pad = VirtualPad(title)
    pad.press(pad.START, pad.A, pad.DOWN, pad.DOWN, pad.A)
    assert [event.rules for event in title.past(GameStarted)] == ["arcade"]
    title.drop(quick_win)
    title.wait(6)
    pad.press(pad.UP, pad.A, pad.UP, pad.UP, pad.A, pad.DOWN, pad.A)
    assert "1 AB9     100" in title.shown
    assert "YOUR INITIALS" not in title.shown
    pad.press(pad.B)
    assert "PACMAN-BUS" in title.shown


def test_a_held_direction_repeats_in_a_list_until_it_is_let_go(title):
    title.click("OPTIONS", "KEYS")
    pad = VirtualPad(title)
    pad.lean(0, 1)
    title.wait(3)
    pad.lean(0, 0)
    pad.press(pad.UP)
    title.wait(3)
    pad.press(pad.UP, pad.A)
    assert {"FULL SCREEN", "Press its new key."} <= set(title.shown)


def test_a_pad_with_no_sdl_mapping_steers_by_its_hat(play, commands):
    desk = play()
    for value in [(1, 0), (1, 1), (0, 1), (0, 0)]:
        desk.post(pygame.JOYHATMOTION, instance_id=77, value=value)
    desk.post(pygame.JOYAXISMOTION, instance_id=77, axis=0, value=-1.0)
    assert commands == [Move("right"), Move("up"), Move("left")]
