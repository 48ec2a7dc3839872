"""The end of a game, practice, and My games."""

import gzip
import json
import os
import re
import threading
from functools import partial

import pygame
import pytest

from pacman import load_game
from pacman.app.game_log import GameLogs
from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import EventBus, FrameAdvanced, GameOver, GameStarted, LifeLost, Stopped
from pacman.commands import SteerGhost
from pacman.commands.control import Rewind
from pacman.commands.desktop import (
    ContinueGame,
    EditMaze,
    Exit,
    Leave,
    OpenDialog,
    OpenFile,
    Restart,
)
from pacman.commands.start import Start
from pacman.files.high_scores import Score, ScoreTable, score_file
from pacman.files.locations import stored_game
from pacman.loading.game_list import MORE_GAMES, loader_of, view_of
from pacman.logbook.log_folder import drop_oldest_logs
from pacman.logbook.reader import read_log
from pacman.logbook.store import stored_names
from pacman.runtime.logged_games import game_of
from pacman.runtime.verification import Agreement, verify
from pacman.ui.window import Window
from tests.support import desk as desk_module
from tests.support.files import config_data

PROMPT = "YOUR INITIALS"
PRACTICE = "This game is now practice"
# With no key pressed he eats two pellets and stops at the wall, where the ghost catches him.
CORRIDOR = "%%%%%%%%%%%%%%%%%%\n%..P           .G%\n%%%%%%%%%%%%%%%%%%\n"


@pytest.fixture
def start(desk, write, monkeypatch):
    """Starts, from the title screen, a game of two lives in the corridor."""
    monkeypatch.setattr(Window, "refresh_rate", 20)  # fewer pictures make the tests quick
    write("map.txt", CORRIDOR)
    config = write("config.json", json.dumps({**config_data(), "numLives": 2}))
    new_game = partial(load_game, config, None, None)
    return lambda **details: desk.start(TitleScreen(), GameScreen(new_game, **details))


@pytest.fixture
def log_to(monkeypatch):
    """Does what `--log` does, or with None what `--no-log` does."""

    def choose(path):
        def logs(named, warn, wanted):
            return GameLogs(path, warn, wanted=path is not None)

        monkeypatch.setattr(desk_module, "GameLogs", logs)

    return choose


def send(desk, command):
    EventBus().publish(command)
    desk.wait()


def frame_of(desk):
    return desk.past(FrameAdvanced)[-1].frame


def rewind(desk, seconds):
    desk.post(pygame.KEYDOWN, key=pygame.K_r, mod=0)
    desk.wait(seconds)
    reached = frame_of(desk)
    desk.post(pygame.KEYUP, key=pygame.K_r)
    return reached


def logs_in(home):
    return sorted((home / "logs").iterdir())


def games():
    """The stored games' files, oldest first."""
    return [stored_game(name) for name in reversed(stored_names())]


def points_in(home):
    tables = (json.loads(path.read_text()) for path in (home / "scores").glob("*.json"))
    return [score["points"] for table in tables for score in table["scores"]]


def assert_verifies(*paths):
    for path in paths:
        with read_log(path) as log:
            result = verify(log, game_of(log))
        assert isinstance(result, Agreement), result
        assert result.digest_compared


def value_of(desk, caption):
    """The end panel draws a fact just after its caption."""
    return desk.shown[len(desk.shown) - desk.shown[::-1].index(caption)]


def listed_games(desk):
    """Each row of My games: its words after the date, and its score."""
    rows = (re.fullmatch(r"\d\d-\d\d \d\d:\d\d  (.*)", name) for name in desk.shown)
    return [(row[1], desk.shown[at - 1]) for at, row in enumerate(rows) if row]


def play_until_it_has_begun(desk):
    """My games lists a game that has had a key and a hundred frames."""
    desk.press("up")
    while frame_of(desk) <= 100:
        desk.wait()


def finish(desk):
    """Wait for the end panel, and take a high score if one is offered."""
    while "PLAY AGAIN" not in desk.shown:
        assert desk.now < 300
        desk.wait(0.5)
    if PROMPT in desk.shown:
        desk.press("return")


