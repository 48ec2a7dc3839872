"""No game and no score is lost: to a rewind, a kill, another window or many later games."""

import shutil
import sys
import threading

import pygame
import pytest

from pacman.app.screens import my_games
from pacman.bus import Event, EventBus, FrameAdvanced, GameOver, Jumped, ScoreChanged
from pacman.bus.maze_events import LevelStarted
from pacman.commands import Arrange, SteerGhost
from pacman.commands.desktop import ContinueGame, EditMaze, Leave, OpenDialog
from pacman.files.high_scores import score_file
from pacman.files.locations import stored_game
from pacman.logbook.store import Claim, stored_names, summary_of
from tests.app.test_going_on import AFTER_TWO_PELLETS
from tests.app.test_playing_again import (
    PRACTICE,
    PROMPT,
    assert_verifies,
    choose_game,
    finish,
    frame_of,
    games,
    listed_games,
    logs_in,
    points_in,
    rewind,
    send,
    start,
)

__all__ = ["start"]  # a fixture


def scores():
    return score_file("mine", (), pytest.fail).read().ranked


def brush(desk):
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_r, mod=0))
    desk.wait(0.06)
    desk.post(pygame.KEYUP, key=pygame.K_r)


def until_game_over(desk):
    while not desk.past(GameOver):
        desk.wait(0.05)
    return desk


def test_a_brush_of_the_rewind_key_changes_nothing(start, home):
    (desk := start()).wait(AFTER_TWO_PELLETS)
    brush(desk)
    assert PRACTICE not in desk.text
    brush(until_game_over(desk))
    desk.wait_for(PROMPT)
    desk.press("a", "b", "c", "return")
    assert (points_in(home), len(games()), desk.past(Jumped)) == ([200], 1, [])


@pytest.mark.parametrize(
    "way", ["rewind", "-", ".", Arrange(), SteerGhost("ghost-1", None)], ids=str
)
def test_the_score_and_its_game_are_saved_when_practice_begins(start, way):
    (desk := start(table="mine")).wait(AFTER_TWO_PELLETS)
    began = frame_of(desk)
    if way == "rewind":
        assert rewind(desk, 3) == 1
    else:
        desk.press(way) if isinstance(way, str) else send(desk, way)
    desk.wait(0.3)
    assert PRACTICE in desk.text
    send(desk, Leave())
    (score,) = scores()
    game = summary_of(score.game)
    assert (score.points, game.score, game.practice) == (200, 200, False)
    assert game.frames >= began
    assert sorted(summary_of(name).practice for name in stored_names()) == [False, True]
    assert_verifies(*games())


def test_a_game_that_was_arranged_from_its_start_earns_no_score(start, home):
    send(desk := start(), Arrange(eaten=[(1, 1)]))
    finish(desk)
    assert (desk.past(FrameAdvanced)[-1].score, points_in(home)) == (100, [])


@pytest.mark.parametrize("continued", [False, True])
def test_help_from_a_subscriber_branches_between_two_frames(start, home, continued):
    bus = EventBus()
    bus.subscribe(ScoreChanged, lambda event: event.score == 200 and bus.publish(Arrange()))
    desk = start(table="mine")
    if continued:
        send(desk, Leave())
        send(desk, ContinueGame(*stored_names()))
        desk.press("left")
    desk.wait(AFTER_TWO_PELLETS + 0.5)
    send(desk, Leave())
    (score,) = scores()
    assert (score.points, summary_of(score.game).score) == (200, 200)
    assert_verifies(*games(), *logs_in(home))


def test_a_score_is_in_its_table_while_the_initials_are_asked_for(start, home):
    (desk := start()).wait_for(PROMPT, 60)
    send(desk, SteerGhost("ghost-1", None))
    assert points_in(home) == [200]
    desk.press("a", "return")
    assert points_in(home) == [200]


