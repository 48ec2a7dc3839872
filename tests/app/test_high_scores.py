import asyncio
import json
import signal

import pygame
import pytest

from pacman.bots.players import idle
from pacman.bus import EventBus, GameOver
from pacman.cli import console, main
from pacman.files.high_scores import Score, ScoreTable, score_file

PROMPT = "YOUR INITIALS"
ROWS = ("%%%%", "%.P%", "%%%%")
LEVEL = {
    "pacmanSpeed": 3.0,
    "ghostSpeed": {"chase": 1.0, "scatter": 1.0},
    "modeLengths": {"chase": 10.0, "scatter": 20.0},
}


def file_of(rules="course"):
    return score_file(rules, ROWS, pytest.fail, [3, [LEVEL]])


def kept(rules="course"):
    return [(score.initials, score.points) for score in file_of(rules).read().ranked]


def test_initials_are_typed_kept_and_offered_again(title, quick_win, home):
    title.drop(quick_win)
    title.wait_for(PROMPT)
    title.wait(60)
    title.press("w", "x", "backspace", "m", "7", "return")
    title.drop(quick_win)
    assert title.shown[title.shown.index("BEST") :][:2] == ["BEST", "100"]
    title.wait_for(PROMPT)
    title.press("return")
    assert kept() == [("WM7", 100)] * 2
    assert kept("arcade") == []
    assert json.loads((home / "settings.json").read_text())["muted"] is False


def test_initials_by_mouse(title, quick_win):
    title.drop(quick_win)
    title.wait_for(PROMPT)
    x, y = next(sprite.box.midtop for sprite in title.pieces if sprite.name == "-")
    title.drag((x, y))
    title.click("TITLE SCREEN")
    assert kept() == [("A--", 100)]


def test_play_keeps_an_unclaimed_score_and_waits_for_one_that_is_being_claimed(play, quick_win):
    play(quick_win).wait(10)
    desk = play(quick_win)
    desk.wait_for(PROMPT)
    desk.press("z")
    desk.wait(60)
    desk.press("return")
    desk.click("QUIT")
    assert (kept(), desk.running) == ([("---", 100), ("Z--", 100)], False)


@pytest.mark.parametrize("moment", ["YOU WIN!", PROMPT])
@pytest.mark.parametrize("ending", ["close", "Ctrl-C"])
def test_leaving_loses_no_score(title, quick_win, moment, ending):
    title.drop(quick_win)
    title.wait_for(moment)
    title.post(pygame.QUIT) if ending == "close" else signal.raise_signal(signal.SIGINT)
    title.wait()
    assert kept() == [("---", 100)]


def test_a_bots_game_is_not_scored(play, quick_win):
    desk = play(quick_win, bot=idle)
    desk.wait(10)
    assert (len(desk.past(GameOver)), kept()) == (1, [])


def test_a_game_taken_over_from_a_replay_is_not_scored(title, quick_win, home):
    title.drop(quick_win)
    title.wait(1)
    title.drop(next((home / "logs").iterdir()))
    title.press("t")
    title.wait(10)
    assert (len(title.past(GameOver)), kept()) == (1, [])


def test_a_score_that_beats_none_of_ten_is_not_asked_about(title, quick_win):
    ten = [Score("AAA", 100, 1, "2026-01-01")] * 10
    file_of().update(lambda _: ScoreTable(scores=ten))
    title.drop(quick_win)
    title.wait(6)
    assert (PROMPT in title.shown, "YOU WIN!" in title.shown) == (False, True)
    title.press("f10")
    title.click("HIGH SCORES")
    assert {"THIS MAZE", "10 AAA     100"} <= {*title.shown}


def test_a_config_with_its_own_lives_or_speeds_has_its_own_table(title, quick_win):
    for file in (quick_win.with_name("map.txt"), quick_win):
        title.drop(file)
        title.wait_for(PROMPT)
        title.press("return")
    usual = score_file("course", ROWS, pytest.fail).read()
    assert ([score.points for score in usual.ranked], kept()) == ([300], [("---", 100)])


def test_a_game_left_unfinished_counts_only_if_it_is_the_best(title):
    """With no key pressed, Pac-Man eats four pellets."""
    for _ in range(2):
        title.press("1")
        title.wait(5)
        title.press("escape")
        title.click("TITLE SCREEN")
    title.click("EXTRAS", "HIGH SCORES")
    assert [name for name in title.shown if "---" in name] == ["1 ---     400"]


def test_a_broken_standard_output_loses_no_score(quick_win, monkeypatch):
    def broken(*lines):
        raise console.OutputError

    monkeypatch.setattr(console, "say", broken)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    EventBus().subscribe(GameOver, lambda _: pygame.event.post(pygame.event.Event(pygame.QUIT)))
    sleep = asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(0))
    assert main(["play", "--config", str(quick_win)]) == 0
    assert kept() == [("---", 100)]


@pytest.mark.parametrize(
    "way", ["PLAY AGAIN", "WATCH THE GAME", "TITLE SCREEN", "escape", "menu", "drop", "close"]
)
def test_the_initials_so_far_count_however_the_panel_closes(title, quick_win, way):
    title.drop(quick_win)
    title.wait_for(PROMPT)
    title.press("j", "o")
    assert "1 JO-     100" in title.shown
    if way == "menu":
        title.press("f10")
        title.click("MAZE EDITOR")
    elif way == "drop":
        title.drop(quick_win)
    elif way == "close":
        title.post(pygame.QUIT)
    else:
        title.press(way) if way == "escape" else title.click(way)
    assert kept() == [("JO-", 100)]


def test_the_panel_comes_back_from_a_replay_with_the_score_in_its_table(title, quick_win):
    title.drop(quick_win)
    title.wait_for(PROMPT)
    title.press("j")
    title.click("WATCH THE GAME")
    title.press("escape", "k")
    assert ("1 J--     100" in title.shown, PROMPT in title.shown) == (True, False)
    assert kept() == [("J--", 100)]


@pytest.mark.parametrize("key", ["a", "up", "return"])
def test_a_key_that_is_held_from_the_game_types_nothing(title, quick_win, key):
    title.drop(quick_win)
    title.hold(key)
    title.wait_for(PROMPT)
    title.hold(key, key)  # as the keyboard repeats it
    assert {PROMPT, "1 ---     100"} <= {*title.shown}


def test_high_scores_opens_on_the_game_last_played_and_steps_round(title):
    title.click("GAME", "HIGH SCORES")
    assert "THE 1980 GAME" in title.shown[title.shown.index("HIGH SCORES") :]
    title.press("escape", "escape", "1")
    title.wait(5)
    title.press("f10")
    title.click("TITLE SCREEN", "EXTRAS", "HIGH SCORES")
    assert {"< 1/13 >", "1 ---     400"} <= {*title.shown}
    title.press("left")
    assert "< 13/13 >" in title.shown
