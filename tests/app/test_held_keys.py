"""A key or a stick that is held steers whenever no later one does."""

import json
from functools import partial

import pygame
import pytest

from pacman.app.screens.game import GameScreen
from pacman.bus import CommandApplied, FrameAdvanced, LifeLost
from pacman.loading.game_list import loader_of
from pacman.runtime.recording import Recording
from pacman.ui.gui import Gui
from tests.app.test_input import VirtualPad
from tests.support.desk import us_key


def moves(desk):
    return [e.arguments["direction"] for e in desk.past(CommandApplied) if e.name == "move"]


def frame(desk):
    return desk.past(FrameAdvanced)[-1]


def start(desk, game, **details):
    load = partial(loader_of(game).load, None, None, None)
    return desk.start(GameScreen(lambda seed: load(1), **details))


@pytest.fixture
def guis(monkeypatch):
    made, show = [], Gui.show
    monkeypatch.setattr(Gui, "show", lambda gui, page: (made.append(gui), show(gui, page)))
    return made


@pytest.mark.parametrize("rules", ["course", "arcade"])
def test_a_key_held_through_a_death_steers_the_next_life_with_one_more_move(play, rules):
    desk = play(rules=rules)
    desk.hold("right")
    while not desk.past(LifeLost):
        desk.wait(1)
    while frame(desk).phase != "ready":
        desk.wait()
    began = frame(desk).pacman.pos
    while frame(desk).phase != "playing":
        desk.wait()
    desk.wait(0.5)
    assert frame(desk).pacman.pos[0] > began[0]
    assert moves(desk) == ["right", "right"]


def test_with_up_held_a_tap_of_left_still_takes_the_next_opening_upward(play):
    desk = play()
    desk.hold("up", "left")
    desk.release("left")
    desk.wait(5)
    assert frame(desk).pacman.pos[1] < 26  # the row that he starts in
    assert moves(desk) == ["up", "left", "up"]


def test_the_shortest_tap_is_played_for_a_frame(play):
    desk = play()
    desk.hold("up")
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, **us_key("right")))
    desk.release("right")
    tap, held = desk.past(CommandApplied)[-2:]
    assert (moves(desk), held.frame) == (["up", "right", "up"], tap.frame + 1)


@pytest.mark.parametrize("game", ["pacman", "snake", "eatbean"])
@pytest.mark.parametrize("key", ["p", "f10"])
def test_a_key_that_is_held_as_a_pause_or_a_menu_ends_steers(desk, game, key):
    start(desk, game).press("right", key)
    desk.hold("down")
    desk.press(key)
    desk.wait(0.3)
    assert moves(desk) == ["right", "down"]


def test_a_key_that_was_held_as_the_focus_was_lost_is_forgotten(play):
    desk = play()
    desk.hold("up")
    desk.post(pygame.WINDOWFOCUSLOST)
    desk.press("p", "left")
    assert moves(desk) == ["up", "left"]


def test_a_held_stick_steers_again_after_the_d_pad_or_a_key(play):
    desk = play()
    pad = VirtualPad(desk)
    for tilt in (-0.9, -0.8, -1):
        pad.lean(0, tilt)
    pad.press(pad.LEFT)
    desk.press("right")
    pad.lean(0, 0)
    desk.press("down")
    assert moves(desk) == ["up", "left", "up", "right", "up", "down"]


@pytest.mark.parametrize("game", ["snake", "eatbean"])
@pytest.mark.parametrize("pause", ["p", "."])
def test_turns_pressed_in_a_pause_are_not_played(desk, game, pause):
    start(desk, game).press("return", pause, "up", "left", "p")
    assert moves(desk) == []


def test_a_move_still_resumes_a_snake_that_was_taken_over(desk):
    so_far = Recording(loader_of("snake").load(), last_frame=5)
    start(desk, "snake", resume=so_far, paused=True).press("up")
    assert moves(desk) == ["up"]


def test_a_held_key_does_not_start_a_new_snake_but_steers_it_once_started(desk):
    start(desk, "snake").hold("up")
    desk.wait_for("RESTART")
    desk.press("f10")
    desk.click("RESTART")
    desk.wait(1)
    assert (frame(desk).phase, moves(desk)) == ("ready", ["up"])
    desk.press("return")
    assert moves(desk) == ["up", "up"]


def test_the_ufo_sight_goes_on_moving_after_a_shot(desk):
    start(desk, "ufo").press("return")
    desk.hold("right")
    desk.press("x")
    desk.wait(0.4)
    desk.press("x")
    first, second = (e.arguments["x"] for e in desk.past(CommandApplied) if e.name == "shoot")
    assert second > first


@pytest.mark.parametrize("key", ["r", "backspace"])
def test_rewind_is_held_until_its_key_is_let_go_or_a_menu_opens(guis, play, key):
    desk = play()
    desk.hold(key)
    seen = [guis[0].holds("rewind")]
    for change in (partial(desk.press, "f10"),) * 2 + (partial(desk.release, key),):
        change()
        seen.append(guis[0].holds("rewind"))
    assert seen == [True, False, True, False]


@pytest.mark.parametrize(
    ("game", "key", "rewinds"),
    [
        ("quickhit", "r", False),
        ("quickhit", "backspace", False),
        ("ufo", "r", False),  # its Restart button has R
        ("ufo", "backspace", True),
        ("snake", "r", True),
    ],
)
def test_a_game_keeps_the_keys_that_it_uses(guis, desk, game, key, rewinds):
    start(desk, game).hold(key)
    assert guis[0].holds("rewind") == rewinds


def test_the_left_shoulder_and_a_russian_r_rewind(guis, play):
    desk = play()
    desk.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    assert guis[0].holds("rewind")
    desk.post(pygame.CONTROLLERBUTTONUP, button=pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    assert not guis[0].holds("rewind")
    desk.post(pygame.KEYDOWN, key=0x43A, scancode=pygame.KSCAN_R)
    assert guis[0].holds("rewind")


def test_a_key_that_older_settings_give_to_another_action_does_not_rewind(guis, play, home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "keys": {"right": ["r"]}}))
    desk = play()
    desk.hold("r")
    assert (guis[0].holds("rewind"), moves(desk)) == (False, ["right"])
