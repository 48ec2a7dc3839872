"""Shortcuts in other layouts, and with modifiers. The events are those that SDL sends under X."""

import json

import pygame
import pytest

from pacman.bus import EventBus
from pacman.commands import Command, Step, TogglePause
from pacman.commands.control import ChangeSpeed
from pacman.commands.desktop import ChangeSetting
from pacman.files.preferences import Bindings
from pacman.ui.input.held import Held
from pacman.ui.input.keyboard import Keyboard
from tests.support.files import lines_of
from tests.support.x_display import wait_for

SHIFT, CTRL, CMD = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LMETA
ALT, ALT_GR = pygame.KMOD_LALT, pygame.KMOD_RALT


def key(printed, place, mod=0, typed=""):
    """`place` is the key's name on a US keyboard."""
    code = ord(printed) if isinstance(printed, str) else printed
    scancode = getattr(pygame, f"KSCAN_{place}")
    return {"key": code, "scancode": scancode, "mod": mod, "unicode": typed}


def tap(desk, *keys):
    for fields in keys:
        desk.post(pygame.KEYDOWN, **fields)
        desk.post(pygame.KEYUP, **fields)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (key("з", "P"), [TogglePause()]),
        (key("π", "P"), [TogglePause()]),
        (key("ь", "M"), [ChangeSetting("muted", True)]),
        (key("ю", "PERIOD"), [Step()]),
        (key(";", "COMMA", SHIFT, "."), [Step()]),  # French
        (key("6", "6", 0, "-"), [ChangeSpeed(-1)]),  # French
        (key("6", "6", 0, "6"), []),
        (key(",", "M"), []),  # French has M elsewhere
        (key("m", "SEMICOLON"), [ChangeSetting("muted", True)]),
        (key("m", "M", CMD), []),
        (key("m", "M", ALT), []),
        (key("p", "P", CTRL), []),
        (key("w", "W", CMD), []),
        (key("\r", "RETURN", ALT), [ChangeSetting("full_screen", True)]),
        (key(pygame.K_KP_ENTER, "KP_ENTER", ALT_GR), [ChangeSetting("full_screen", True)]),
    ],
)
def test_a_key_sends_the_command_that_its_user_expects(play, fields, expected):
    desk, commands = play(), []
    EventBus().subscribe(Command, commands.append)
    tap(desk, fields)
    assert commands == expected


@pytest.mark.parametrize(
    ("fields", "name", "letter", "chord"),
    [
        (key("ы", "S", CTRL), "ctrl+s", "", "ctrl+s"),
        (key("я", "Z", CTRL | SHIFT), "ctrl+shift+z", "", "ctrl+shift+z"),
        (key("z", "W", CTRL), "ctrl+z", "", "ctrl+z"),  # French
        (key("п", "G"), "g", "G", ""),
        (key("х", "LEFTBRACKET"), "[", "[", ""),  # noqa: RUF001
        (key("5", "5", ALT_GR, "["), "[", "[", ""),  # French
        (key("9", "9", ALT_GR | CTRL, "]"), "]", "]", ""),  # German, on Windows
        (key("5", "5", 0, "("), "5", "5", ""),
        (key("t", "T", CMD), "ctrl+t", "", "ctrl+t"),
        (key("\t", "TAB", ALT), "alt+tab", "", "alt+tab"),
    ],
)
def test_editors_and_replays_get_the_same_key_in_any_layout(title, fields, name, letter, chord):
    event = pygame.event.Event(pygame.KEYDOWN, **fields)
    press = Keyboard(Held(lambda: 0)).press_of(event, Bindings())
    assert (press.name, press.letter, press.chord) == (name, letter, chord)


def test_initials_are_typed_in_russian_and_on_the_keypad(title, quick_win):
    title.drop(quick_win)
    title.wait_for("YOUR INITIALS")
    tap(title, key("ф", "A"), key("ь", "M"), key(pygame.K_KP_7, "KP_7"))
    title.press("return")
    assert "AM7" in title.text


@pytest.mark.parametrize(
    ("stored", "fields"),
    [
        ("з", key("з", "P")),
        ("6", key("6", "6", 0, "-")),
        ("left ctrl", key(pygame.K_LCTRL, "LCTRL", CTRL)),
    ],
)
def test_a_stored_key_keeps_its_action(play, home, stored, fields):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"keys": {"step": [stored]}}))
    desk, commands = play(), []
    EventBus().subscribe(Command, commands.append)
    tap(desk, fields)
    assert commands == [Step()]


@pytest.mark.window
@pytest.mark.parametrize(
    ("layout", "keys"),
    [
        # X's key codes: 33 is in the place of P, 60 of the period, and 20 of the minus.
        ("ru", ["33", "60", "20"]),
        ("fr", ["p", "period", "minus"]),
    ],
)
def test_real_keys_pause_step_and_slow_the_game(desktop, layout, keys):
    desktop.set_layout(layout)
    desktop.start("play")
    wait_for(lambda: lines_of(desktop.log(), "frame"))
    desktop.xdotool("key", *keys, "Escape")
    assert desktop.exit_status() == 0
    commands = [line["name"] for line in lines_of(desktop.log(), "command")]
    assert commands == ["toggle_pause", "step", "change_speed", "quit"]
