"""Continuing, rewinding and taking over, together with two players, new mazes and named logs."""

import json
from datetime import date
from functools import partial

import pytest

from pacman import load_game
from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.app.screens.two_players import TwoPlayersScreen
from pacman.bus import CommandApplied, FrameAdvanced, GameStarted, ScoreChanged
from pacman.bus.maze_events import LevelStarted
from pacman.cli import main
from pacman.commands.control import Rewind
from pacman.commands.desktop import (
    ChangeSetting,
    ContinueGame,
    Leave,
    OpenDialog,
    OpenFile,
    PlayTodaysMaze,
    Restart,
)
from pacman.commands.start import Start
from pacman.loading.game_list import loader_of
from pacman.loading.players import player_for
from pacman.logbook.store import stored_names
from pacman.ui.window import Window
from tests.app.test_playing_again import (
    CORRIDOR,
    PROMPT,
    assert_verifies,
    finish,
    frame_of,
    log_to,
    logs_in,
    points_in,
    rewind,
    send,
    start,
)
from tests.support.files import config_data

__all__ = ["log_to", "start"]  # fixtures

# He has eaten both of the corridor's near pellets by then, and has not been caught.
AFTER_TWO_PELLETS = 4.2


@pytest.fixture(autouse=True)
def few_pictures(monkeypatch):
    monkeypatch.setattr(Window, "refresh_rate", 20)


def for_two(desk, config, ghost="ghost-1"):
    new_game = partial(load_game, config, None, None)
    return desk.start(TitleScreen(), TwoPlayersScreen(new_game, ghost=ghost))


def ghost_turns(desk):
    steers = (event for event in desk.past(CommandApplied) if event.name == "steer_ghost")
    return [event.arguments["direction"] for event in steers]


@pytest.mark.parametrize("way", ["continue", "take over", "retry", "rewind"])
def test_a_game_for_two_goes_on_for_two_and_is_played_again_for_two(desk, write, home, way):
    write("map.txt", CORRIDOR)
    for_two(desk, write("config.json", json.dumps({**config_data(), "numLives": 1}))).wait(1)
    (log,) = logs_in(home)
    if way == "rewind":
        assert rewind(desk, 2) == 1
    elif way == "retry":
        finish(desk)
        desk.click("RETRY THE LAST DEATH")
    else:
        send(desk, Leave())
        send(desk, ContinueGame(log.stem) if way == "continue" else OpenFile(log))
        desk.press(*["t"] * (way == "take over"))
    desk.press("w")
    assert ghost_turns(desk)[-1] == "up"
    send(desk, Restart())
    desk.press("s")
    assert ghost_turns(desk)[-1] == "down"
    finish(desk)
    assert points_in(home) == []
    assert_verifies(*logs_in(home))


def test_the_second_player_waits_out_a_level_that_lacks_the_ghost(desk, write, home):
    write("map.txt", "%%%%%%%%%%%%\n%.P       G%\n%%%%%%%%%%%%\n")
    write("alone.txt", "%%%%\n%.P%\n%%%%\n")
    level = config_data()["levels"][0]
    levels = [level, level | {"map": "alone.txt"}, level]
    for_two(desk, write("config.json", json.dumps(config_data(levels=levels)))).hold("a")
    desk.wait_for("PLAY AGAIN")
    assert [event.level_no for event in desk.past(LevelStarted)] == [1, 2, 3]
    assert desk.past(FrameAdvanced)[-1].ghosts[0].steered
    assert_verifies(*logs_in(home))


def test_a_rewind_goes_back_to_the_maze_of_the_level_before(desk, write, home):
    first = write("first.txt", "%%%%\n%.P%\n%%%%\n")
    desk.start(TitleScreen(), GameScreen(partial(load_game, None, first, "marathon")))
    while len(desk.past(LevelStarted)) < 2:
        desk.wait(0.5)
    second = desk.past(LevelStarted)[-1]
    rewind(desk, 1)
    assert desk.past(LevelStarted)[-1].level_no == 1
    desk.wait(3)
    send(desk, Leave())
    send(desk, ContinueGame(logs_in(home)[0].stem))
    assert desk.past(LevelStarted)[-1].map == second.map
    send(desk, Leave())
    assert_verifies(*logs_in(home))


