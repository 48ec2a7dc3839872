import json

import pygame
import pytest

from pacman.app.screens.how_to_play import LESSONS, game_for
from pacman.app.screens.title import TitleScreen
from pacman.bus import GhostDecided
from pacman.commands import Move
from tests.app.test_input import VirtualPad

GHOSTS = {"blinky", "pinky", "inky", "clyde"}


@pytest.fixture
def how_to_play(title):
    title.click("EXTRAS", "HOW TO PLAY")
    return title


def place_of(desk, name):
    return next(sprite.box.center for sprite in desk.pieces if sprite.name == name)


def test_the_keys_are_the_users_own(desk, write):
    write("home/settings.json", json.dumps({"keys": {"up": ["i"], "overlay": ["f7"], "mute": []}}))
    desk.start(TitleScreen()).click("EXTRAS", "HOW TO PLAY")
    after = dict(zip(desk.shown, desk.shown[1:], strict=False))
    assert [after[name] for name in ("UP", "MUTE", "REWIND")] == ["I", "(NO KEY)", "R, BACKSPACE"]
    assert "Press F7 in a game" in desk.text
    assert "Hold R," in desk.text


def test_enter_goes_through_the_ghosts_and_back_to_the_title(how_to_play):
    for ghosts in ({"blinky"}, {"pinky"}, {"inky", "blinky"}, {"clyde"}):
        how_to_play.press("return")
        assert GHOSTS.intersection(how_to_play.shown) == ghosts
    how_to_play.press("return")
    assert "PACMAN-BUS" in how_to_play.shown


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.ghost)
def test_a_lessons_ghost_always_chases(lesson):
    game = game_for(lesson)
    events = [event for _ in range(220) for event in game.step([Move("left")])]
    decisions = [e for e in events if isinstance(e, GhostDecided) and e.ghost == lesson.ghost]
    assert {decision.mode for decision in decisions} == {"chase"}
    assert game.warnings == ()


def test_a_lesson_waits_for_a_move_and_then_the_target_follows(how_to_play):
    how_to_play.click("PINKY")
    start = place_of(how_to_play, "pinky")
    how_to_play.wait(3)
    assert ("STEER TO START" in how_to_play.shown, place_of(how_to_play, "pinky")) == (True, start)
    for key, side in (("left", -1), ("right", 1)):
        how_to_play.press(key)
        how_to_play.wait(0.2)
        lead = place_of(how_to_play, "TARGET")[0] - place_of(how_to_play, "pacman")[0]
        assert lead / 18 == pytest.approx(4 * side, abs=0.6)


def test_a_catch_costs_nothing_and_leaves_no_log_or_score(how_to_play, home):
    how_to_play.press("2")
    for _ in range(4):  # more catches than a game has lives
        how_to_play.press("left")
        how_to_play.wait_for("CAUGHT! NOTHING IS LOST")
        how_to_play.wait_for("STEER TO START", seconds=2)
    assert how_to_play.events == []
    assert not (home / "logs").exists()
    assert not (home / "scores").exists()


@pytest.mark.parametrize("key", ["p", "space", "f10"])
def test_a_lesson_waits_in_a_pause_and_under_a_menu(how_to_play, key):
    how_to_play.press("2", "left", key)
    start = place_of(how_to_play, "blinky")
    how_to_play.wait(1)
    assert place_of(how_to_play, "blinky") == start
    how_to_play.press(key)
    assert place_of(how_to_play, "blinky") != start


def test_the_help_menu_opens_it_and_escape_leaves_it(title):
    title.click("HELP", "HOW TO PLAY", "CLYDE")
    assert "clyde" in title.shown
    title.press("escape")
    assert "PACMAN-BUS" in title.shown


@pytest.mark.parametrize("size", [(1, 1), (3, 200), (700, 60)])
def test_every_page_can_be_drawn_in_a_tiny_window(title, size):
    pygame.display.set_mode(size)
    title.press("f10", "left", "return", "return", "left", "4")
    assert "inky" in title.shown


def test_a_gamepad_turns_the_pages_steers_and_leaves(how_to_play):
    pad = VirtualPad(how_to_play)
    pad.press(pad.A, pad.UP)
    assert {"blinky", "WATCH THE TARGET AS YOU TURN"} <= set(how_to_play.shown)
    pad.press(pad.B)
    assert "PACMAN-BUS" in how_to_play.shown
