"""Submenus, rebinding, the menus' sounds and the screensaver."""

import json

import pygame
import pytest

from pacman.app.navigator import Action
from pacman.bus import EventBus
from pacman.files.preferences import AllBindings
from pacman.ui.widgets.key_list import key_list


def the_gui():
    found = []
    EventBus().publish(Action(lambda navigator: found.append(navigator.session.gui)))
    return found[0]


def test_right_opens_a_submenu_and_left_closes_it(title):
    title.press("f10", "right")
    assert "BACK" in title.shown
    title.press("right", "up", "right")  # on to the View menu, and its last item
    assert "ENGLISH" in title.shown
    title.press("left")
    assert ("ENGLISH" in title.shown, "FLASHING" in title.shown) == (False, True)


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
    bindings = AllBindings()
    for key in keys:
        bindings = bindings.with_key(action, key)
    assert bindings == AllBindings(**expected)


def test_rewind_is_rebound_and_stored_where_an_earlier_version_keeps_it(play, home):
    desk = play()
    gui = the_gui()
    gui.open(key_list(lambda: gui.preferences))
    desk.wait()
    desk.click("REWIND")
    desk.press("q")
    assert "Q, BACKSPACE" in desk.shown
    stored = json.loads((home / "settings.json").read_text())
    assert (stored["rewindKeys"], "rewind" in stored["keys"]) == (["q", "backspace"], False)
    desk.press("escape")
    desk.hold("q")
    assert gui.holds("rewind")


def test_a_menu_sounds_when_the_selection_moves_and_when_an_item_is_chosen(play):
    desk, sounds = play(), []
    the_gui().on_menu_sound = sounds.append
    desk.press("up", "f10", "x")
    assert sounds == []
    desk.press("down", "up", "return")
    assert sounds == ["menu move", "menu move", "menu choose"]


def test_the_screensaver_may_start_unless_a_game_is_running(title):
    allowed = [pygame.display.get_allow_screensaver()]
    for key in ("return", "p", "p", "f10"):
        title.press(key)
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [True, False, True, False, True]
