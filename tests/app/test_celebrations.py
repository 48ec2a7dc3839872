"""The opening tune, the intermissions and a new best. None of them changes a frame."""

from itertools import groupby, pairwise, product

import pygame
import pytest

from pacman import load_game
from pacman.app.screens.celebrations import Celebrations
from pacman.app.screens.game import GameScreen
from pacman.bus import FrameAdvanced, GameOver, LevelCleared
from pacman.commands import Arrange
from pacman.files.high_scores import Score, score_file
from pacman.ui.draw.layout import DEFAULT_SIZE
from pacman.ui.draw.viewport import Viewport
from pacman.ui.scenes.intermissions import intermission
from pacman.ui.sound.speaker import Speaker
from pacman.ui.window import Window
from tests.app.test_input import VirtualPad
from tests.app.test_playing_again import frame_of, logs_in, rewind, start
from tests.support.files import QUICK_WIN

__all__ = ["start"]  # a fixture

SKIP = "PRESS ANY KEY TO SKIP"
STORIES = {"A LIFT", "BOTH SIDES", "ALL ABOARD"}


@pytest.fixture
def sounds(monkeypatch):
    played = []
    monkeypatch.setattr(Speaker, "play", lambda _, name: played.append(name))
    return played


@pytest.fixture
def levels(desk, write, monkeypatch):
    """Starts a game whose every level is cleared with no key, just after READY!."""
    monkeypatch.setattr(Window, "refresh_rate", 10)
    maze = write("quick.txt", QUICK_WIN)
    return lambda **options: desk.start(GameScreen(lambda _: load_game(map=maze, **options)))


@pytest.mark.parametrize("rules", ["course", "arcade", "original"])
def test_play_begins_when_the_tune_has_ended(play, sounds, rules):
    """The tune takes 3.2 seconds, and the course's own READY! 3.4."""
    desk = play(rules=rules)
    while desk.past(FrameAdvanced)[-1].phase == "ready":
        assert "READY!" in desk.shown
        desk.wait(0.05)
    assert (sounds[0], 3.2 <= desk.now <= 3.5) == ("tune", True)
    assert not desk.text.count("PRACTICE")


def test_an_intermission_follows_levels_2_5_and_9_only(levels, sounds):
    desk, seen = levels(levels=11), {}
    while not desk.past(GameOver):
        desk.wait(1)
        for story in STORIES.intersection(desk.shown):
            seen[story] = desk.past(LevelCleared)[-1].level_no
    assert seen == {"A LIFT": 2, "BOTH SIDES": 5, "ALL ABOARD": 9}
    assert sounds.count("intermission") == 3


@pytest.mark.parametrize("rules", ["extended", "arcade", "marathon", "original"])
def test_every_rule_set_has_intermissions(desk, rules, monkeypatch):
    monkeypatch.setattr(Window, "refresh_rate", 10)
    game = load_game(rules=rules, level=2, levels=3)
    game.step([Arrange()])
    x, y = game.picture().pacman.pos
    *others, _ = sorted(game.keyframe().pellets, key=lambda p: (p[1] == y and p[0] < x, p[0]))
    game.step([Arrange(eaten=[tuple(pellet[:2]) for pellet in others])])
    desk.start(GameScreen(lambda _: game)).hold("left")
    desk.wait_for("A LIFT")
    assert [event.level_no for event in desk.past(LevelCleared)] == [2]


@pytest.mark.parametrize("way", ["x", "escape", "click", "button"])
def test_any_key_button_or_click_skips_an_intermission_and_does_nothing_else(levels, way):
    (desk := levels(level=2, levels=3)).wait_for(SKIP)
    held_at = frame_of(desk)
    desk.press("left")  # so soon, it was meant for steering
    desk.wait(1)
    assert (SKIP in desk.shown, frame_of(desk)) == (True, held_at)
    if way == "button":
        VirtualPad(desk).press(VirtualPad.START)
    else:
        desk.drag((20, 8)) if way == "click" else desk.press(way)
    desk.wait(0.5)
    assert ("READY!" in desk.shown, frame_of(desk) > held_at + 10) == (True, True)


@pytest.mark.parametrize("size", [(1, 1), (60, 700), (1800, 1200)])
def test_every_moment_of_an_intermission_can_be_drawn_in_any_window(size):
    viewport = Viewport.fitted(DEFAULT_SIZE, size)
    for level_no, seconds in product((2, 5, 9), range(39)):
        assert list(intermission(level_no, seconds / 5, viewport))


def test_the_log_is_the_same_with_an_intermission_skipped_watched_or_left_out(
    levels, desk, home, monkeypatch
):
    for way in ("skipped", "watched", "left out"):
        if way == "left out":
            monkeypatch.setattr(Celebrations, "_hold", lambda *_: None)
        desk.events.clear()
        levels(level=2, levels=3, rules="arcade")
        if way == "skipped":
            desk.wait_for(SKIP)
            desk.wait(1)
            desk.press("p")
        while not desk.past(GameOver):
            desk.wait(1)
        desk.stop()
    skipped, watched, left_out = (log.read_bytes() for log in logs_in(home))
    assert skipped == watched == left_out


@pytest.mark.parametrize(
    ("best", "practice", "times"), [(50, False, 1), (200, False, 0), (50, True, 0)]
)
def test_a_new_best_is_celebrated_once_and_not_in_practice(start, sounds, best, practice, times):
    """He scores 100 and then 200."""
    score = Score("AAA", best, 1, "2026-01-01")
    score_file("mine", (), pytest.fail).update(lambda table: table.with_score(score))
    desk, shown = start(table="mine"), []
    if practice:
        rewind(desk, 0.5)
    for _ in range(20):
        desk.wait(0.5)
        shown.append("NEW BEST!" in desk.shown)
    assert desk.past(FrameAdvanced)[-1].score == 200
    assert sounds.count("new best") == sum(is_shown for is_shown, _ in groupby(shown)) == times


def test_with_flashing_off_a_new_best_and_an_intermission_do_not_flash(desk, write):
    """A flash is a jump in the window's brightness. Only a change of scene may make one."""
    write("home/settings.json", '{"flashing": false}')
    score = Score("AAA", 50, 1, "2026-01-01")
    score_file("mine", (), pytest.fail).update(lambda table: table.with_score(score))
    game = load_game(map=write("quick.txt", QUICK_WIN), levels=3)
    desk.start(GameScreen(lambda _: game, table="mine")).wait_for("NEW BEST!")
    brightness = []
    while SKIP in desk.shown or len(desk.past(LevelCleared)) < 2:
        brightness.append(sum(pygame.transform.average_color(pygame.display.get_surface())[:3]))
        desk.wait()
    assert sum(abs(a - b) > 12 for a, b in pairwise(brightness)) <= 1