def test_a_rewind_leaves_a_game_whole_that_earns_no_score(start):
    (desk := start(scored=False)).wait(AFTER_TWO_PELLETS)
    rewind(desk, 3)
    stored = {summary_of(name).practice: summary_of(name) for name in stored_names()}
    assert (stored[False].score, len(stored)) == (200, 2)


def test_a_game_whose_saves_failed_is_taken_from_its_log(start, home, tmp_path):
    desk = start()
    early = shutil.copy2(*games(), tmp_path)
    desk.wait(AFTER_TWO_PELLETS)
    send(desk, Leave())
    shutil.copy2(early, *games())
    send(desk, OpenDialog("my_games"))
    assert listed_games(desk) == [("COURSE, unfinished", "200")]


def test_a_rewind_of_a_continued_game_leaves_it_whole(start, home):
    (desk := start(table="mine")).wait(AFTER_TWO_PELLETS)
    send(desk, Leave())
    (log,), (game,) = logs_in(home), games()
    before = game.read_bytes(), log.read_bytes().count(b'"event":"frame"'), scores()
    choose_game(desk, "CONTINUE")
    assert rewind(desk, 3) == 1
    desk.wait(1)
    send(desk, Leave())
    assert (game.read_bytes(), log.read_bytes().count(b'"event":"frame"'), scores()) == before
    assert (len(games()), len(logs_in(home))) == (2, 2)
    assert_verifies(*games(), *logs_in(home))


def test_a_rewind_after_game_over_asks_for_the_initials_first_and_lists_one_game(start, home):
    desk = until_game_over(start(table="mine"))
    end = frame_of(desk)
    rewind(desk, 0.3)
    assert PROMPT in desk.shown
    desk.press("a", "d", "a", "return")
    assert (frame_of(desk), "high score" in desk.text) == (end - 90, False)
    assert [(score.initials, score.points) for score in scores()] == [("ADA", 200)]
    send(desk, Leave())
    send(desk, OpenDialog("my_games"))
    assert listed_games(desk) == [("COURSE", "200")]
    assert len(logs_in(home)) == 1


def test_a_subscriber_hears_one_jump_and_nothing_that_did_not_happen(start):
    heard = []
    EventBus().subscribe(Event, heard.append)
    (desk := start()).wait(AFTER_TWO_PELLETS)
    reached = rewind(desk, 1)
    (jump,) = (event for event in heard if isinstance(event, Jumped))
    assert reached - 2 <= jump.frame <= reached
    at = heard.index(jump)
    before, after = (
        [event.frame for event in part if isinstance(event, FrameAdvanced)]
        for part in (heard[:at], heard[at:])
    )
    assert before == list(range(1, len(before) + 1))
    assert after[0] == jump.frame + 1
    assert [type(e) for e in heard].count(LevelStarted) == 1
    assert [e.score for e in heard[:at] if isinstance(e, ScoreChanged)] == [100, 200]


def test_a_seek_is_one_jump(start):
    heard = []
    EventBus().subscribe(Event, heard.append)
    finish(desk := start())
    heard.clear()
    end = frame_of(desk)
    desk.click("WATCH THE GAME")
    desk.press("p", "end")
    assert [event.frame for event in heard if isinstance(event, Jumped)] == [end]
    assert [type(e) for e in heard if isinstance(e, LevelStarted | GameOver)] == [LevelStarted]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not rename an open file")
def test_a_log_that_is_renamed_during_play_is_still_rewound(start, home):
    (desk := start()).wait(2)
    renamed = logs_in(home)[0].rename(home / "logs" / "mine.jsonl")
    rewind(desk, 0.6)
    desk.wait(1)
    send(desk, Leave())
    assert desk.warnings == []
    assert_verifies(renamed)


def test_a_killed_game_is_continued_from_a_few_seconds_before(start, home, tmp_path):
    desk = start()
    for _ in range(9):
        desk.wait(0.5)
        for thread in threading.enumerate():  # virtual time does not wait for the disk
            if thread.name == "saving the game":
                thread.join()
    killed_at = frame_of(desk)
    left = shutil.copy(*games(), tmp_path)  # all that a kill is sure to leave
    send(desk, Leave())
    logs_in(home)[0].unlink()
    shutil.copy(left, *games())
    choose_game(desk, "CONTINUE")
    assert "PAUSED" in desk.shown
    assert killed_at - 2.1 * 30 <= frame_of(desk) <= killed_at