@pytest.mark.parametrize("name", ["snake", "ufo"])
def test_a_small_game_keeps_its_buttons_after_a_rewind(desk, name, home, capsys):
    desk.start(TitleScreen(), GameScreen(lambda seed: loader_of(name).load()))
    send(desk, Start())
    desk.wait(1)
    send(desk, Rewind())
    send(desk, Rewind(False))
    desk.click("PAUSE")
    paused_at = frame_of(desk)
    desk.wait(1)
    assert frame_of(desk) == paused_at
    send(desk, Leave())
    assert main(["explain", str(*logs_in(home))]) == 0
    account = capsys.readouterr().out
    assert ("is practice" in account, "score_counts" in account) == (True, False)


def test_todays_maze_is_continued_for_todays_table(title, home):
    send(title, PlayTodaysMaze())
    title.wait(6)
    send(title, Leave())
    send(title, ContinueGame(*stored_names()))
    title.press("left")
    while PROMPT not in title.shown:
        assert title.now < 300
        title.wait(2)
    title.press("return")
    assert f"MAZE OF {date.today()}" in title.shown
    score = title.past(FrameAdvanced)[-1].score
    assert points_in(home) == [score]
    send(title, Leave())
    send(title, OpenDialog("high_scores"))
    assert {"TODAY'S MAZE", f"1 --- {score:>7}"} <= {*title.shown}


def test_todays_maze_has_its_date_on_the_title_in_the_game_and_in_my_games(title):
    title.click(str(date.today()))
    assert f"Today's maze: {date.today()}" in title.shown
    title.wait(6)
    send(title, Leave())
    title.click("EXTRAS", "MY GAMES")
    assert f"MAZE OF {date.today()}, unfinished" in title.text


def test_play_again_counts_after_a_game_that_did_not(start, home):
    (desk := start(scored=False)).wait(1)
    send(desk, Leave())
    send(desk, ContinueGame(*stored_names()))
    desk.press("left")
    finish(desk)
    assert points_in(home) == []
    desk.click("PLAY AGAIN")
    finish(desk)
    assert points_in(home) == [200]


@pytest.mark.parametrize("named_by", ["--log", "renaming"])
def test_a_log_that_the_user_named_is_continued_for_one_score(start, home, log_to, named_by):
    mine = home / "mine.jsonl"
    if named_by == "--log":
        log_to(mine)
    (desk := start()).wait(AFTER_TWO_PELLETS)
    send(desk, Leave())
    if named_by == "renaming":
        logs_in(home)[0].rename(mine)
    send(desk, ContinueGame(*stored_names()))
    desk.press("left")
    finish(desk)
    assert points_in(home) == [200]


def test_two_games_under_one_name_in_the_log_folder_are_two_scores(start, home, log_to):
    log_to(home / "logs" / "mine.jsonl")
    for _ in range(2):
        finish(desk := start())
        desk.stop()
    assert points_in(home) == [200, 200]


def test_a_game_that_is_continued_with_no_log_has_one_score(start, home, log_to):
    desk = start()
    while not desk.past(ScoreChanged):  # he leaves after one of the two pellets
        desk.wait(0.05)
    send(desk, Leave())
    desk.stop()
    assert points_in(home) == [100]
    (log,) = logs_in(home)
    log_to(None)
    desk.start(TitleScreen())
    send(desk, ContinueGame(log.stem))
    desk.press("left")
    finish(desk)
    assert points_in(home) == [200]


def test_no_later_game_replaces_a_named_log_that_was_taken_over(start, home, log_to):
    log_to(mine := home / "mine.jsonl")
    (desk := start()).wait(1)
    desk.stop()
    before = mine.read_bytes()
    desk.start(TitleScreen())
    send(desk, OpenFile(mine))
    desk.press("t")
    send(desk, Restart())
    assert len(desk.past(GameStarted)) >= 3
    assert mine.read_bytes().startswith(before[: before.rindex(b'{"event":"stopped"')])


def test_a_setting_that_was_null_is_saved(desk, home):
    home.mkdir(exist_ok=True)
    (settings := home / "settings.json").write_text('{"scale": null}')
    send(desk.start(TitleScreen()), ChangeSetting("scale", 1))
    assert json.loads(settings.read_text())["scale"] == 1


@pytest.mark.parametrize("bot", [None, "idle"])
def test_a_player_who_continues_a_bots_game_is_told_that_it_earns_no_score(desk, home, bot):
    new_game = partial(load_game, None, None, None)
    player = player_for("pacman", bot) if bot else None
    desk.start(TitleScreen(), GameScreen(new_game, bot=player)).wait(1)
    send(desk, Leave())
    send(desk, ContinueGame(*stored_names()))
    assert ("high scores" in desk.text) == bool(bot)