def choose_game(desk, *choices):
    """Choose the newest game in My games."""
    send(desk, OpenDialog("my_games"))
    desk.press("return")
    desk.click(*choices)


def test_the_end_panel_tells_the_game_and_enter_plays_again(start):
    finish(desk := start())
    facts = [value_of(desk, name) for name in ("SCORE", "LEVEL", "GHOSTS EATEN")]
    assert (facts, desk.shown.count("catcher")) == (["200", "1", "0"], 2)
    assert {"COURSE", "1 ---     200"} <= {*desk.shown}
    desk.wait(60)
    desk.press("return")
    assert len(desk.past(GameStarted)) == 2


def test_the_end_panel_comes_back_after_a_menu_and_escape_leaves(start):
    finish(desk := start())
    desk.press("f10")
    assert "NEW GAME" in desk.shown
    desk.press("escape")
    assert "PLAY AGAIN" in desk.shown
    desk.press("escape")
    assert "MORE GAMES" in desk.shown


def test_play_exits_by_itself_unless_the_end_panel_is_touched(play, quick_win):
    desk = play(quick_win, scored=False)
    desk.wait_for("PLAY AGAIN")
    desk.wait(5)
    assert not desk.running
    play(quick_win, scored=False).wait(1)
    desk.wait_for("PLAY AGAIN")
    desk.press("down")
    desk.wait(60)
    desk.click("QUIT")
    assert not desk.running


def test_a_game_with_no_log_can_be_watched(start, log_to):
    log_to(None)
    finish(desk := start())
    last = desk.past(FrameAdvanced)[-1]
    desk.click("WATCH THE GAME")
    desk.press("end")
    assert ("timeline" in desk.shown, desk.past(FrameAdvanced)[-1]) == (True, last)


@pytest.mark.parametrize("logged", [True, False])
def test_a_retry_waits_before_the_last_death_and_is_practice(start, home, log_to, logged):
    if not logged:
        log_to(None)
    finish(desk := start())
    death = desk.past(LifeLost)[-1].frame
    desk.click("RETRY THE LAST DEATH")
    desk.wait(1)
    assert (frame_of(desk), desk.is_dimmed) == (death - 90, False)
    desk.press("right", "p")
    assert desk.is_dimmed
    desk.press("p")
    finish(desk)
    assert (value_of(desk, "catcher"), points_in(home)) == ("PRACTICE", [200])
    if logged:
        assert_verifies(first := logs_in(home)[0], *logs_in(home)[1:])
        assert "practice" not in first.read_text()
    desk.press("return")
    finish(desk)
    assert points_in(home) == [200, 200]


def test_a_rewind_undoes_a_catch_and_the_log_is_the_game_as_finally_played(start, home):
    desk = start()
    while not desk.past(LifeLost):
        desk.wait()
    desk.press("up")
    assert rewind(desk, 1.5) < desk.past(LifeLost)[0].frame - 60
    assert (PRACTICE in desk.text, desk.shown.count("life")) == (True, 2)
    finish(desk)
    (log,) = logs_in(home)
    assert_verifies(log)
    assert (log.read_text().count("life_lost"), '"move"' in log.read_text()) == (2, False)
    assert (desk.shown.count("catcher"), points_in(home)) == (2, [200])


def test_a_rewind_goes_back_from_game_over_and_stops_at_the_first_frame(start, home):
    desk = start(scored=False)
    while not desk.past(GameOver):
        desk.wait()
    assert rewind(desk, 30) == 1
    send(desk, Leave())
    assert_verifies(*logs_in(home))


