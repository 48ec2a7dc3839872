"""Views with no game running: publish an event, and look at the pixels."""

import pytest

from pacman.bus import FrameAdvanced, GameOver, LevelCleared, LifeLost, PhaseChanged, ScoreChanged
from pacman.testing import screen
from pacman.ui.draw import palette
from tests.support.pixels import count, find_text, where

BELOW_THE_MAZE = (0, 34 * 16, 448, 32)


@pytest.fixture
async def view(bus):
    yield screen(bus)
    await bus.drain()


async def test_score_changed_draws_the_score_above_the_maze(bus, view):
    bus.publish(ScoreChanged(score=900, delta=900))
    bus.publish(ScoreChanged(score=1234, delta=334))
    _, y = find_text(view.surface(), "1234", palette.WHITE)
    assert y + 16 <= 3 * 16
    assert not find_text(view.surface(), "900", palette.WHITE)


@pytest.mark.parametrize("lives", [0, 1, 2, 13])
async def test_life_lost_draws_the_lives_left_below_the_maze_facing_right(bus, view, lives):
    bus.publish(LifeLost(lives=lives, ghost="ghost-1"))
    yellow = where(view.surface().subsurface(BELOW_THE_MAZE), palette.YELLOW)
    icons = yellow.get_bounding_rects()
    assert len(icons) == view.shown().count("life") == lives
    for icon in icons:
        assert yellow.get_at((icon.left + 2, icon.centery))
        assert not yellow.get_at((icon.right - 2, icon.centery))


async def test_too_many_lives_to_fit_are_given_as_a_number(bus, view):
    bus.publish(LifeLost(lives=98, ghost="ghost-1"))
    assert find_text(view.surface(), "x98", palette.WHITE)


async def test_level_cleared_draws_the_levels_number_at_the_top_for_a_while(bus, view):
    bus.publish(LevelCleared(level_no=2))
    assert "LEVEL 2 CLEAR!" in view.shown()
    assert count(view.surface(), palette.GREEN, (0, 0, 448, 48))
    for _ in range(100):
        bus.publish(FrameAdvanced(phase="ready", score=0))
    assert not count(view.surface(), palette.GREEN)


@pytest.mark.parametrize(
    ("outcome", "text", "colour"),
    [("lost", "GAME OVER", palette.RED), ("won", "YOU WIN!", palette.GREEN)],
)
async def test_game_over_draws_its_message_and_score(bus, view, outcome, text, colour):
    bus.publish(GameOver(outcome=outcome, score=700))
    assert find_text(view.surface(), text, colour)
    assert find_text(view.surface(), "700", palette.WHITE)


async def test_ready_is_drawn_in_its_phase_only(bus, view):
    bus.publish(PhaseChanged(previous="playing", phase="ready"))
    assert find_text(view.surface(), "READY!", palette.YELLOW)
    bus.publish(PhaseChanged(previous="ready", phase="playing"))
    assert not count(view.surface(), palette.YELLOW)