def test_a_game_that_another_window_has_is_not_continued(start):
    (desk := start()).wait(AFTER_TWO_PELLETS)
    send(desk, Leave())
    send(desk, OpenDialog("my_games"))
    desk.press("return")
    other_window = Claim(*stored_names())
    desk.click("CONTINUE")
    other_window.release(unfinished=True)
    assert "This game is being played." in desk.text


def test_a_game_that_another_window_takes_during_a_question_is_not_continued(start):
    (desk := start()).wait(1)
    send(desk, EditMaze())
    desk.press("g")
    send(desk, ContinueGame(*stored_names()))
    other_window = Claim(*stored_names())
    desk.click("DISCARD")
    other_window.release(unfinished=True)
    assert "being played in another window" in desk.text


def test_an_unfinished_game_is_found_behind_many_newer_ones_and_few_are_read(start, monkeypatch):
    finish(desk := start())
    (finished,) = games()
    desk.press("return")
    desk.wait(AFTER_TWO_PELLETS)
    send(desk, Leave())
    for number in range(300):
        shutil.copy(finished, stored_game(f"pacman-29990101-000000_{number}"))
    read = []
    monkeypatch.setattr(my_games, "summary_of", lambda name: read.append(name) or summary_of(name))
    send(desk, OpenDialog("my_games"))
    desk.press("down", "end")
    assert listed_games(desk)[-2:] == [("COURSE, unfinished", "200"), ("COURSE", "200")]
    assert len(read) < 60
    desk.press("home", "return")
    desk.click("200", "CONTINUE")
    assert "PAUSED" in desk.shown


def test_my_games_marks_practice_and_trials_and_leaves_out_games_that_never_began(start):
    (desk := start()).wait(AFTER_TWO_PELLETS)
    rewind(desk, 0.3)
    finish(desk)
    desk.press("return", "left")  # a game of a few frames
    send(desk, EditMaze())
    desk.press("f5")
    desk.wait(AFTER_TWO_PELLETS)
    send(desk, Leave())
    send(desk, OpenDialog("my_games"))
    assert len(games()) == 4
    assert sorted(listed_games(desk)) == [
        ("COURSE, practice", "200"),
        ("COURSE, trial, unfinished", "200"),
        ("COURSE, unfinished", "200"),  # as it was when the practice began
    ]


def test_a_tall_window_is_filled_with_games_from_among_many_that_never_began(start):
    send(desk := start(), Leave())
    (never_began,) = games()
    desk.press("1")
    desk.wait(5)
    send(desk, Leave())
    (played,) = {*games()} - {never_began}
    for number in range(200):
        copy = stored_game(f"pacman-29990101-000000_{number:03}")
        shutil.copy(played if number % 2 else never_began, copy)
    pygame.display.set_mode((448, 1400))
    send(desk, OpenDialog("my_games"))
    for key in ("down", "end", "page up", "home"):
        desk.press(key)
        scores = [score for _, score in listed_games(desk)]
        assert (len(scores) > 50, {*scores}) == (True, {"400"})


def test_the_title_reads_one_of_many_unfinished_games(start, monkeypatch):
    (desk := start()).wait(AFTER_TWO_PELLETS)
    send(desk, Leave())
    (game,), read = games(), []
    for number in range(100):
        claim = Claim(f"pacman-20000101-000000_{number}")
        shutil.copy(game, claim.path)
        claim.release(unfinished=True)
    monkeypatch.setattr(my_games, "summary_of", lambda name: read.append(name) or summary_of(name))
    desk.click("EXTRAS", "BACK")
    assert ("CONTINUE" in desk.shown, len(read)) == (True, 1)
