"""Show me the escape, in the window."""

import json
from functools import partial

import pygame
import pytest

from pacman import load_game
from pacman.app.screens import escape
from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import EventBus, FrameAdvanced, GameOver, LifeLost
from pacman.bus.score_events import PracticeBegan
from pacman.bus.view_updates import ControlsChanged
from pacman.ui.window import Window
from tests.app.test_input import VirtualPad
from tests.support.files import config_data

# With no key pressed he stays by the wall. One step right would take the last pellet.
LAST_PELLET = "%%%%%%%%%%%%%\n%P.        G%\n%%%%%%%%%%%%%\n"
DEAD_END = "%%%%%%%%%%%%%\n%P       G .%\n%%%%%%%%%%%%%\n"
SHOW = "SHOW ME THE ESCAPE"
OFFER = "YOU COULD HAVE GOT AWAY"


@pytest.fixture
def lose(desk, write, monkeypatch):
    """Loses a game of two lives, and waits for the end panel."""

    def on(maze, *, home=True):
        monkeypatch.setattr(Window, "refresh_rate", 20)  # fewer pictures make the tests quick
        write("map.txt", maze)
        config = write("config.json", json.dumps({**config_data(), "numLives": 2}))
        new_game = partial(load_game, config, None, None)
        desk.start(*[TitleScreen()] * home, GameScreen(new_game)).wait_for(SHOW, 30)
        return [death.frame for death in desk.past(LifeLost)]

    return on


def frame_of(desk):
    return desk.past(FrameAdvanced)[-1].frame


def test_the_escape_is_played_with_its_way_and_keys_and_can_be_watched_again(desk, lose):
    deaths = lose(LAST_PELLET)
    desk.click(SHOW)
    desk.wait_for("way out")
    assert desk.shown.count("next key right") == 2  # in the maze, and below it
    desk.wait_for(OFFER)
    assert "pressed key right" in desk.shown
    assert deaths[0] < frame_of(desk) <= deaths[1]
    desk.click("WATCH AGAIN")
    assert "next key right" in desk.shown
    desk.press("escape")
    desk.wait_for("PLAY AGAIN")
    assert frame_of(desk) == deaths[1]


def test_a_try_is_practice_and_waits_for_the_first_move_with_the_way_drawn(desk, lose):
    lose(LAST_PELLET)
    desk.click(SHOW)
    desk.wait_for(OFFER)
    desk.click("LET ME TRY")
    start = frame_of(desk)
    desk.wait(3)
    assert frame_of(desk) == start == desk.past(PracticeBegan)[-1].frame
    assert {"way out", "next key right", "PAUSED"} <= set(desk.shown)
    desk.press("right")
    desk.wait(1)
    assert len(desk.past(LifeLost)) == 2
    assert desk.past(GameOver)[-1].outcome == "won"


def test_the_window_says_that_there_is_no_escape(desk, lose):
    lose(DEAD_END)
    desk.click(SHOW)
    desk.wait_for("NO ESCAPE")
    desk.press("return")
    desk.wait_for("PLAY AGAIN")


def test_the_window_draws_during_the_search_and_can_cancel_it(desk, lose, monkeypatch):
    monkeypatch.setattr(escape, "BEATS_A_SLICE", 1)
    lose(DEAD_END)
    desk.click(SHOW)
    pictures = desk.pictures
    desk.wait(0.5)
    assert "LOOKING FOR AN ESCAPE" in desk.shown
    assert desk.pictures > pictures + 5
    desk.press("escape")
    desk.wait_for("PLAY AGAIN")


def test_a_replay_shows_the_escape_from_the_next_death_and_is_returned_to(desk, lose):
    deaths = lose(LAST_PELLET)
    desk.click("WATCH THE GAME")
    desk.press("p")
    paused_at = frame_of(desk)
    desk.press("e")
    desk.wait_for(OFFER)
    assert frame_of(desk) <= deaths[0]
    desk.click("BACK")
    assert frame_of(desk) == paused_at
    desk.press("end")
    desk.click("E THE ESCAPE")
    desk.wait_for(OFFER)
    assert frame_of(desk) > deaths[0]
    desk.press("escape", "f10")
    assert SHOW in desk.shown
    desk.press("escape", "escape")
    desk.click("RETRY THE LAST DEATH")
    assert "PAUSED" in desk.shown


def test_after_an_escape_a_replay_keeps_its_speed_and_restarts_from_its_start(desk, lose):
    speeds = []
    EventBus().subscribe(ControlsChanged, lambda controls: speeds.append(controls.speed))
    lose(LAST_PELLET)
    desk.click("WATCH THE GAME")
    desk.press("-", "end", "e")
    desk.wait_for(OFFER)
    desk.click("BACK")
    assert speeds[-1] == 0.5
    desk.press("f10")
    desk.click("RESTART")
    assert frame_of(desk) < 20


def test_under_play_the_end_panel_waits_once_the_player_has_come_back_to_it(desk, lose):
    lose(LAST_PELLET, home=False)
    desk.click("WATCH THE GAME")
    desk.press("escape")
    desk.wait(10)
    desk.click("PLAY AGAIN")
    assert frame_of(desk) < 100


def test_a_gamepad_finds_the_escape_in_a_replay_and_tries_it(desk, lose):
    lose(LAST_PELLET)
    pad = VirtualPad(desk)
    pad.press(pad.DOWN, pad.A)
    desk.wait_for("X THE ESCAPE")
    pad.press(pygame.CONTROLLER_BUTTON_X)
    desk.wait_for("B BACK")
    pad.press(pad.A)
    desk.wait_for("PAUSED")
    assert desk.shown.count("next key right") == 1


def test_t_tries_the_escape_from_its_panel(desk, lose):
    lose(LAST_PELLET)
    desk.click(SHOW)
    desk.wait_for(OFFER)
    desk.press("t")
    assert ("Follow the green line." in desk.text, desk.is_dimmed) == (True, False)


def test_a_replay_shows_the_time_with_the_frame_beside_it(desk, lose):
    _, end = lose(LAST_PELLET)
    desk.click("WATCH THE GAME")
    desk.press("p", "home")
    assert {f"0:00/0:{int(end * 0.034):02}", "FRAME 1"} <= {*desk.shown}
