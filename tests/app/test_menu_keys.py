"""Submenus, rebinding, the menus' sounds and the screensaver."""

import json

import pygame
import pytest

from pacman.bus import EventBus
from pacman.commands.desktop import OpenDialog
from pacman.files.preferences import Bindings
from pacman.ui.sound.speaker import PlaySound


def test_right_opens_a_submenu_and_left_closes_it(title):
    title.press("f10", "right")
    assert "BACK" in title.shown
    title.press("right", "up", "right")  # on to the View menu, and its last item
    assert "FLASHING" in title.shown
    title.press("left")
    assert ("FLASHING" in title.shown, "FULL SCREEN" in title.shown) == (False, True)


@pytest.mark.parametrize(
    ("action", "keys", "expected"),
    [
        ("up", "i", {"up": ["up", "i"]}),
        ("up", "ij", {"up": ["up", "j"]}),
        ("up", "w", {"up": ["up", "w"]}),
        ("up", "si", {"up": ["up", "i"], "down": ["down"]}),
        ("mute", "w", {"mute": ["w"], "up": ["up"]}),
        ("mute", "r", {"mute": ["r"], "rewind": ["backspace"]}),
        ("rewind", "m", {"rewind": ["m", "backspace"], "mute": ["r"]}),
    ],
)
def test_rebinding_replaces_one_key(action, keys, expected):
    bindings = Bindings()
    for key in keys:
        bindings = bindings.with_key(action, key)
    assert bindings == Bindings(**expected)


def test_rewind_is_rebound_like_any_other_action(play, home):
    desk = play()
    EventBus().publish(OpenDialog("options"))
    desk.wait()
    desk.click("KEYS", "REWIND")
    desk.press("q")
    assert "Q, BACKSPACE" in desk.shown
    stored = json.loads((home / "settings.json").read_text())
    assert stored["keys"]["rewind"] == ["q", "backspace"]
    desk.press("escape", "escape")
    desk.hold("q")
    desk.wait(0.2)
    assert "REWIND" in desk.text


def test_a_menu_sounds_when_the_selection_moves_and_when_an_item_is_chosen(play):
    desk, sounds = play(), []
    stop = EventBus().subscribe(PlaySound, lambda sound: sounds.append(sound.name))
    desk.press("up", "f10", "x")
    assert sounds == []
    desk.press("down", "up", "return")
    stop()
    assert sounds == ["menu move", "menu move", "menu choose"]


def test_the_screensaver_may_start_unless_a_game_is_running(title):
    allowed = [pygame.display.get_allow_screensaver()]
    for key in ("return", "p", "p", "f10"):
        title.press(key)
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [True, False, True, False, True]
