"""Settings and high scores that the release stored are found, shown, and kept whole."""

import json
import subprocess
import sys

import pygame
import pytest

from pacman.app.screens.title import TitleScreen
from pacman.bus import CommandApplied, GameOver, ScoreChanged
from tests.released.support import HERE, assert_holds, expected, score_tables

SCORE_FILES = expected("scores")  # by the arguments of `play`

pytestmark = pytest.mark.usefixtures("files", "old_home")


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def released_scores(game):
    return read(HERE / "home/scores" / SCORE_FILES[game])["scores"]


def assert_untouched(home, but=None):
    for old in (HERE / "home").rglob("*.json"):
        if old.name != but:
            assert_holds(read(home / old.relative_to(HERE / "home")), read(old), old.name)


def assert_added(home, game, points):
    table = read(home / "scores" / SCORE_FILES[game])["scores"]
    new = [score for score in table if score["initials"] == "ZED"]  # from the settings
    assert [score["points"] for score in new] == [points]
    assert_holds([score for score in table if score not in new], released_scores(game))
    assert_untouched(home, but=SCORE_FILES[game])


def value_of(shown, name):
    """A row draws its value just before its name."""
    return shown[shown.index(name) - 1].strip("<> ")


@pytest.fixture
def title(desk):
    return desk.start(TitleScreen(), language="en")


@pytest.mark.parametrize("game", SCORE_FILES)
def test_a_game_finds_its_released_best_score(game, window, desk, home):
    """No two tables have the same best."""
    result = window("play", *game.split(), "--seed", 1, "--lang", "en", "--no-log")
    assert str(released_scores(game)[0]["points"]) in desk.text.split()
    assert result.err == ""
    assert_untouched(home)


def test_the_high_scores_show_every_bundled_games_released_table_whole(title):
    tables = score_tables(title).values()
    bundled = [game for game in SCORE_FILES if "own/" not in game]
    assert len(bundled) == 10
    for scores in map(released_scores, bundled):
        [shown] = [t for t in tables if f"1 {scores[0]['initials']} {scores[0]['points']:>7}" in t]
        for place, score in enumerate(scores, start=1):
            row = f"{place} {score['initials']} {score['points']:>7}"
            assert value_of(shown, row) == f"L{score['levelNo']} {score['date']}"
    assert title.warnings == []


def test_a_finished_game_joins_the_released_scores(window, desk, home):
    game = "pacman --map own/quick.txt"
    window("play", *game.split(), "--seed", 1, "--no-log", until=lambda: desk.past(GameOver))
    assert_added(home, game, 300)


def test_an_unfinished_best_joins_the_released_scores(window, desk, home):
    def ate_four():  # and then he is at a wall
        return len(desk.past(ScoreChanged)) == 4

    window("play", "--seed", 1, "--no-log", until=ate_four)
    assert_added(home, "pacman --rules course", 400)


def test_a_game_in_the_terminal_joins_the_released_scores(home):
    game = "quickhit --config own/quickhit.json"
    command = [sys.executable, "-m", "pacman", "play", *game.split(), "--terminal", "--lang", "en"]
    done = subprocess.run(command, input="<\nwrong\n", capture_output=True, text=True, check=True)
    assert done.stdout.splitlines().count("<") == 2
    assert_added(home, game, 20)


def test_the_released_settings_are_in_force(title):
    assert pygame.display.get_surface().get_size() == pygame.display.get_desktop_sizes()[0]
    title.click("OPTIONS")
    names = ["FULL SCREEN", "SCALE", "SOUND", "VOLUME", "LETTERS ON GHOSTS", "FLASHING"]
    assert [value_of(title.shown, name) for name in names] == ["ON", "2", "OFF", "3", "ON", "OFF"]
    assert title.warnings == []


def test_the_released_keys_are_in_force(title):
    title.press("1", *"ijklvzxon")
    commands = [each.arguments.get("direction", each.name) for each in title.past(CommandApplied)]
    moves = ["up", "left", "down", "right"]
    assert commands == [*moves, "toggle_overlay", *["change_speed"] * 2, "toggle_pause", "step"]


def test_the_released_language_is_in_force(desk):
    desk.start(TitleScreen())
    if any("font" in warning for warning in desk.warnings):
        pytest.skip("needs a Chinese font")
    assert not desk.text.isascii()


def test_changing_a_setting_keeps_the_other_released_ones(title, home):
    title.press("u", "b")  # the stored keys for mute and full screen
    wanted = {**read(HERE / "home/settings.json"), "muted": False, "fullScreen": False, "format": 2}
    assert_holds(read(home / "settings.json"), wanted)
    assert_untouched(home, but="settings.json")
