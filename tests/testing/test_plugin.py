"""The kit from another project's suite, which has no conftest and no settings of ours."""

THEIR_TESTS = """
import pytest

from pacman.bus import EventBus, LevelCleared, ScoreChanged

heard = []


@pytest.mark.asyncio
async def test_a_scenario(pacman_scenario):
    game = await pacman_scenario("%%%%\\n%.P%\\n%%%%")
    assert (await game.until(ScoreChanged)).score == 100


def test_the_screen(pacman_bus, pacman_screen):
    pacman_bus.publish(ScoreChanged(score=42, delta=42))
    assert "42" in pacman_screen.shown()


def test_leaves_a_subscriber_and_an_unfinished_call_on_the_singleton():
    async def later(event):
        heard.append(event)

    EventBus().subscribe(LevelCleared, later)
    EventBus().publish(LevelCleared(1))


def test_leaves_a_failure_on_the_singleton():
    EventBus().subscribe(LevelCleared, lambda event: 1 / 0)
    EventBus().publish(LevelCleared(2))


@pytest.mark.asyncio
async def test_finds_none_of_that():
    EventBus().publish(LevelCleared(3))
    await EventBus().drain()
    assert heard == []
"""


def test_the_fixtures_work_and_the_singleton_never_leaks(pytester):
    pytester.makepyfile(THEIR_TESTS)
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(passed=5, errors=1)
    result.stdout.fnmatch_lines(["ERROR *test_leaves_a_failure_on_the_singleton*"])
