"""Release 517270f kept a saved game as its log. Each can be continued, and outlives that log."""

import json

import pytest

from pacman.app.screens.title import TitleScreen
from pacman.bus import EventBus, FrameAdvanced
from pacman.commands.desktop import ContinueGame, Leave, OpenDialog
from pacman.files.high_scores import ScoreTable
from pacman.files.stored_file import StoredFile
from pacman.logbook.log_folder import drop_oldest_logs, store_logged_games
from pacman.logbook.store import stored_names
from tests.app.test_playing_again import listed_games

SCORES = {
    "continued": 1200,
    "unfinished best": 130,
    "kept": 100,
    "practice": 140,
    "marathon": 70,
    "daily": 120,
    "two players": 290,
    "snake": 0,
    "eatbean": 90,
}


@pytest.fixture
def title(desk, second_home, home):
    for backup in home.glob("unsaved/*/work.json"):  # or the title would offer them first
        backup.unlink()
    (home / "settings.json").unlink()
    return desk.start(TitleScreen())


def send(desk, command):
    EventBus().publish(command)
    desk.wait()


def name_of(log):
    return log.stem.removeprefix("kept-")


def scores_in(home):
    tables = (StoredFile(path, ScoreTable, pytest.fail) for path in home.glob("scores/*.json"))
    return [score for table in tables for score in table.read().scores]


def test_my_games_lists_every_game(title):
    send(title, OpenDialog("my_games"))
    marks = {int(score): words.partition(", ")[2] for words, score in listed_games(title)}
    unfinished = dict.fromkeys(SCORES.values(), "unfinished")
    assert marks == {**unfinished, 140: "practice, unfinished", 300: "", 40: ""}


def test_every_game_and_every_scores_game_outlives_its_log(cli, second_home, home):
    before = {game: cli("replay", log, "--verify").out for game, log in second_home.items()}
    drop_oldest_logs(home / "none", limit=1)
    assert list((home / "logs").iterdir()) == [second_home["kept"]]
    for game, log in second_home.items():
        status, out, _ = cli("replay", log, "--verify")
        assert (status, out.split()[2]) == (0, before[game].split()[2])  # the number of frames
    assert [bool(score.file_of_game()) for score in scores_in(home)] == [True] * 7


@pytest.mark.parametrize("game", SCORES)
def test_an_unfinished_game_is_continued_for_one_score(title, second_home, home, cli, game):
    points = sorted(score.points for score in scores_in(home))
    store_logged_games()
    assert name_of(second_home[game]) in stored_names(unfinished=True)
    send(title, ContinueGame(name_of(second_home[game])))
    assert (title.past(FrameAdvanced)[-1].score, "PAUSED" in title.shown) == (SCORES[game], True)
    send(title, Leave())
    assert sorted(score.points for score in scores_in(home)) == points


def test_the_score_of_a_renamed_log_is_not_doubled(title, second_home, home):
    second_home["unfinished best"].rename(home / "logs" / "mine.jsonl")
    for path in home.glob("scores/*.json"):  # that release named no log that was not automatic
        path.write_text(json.dumps({"scores": json.loads(path.read_text())["scores"]}))
    send(title, OpenDialog("my_games"))
    title.click("130", "CONTINUE")
    title.press("right")
    title.wait(2)
    send(title, Leave())
    assert len(scores_in(home)) == 7
