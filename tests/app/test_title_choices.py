"""The title: its rows, its attract mode and its tune."""

import json

import pytest

from pacman.app.screens.title import TitleScreen
from pacman.bus import FrameAdvanced, GameStarted
from pacman.commands.desktop import Leave
from pacman.loading.game_list import MORE_GAMES, game_info
from pacman.rules.sets import RULE_SETS
from pacman.ui.window import Window
from tests.app.test_celebrations import sounds
from tests.app.test_playing_again import send

__all__ = ["sounds"]  # a fixture

ROWS = ["THE 1980 GAME", "COURSE", "TODAY'S MAZE", "MORE GAMES", "EXTRAS", "OPTIONS"]


@pytest.fixture(autouse=True)
def few_pictures(monkeypatch):
    monkeypatch.setattr(Window, "refresh_rate", 20)
    monkeypatch.setattr(TitleScreen, "refresh_rate", 20)


def rows(desk):
    return [name for name in desk.shown if name in ("CONTINUE", *ROWS)]


def is_selected(desk, rules):
    return RULE_SETS[rules].about in desk.shown


def test_the_first_row_is_the_1980_game_until_there_is_a_game_to_continue(title):
    assert (rows(title), is_selected(title, "original")) == (ROWS, True)
    title.press("1")
    title.wait(5)  # he eats four pellets
    send(title, Leave())
    left_at = title.past(FrameAdvanced)[-1].frame
    assert rows(title) == ["CONTINUE", *ROWS]
    assert "COURSE - Score 400, in 0:05." in title.shown
    title.press("return")
    assert ("PAUSED" in title.shown, title.past(FrameAdvanced)[-1].frame) == (True, left_at)


@pytest.mark.parametrize("game", ["never began", "practice"])
def test_some_games_are_not_offered_to_continue(play, game):
    desk = play(is_practice=game == "practice")
    desk.wait(5 if game == "practice" else 1)
    desk.stop()
    assert rows(desk.start(TitleScreen())) == ROWS


def test_more_games_describes_each_game_and_goes_back_to_its_own_row(title):
    title.click("MORE GAMES")
    for rules in ("extended", "arcade", "marathon"):
        assert is_selected(title, rules)
        title.press("down")
    for game in MORE_GAMES:
        title.press("down")  # the first time, from Two players
        assert game_info(game).about in title.shown
    title.press("escape")
    assert "Other rules, two players, Snake and more" in title.shown


def test_left_and_right_change_column_and_stop_at_the_sides(title):
    title.click("MORE GAMES")
    title.press("left", "right", "right")
    assert game_info("eatbean").about in title.shown  # the sixth of nine rows
    title.press("left")
    assert is_selected(title, "extended")


@pytest.mark.parametrize("keys", [["1"], ["down", "return"]])
def test_the_last_choice_is_selected_at_the_next_launch(title, keys):
    title.press(*keys)
    title.stop()
    assert is_selected(title.start(TitleScreen()), "course")


def test_a_remembered_choice_that_is_gone_selects_the_first(desk, write):
    write("home/settings.json", json.dumps({"lastChoice": "pinball"}))
    assert (is_selected(desk.start(TitleScreen()), "original"), desk.warnings) == (True, [])


def test_more_games_remembers_its_last_game(title):
    title.click("MORE GAMES", "EATBEAN")
    title.stop()
    title.start(TitleScreen()).click("MORE GAMES")
    title.press("return")
    assert [event.game for event in title.past(GameStarted)] == ["eatbean"] * 2


def test_the_attract_mode_names_the_ghosts_and_the_points_between_the_logo_and_the_list(title):
    seen = set()
    for _ in range(30):  # the ghosts' entrances, and a whole chase
        title.wait(0.5)
        names = [sprite.name for sprite in title.pieces]
        logo, first_row = (names.index(name) for name in ("PACMAN-BUS", "5"))
        bar, scene = title.pieces[first_row - 1], title.pieces[logo + 1 : first_row - 1]
        for sprite in scene:
            assert title.pieces[logo].box.bottom <= sprite.box.top, sprite.name
            assert sprite.box.bottom <= bar.box.top, sprite.name
        seen |= {sprite.name for sprite in scene}
    assert seen >= {"BLINKY", "PINKY", "INKY", "CLYDE", "pacman", "blue"}
    assert seen >= {"10 POINTS", "50 POINTS", "200", "400", "800", "1600"}


def test_the_tune_plays_once_at_the_launch(desk, sounds):
    desk.start(TitleScreen(with_tune=True)).click("EXTRAS", "BACK")
    desk.press("1")
    send(desk, Leave())
    assert sounds.count("title") == 1
    assert sounds[0] == "title"