@pytest.mark.parametrize("name", MORE_GAMES)
def test_a_small_game_is_continued_and_rewound(desk, home, name):
    desk.start(TitleScreen(), GameScreen(lambda seed: loader_of(name).load()))
    send(desk, Start())
    desk.wait(0.5)
    send(desk, Leave())
    send(desk, ContinueGame(*stored_names()))
    assert ("PAUSED" in desk.shown, "first move" in desk.text) == (True, view_of(name).steered)
    desk.press("p")
    before = frame_of(desk)
    send(desk, Rewind())  # these games have other uses for R
    assert frame_of(desk) < before
    send(desk, Leave())
    assert_verifies(*logs_in(home), *games())


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs POSIX's named pipes")
def test_a_rewind_ends_a_log_on_a_pipe_and_the_game_is_still_stored(start, log_to, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = threading.Thread(target=pipe.read_bytes, daemon=True)
    reader.start()
    log_to(pipe)
    (desk := start(scored=False)).wait(4)
    assert rewind(desk, 1.2) < 70
    assert "a pipe cannot be rewound" in desk.text
    send(desk, Leave())
    reader.join()
    assert_verifies(*games())


@pytest.mark.parametrize("keys", [("-", "="), (".", "p"), "rewind", "steer"], ids=str)
def test_a_helped_game_earns_no_score_even_when_it_is_continued(start, home, keys):
    (desk := start(scored=keys != "steer")).wait(1)
    if keys == "rewind":  # he leaves with the key held, so that no frame follows the rewind
        desk.post(pygame.KEYDOWN, key=pygame.K_r, mod=0)
        desk.wait(0.3)
    elif keys == "steer":
        send(desk, SteerGhost("ghost-1", None))
    else:
        desk.press(*keys)
    for _ in range(2):
        send(desk, Leave())
        desk.post(pygame.KEYUP, key=pygame.K_r)
        send(desk, ContinueGame(*stored_names()))
        desk.press("p")
    finish(desk)
    assert points_in(home) == []


def test_a_continued_game_is_one_log_and_one_score_in_its_own_table(start, home):
    (desk := start(table="mine")).wait(4.2)
    send(desk, Leave())
    left_at = frame_of(desk)
    assert points_in(home) == [200]
    choose_game(desk, "CONTINUE")
    desk.wait(1)
    assert (frame_of(desk), "200" in desk.shown) == (left_at, True)
    desk.press("left")
    finish(desk)
    (log,) = logs_in(home)
    assert_verifies(log)
    table = score_file("mine", (), pytest.fail).read()
    assert (points_in(home), [score.game for score in table.scores]) == ([200], [log.stem])


def test_a_game_is_still_continued_after_the_editor_has_saved(start, home):
    play_until_it_has_begun(desk := start())
    send(desk, EditMaze())
    left_at = frame_of(desk)
    desk.press("g")
    choose_game(desk, "CONTINUE", "SAVE")
    assert (frame_of(desk), len(logs_in(home))) == (left_at, 1)
    assert "PAUSED" in desk.shown


@pytest.mark.parametrize("harm", ["cut off", "deleted", "edited"])
def test_a_game_is_continued_with_a_whole_log_whatever_became_of_its_log(start, home, harm):
    (desk := start()).wait(4)
    send(desk, Leave())
    (log,), left_at = logs_in(home), frame_of(desk)
    text = log.read_bytes()
    log.write_bytes(text[:-2000] if harm == "cut off" else text.replace(b": 200,", b": 900,"))
    if harm == "deleted":
        log.unlink()
    choose_game(desk, "CONTINUE")
    assert frame_of(desk) == left_at
    desk.press("left")
    send(desk, Leave())
    assert_verifies(log, *games())


def test_a_game_that_does_not_replay_is_refused_and_left_alone(start, home):
    (desk := start()).wait(4.2)
    send(desk, Leave())
    (game,) = games()
    text = gzip.decompress(game.read_bytes()).replace(b'"numLives": 2', b'"numLives": 3')
    game.write_bytes(edited := gzip.compress(text))
    choose_game(desk, "CONTINUE")
    assert ("CANNOT OPEN IT" in desk.shown, game.read_bytes()) == (True, edited)


@pytest.mark.parametrize("choice", ["CONTINUE", "WATCH THE GAME"])
def test_the_list_survives_other_files_and_a_game_that_vanishes(start, home, choice):
    (desk := start()).wait(4.2)
    send(desk, Leave())
    (log,), (game,) = logs_in(home), games()
    for number, content in enumerate([b"", b"\xff" * 99, b"[1]\n", log.read_bytes()[:50]]):
        log.with_name(f"pacman-20260101-00000{number}.jsonl").write_bytes(content)
        game.with_name(f"pacman-20260102-00000{number}.jsonl.gz").write_bytes(content)
    log.with_name("folder").mkdir()
    send(desk, OpenDialog("my_games"))
    assert [score for _, score in listed_games(desk)] == ["200", "?", "?", "?", "?"]
    game.unlink()
    log.unlink()
    desk.click("200", choice)
    assert "CANNOT OPEN IT" in desk.shown


def test_the_game_being_played_can_only_be_watched(start):
    (desk := start()).wait(4.2)
    send(desk, Leave())
    choose_game(desk, "CONTINUE")
    send(desk, OpenDialog("my_games"))
    assert listed_games(desk) == [("COURSE, in use", "200")]
    desk.press("return")
    assert {"CONTINUE", "WATCH THE GAME"} & {*desk.shown} == {"WATCH THE GAME"}


def test_the_game_of_a_score_can_be_watched_once_its_log_has_gone(start, home):
    finish(desk := start())
    desk.press("escape")
    drop_oldest_logs(home / "none", limit=1)
    assert logs_in(home) == []
    desk.drop(home.parent / "config.json")
    desk.press("f10")
    desk.click("HIGH SCORES", "1 ---     200")
    assert "timeline" in desk.shown


def test_equal_scores_keep_their_own_games():
    table = ScoreTable()
    for name in ("a", "b", "a"):
        table = table.with_score(Score("AAA", 10, 1, "2026-01-01", name))
    assert [score.game for score in table.ranked] == ["b", "a"]


@pytest.mark.parametrize("packed", [False, True])
def test_a_take_over_logs_the_whole_game(title, cli, tmp_path, home, packed):
    cli("simulate", "--rules", "arcade", "--frames", 900, "--log", log := tmp_path / "log")
    whole = log.read_bytes()
    log.write_bytes(gzip.compress(whole) if packed else whole)
    title.drop(log)
    title.press("end", "t", "left")
    send(title, Leave())
    (taken,) = logs_in(home)
    assert_verifies(taken)
    assert taken.read_bytes().startswith(whole[: whole.rindex(b'{"event":"stopped"')])


@pytest.mark.parametrize("way", [Restart(), Leave(), Exit(), EditMaze(), "open"], ids=str)
def test_leaving_a_game_that_cannot_be_stored_asks_first(start, write, tmp_path, way):
    write("home/games", "a file where the folder should be")
    (desk := start()).press("left")
    assert "this game is not being saved" in desk.text
    command = OpenFile(tmp_path / "config.json") if way == "open" else way
    send(desk, command)
    assert "LEAVE THE GAME?" in desk.shown
    desk.press("return")
    desk.wait(1)
    assert (frame_of(desk) > 30, len(desk.past(Stopped))) == (True, 0)
    send(desk, command)
    desk.click("LEAVE THE GAME")
    assert len(desk.past(Stopped)) == 1


@pytest.mark.parametrize("cause", ["--no-log", "a failure"])
def test_a_game_with_no_log_is_continued(start, write, log_to, cause):
    log_to(None) if cause == "--no-log" else write("home/logs", "a file in the folder's place")
    (desk := start()).press("left")
    assert ("cannot write the log" in desk.text) == (cause == "a failure")
    play_until_it_has_begun(desk)
    send(desk, Leave())
    left_at = frame_of(desk)
    choose_game(desk, "CONTINUE")
    assert ("PAUSED" in desk.shown, frame_of(desk)) == (True, left_at)


def test_play_with_no_log_quits_at_escape(play, log_to):
    log_to(None)
    (desk := play()).press("left", "escape")
    assert not desk.running
