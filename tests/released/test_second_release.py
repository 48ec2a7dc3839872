"""What release 517270f left in a user's folders opens, whole."""

import json
import shutil
from datetime import date

import pytest

from pacman import load_game
from pacman.app.screens.title import TitleScreen
from pacman.bus import FrameAdvanced, GameStarted
from tests.released.support import (
    SECOND,
    SECOND_LOGS,
    assert_holds,
    json_lines,
    score_tables,
    stored_lines,
)
from tests.support.files import lines_of

each_game = pytest.mark.parametrize("name", SECOND_LOGS)


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.fixture
def title(second_home, desk, home):
    """The title screen, with no unsaved work to ask about."""
    shutil.rmtree(home / "unsaved")
    return desk.start(TitleScreen(), language="en")


@each_game
def test_a_log_verifies_to_its_last_frame_and_digest(name, second_home, cli):
    status, out, err = cli("replay", second_home[name], "--verify")
    assert (status, err) == (0, "")
    assert f" {stored_lines(SECOND_LOGS[name])[-1]['frame']} frames" in out
    assert "digest" in out


@each_game
def test_explain_reads_a_log(name, second_home, cli):
    status, out, err = cli("explain", second_home[name])
    assert (status, bool(out), err) == (0, True, "")
    if decisions := lines_of(stored_lines(SECOND_LOGS[name]), "ghost_decided"):
        assert_holds(json_lines(cli("explain", second_home[name], "--json").out), decisions)


def test_a_config_with_a_map_and_a_board_for_its_levels_gives_the_logged_game(files):
    game = load_game("own/levels.json", seed=12)
    while game.outcome == "running":
        game.step([])
    assert game.digest() == stored_lines(SECOND_LOGS["levels"])[-1]["digest"]
    assert game.warnings == ()


def test_the_high_scores_show_every_bundled_games_table(title):
    tables = score_tables(title)
    for initials, points in [("ANN", 300), *[("BOB", each) for each in (1200, 130, 70, 90)]]:
        assert any(f"1 {initials} {points:>7}" in shown for shown in tables.values())
    assert title.warnings == []


def test_a_config_with_several_maps_finds_its_best_score(second_home, files, window, desk):
    result = window("play", "--config", "own/levels.json", "--lang", "en", "--no-log")
    assert ("40" in desk.text.split(), result.err) == (True, "")


def test_todays_maze_finds_the_best_score_of_its_day(second_home, desk, home):
    """The table takes the name that it would have had if the game had been played today."""
    shutil.rmtree(home / "unsaved")
    [table] = home.glob("scores/daily-*")
    table.rename(table.with_name(table.name.replace("2026-12-29", date.today().isoformat())))
    desk.start(TitleScreen(), language="en")
    assert "1 BOB     120" in score_tables(desk)["TODAY'S MAZE"]


def test_a_last_choice_that_is_now_under_more_games_leaves_the_first_row_selected(
    second_home, desk, home
):
    for folder in ("unsaved", "logs"):  # or there would be a game to continue
        shutil.rmtree(home / folder)
    title = desk.start(TitleScreen(), language="en")
    title.press("return")
    assert [game.rules for game in title.past(GameStarted)] == ["original"]


def test_more_games_opens_on_the_last_of_them(title):
    title.click("MORE GAMES")
    title.press("return")
    assert [game.game for game in title.past(GameStarted)] == ["eatbean"]


@pytest.mark.parametrize(("key", "rewinds"), [("q", True), ("e", True), ("r", False)])
def test_the_stored_keys_rewind(title, key, rewinds):
    title.press("b", "return")  # a window is quicker to draw than the full screen
    title.wait(2)
    before = title.past(FrameAdvanced)[-1].frame
    title.hold(key)
    title.wait(0.6)
    title.release(key)
    assert (title.past(FrameAdvanced)[-1].frame < before) == rewinds


def test_changing_a_setting_keeps_the_others(title, home):
    title.press("u")
    wanted = {**read(SECOND / "home/settings.json"), "muted": False, "format": 2}
    wanted["keys"]["rewind"] = wanted.pop("rewindKeys")
    assert_holds(read(home / "settings.json"), wanted)


def recover(desk, home, game):
    """The edited file was on another machine, so the work is saved in My mazes."""
    for work in list(home.glob("unsaved/*/work.json")):
        if read(work)["game"] != game:
            shutil.rmtree(work.parent)
    before = set(home.glob("mazes/*"))
    desk.start(TitleScreen(), language="en").click("RECOVER", "OK")
    desk.press("ctrl+s")
    return {path.read_text() for path in set(home.glob("mazes/*")) - before}


def test_the_maze_editors_unsaved_work_is_recovered(second_home, desk, home):
    """The work is mazes/loop.txt without its first pellet."""
    wanted = (home / "mazes/loop.txt").read_text().replace("277p", "207p")
    assert recover(desk, home, "pacman") == {wanted}


def test_eatbeans_unsaved_work_is_recovered(second_home, desk, home):
    saved = {frozenset(text.split("-")[:-1]) for text in recover(desk, home, "eatbean")}
    assert saved == {frozenset(["1:2", "6:2", "3:4", "7:4"]), frozenset(["6:2", "7:4"])}
