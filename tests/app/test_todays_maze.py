from datetime import date

import pytest

from pacman import load_game
from pacman.app import navigator
from pacman.app.score_files import daily_file, file_for, usual_file
from pacman.bus import EventBus, GameStarted
from pacman.commands.desktop import PlayTodaysMaze, Restart
from pacman.files.high_scores import Score
from pacman.loading.game_list import PACMAN
from tests.support.files import QUICK_WIN


@pytest.fixture
def day(monkeypatch):
    class Day(date):
        now = date(2026, 12, 26)

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr(navigator, "date", Day)
    return Day


def test_every_seed_of_the_marathon_shares_a_table_but_a_map_of_your_own_does_not(write):
    usual = usual_file(PACMAN, "marathon", print).path
    games = [load_game(rules="marathon", seed=seed) for seed in (1, 2, 20261226)]
    assert {file_for(game, print).path for game in games} == {usual}
    own = load_game(map=write("map.txt", QUICK_WIN), rules="marathon")
    assert file_for(own, print).path != usual


def test_todays_maze_is_seeded_by_the_date_and_has_that_days_table(title, day):
    for played, points in ((date(2026, 12, 26), 4320), (date(2026, 12, 25), 9990)):
        score = Score("ABC", points, 1, played.isoformat())
        daily_file(played, print).update(lambda table, score=score: table.with_score(score))
    EventBus().publish(PlayTodaysMaze())
    title.wait(0.5)
    assert "4320" in title.text
    day.now = date(2026, 12, 27)
    EventBus().publish(Restart())
    title.wait(0.5)
    games = [(game.rules, game.seed) for game in title.past(GameStarted)]
    assert games == [("marathon", 20261226)] * 2
