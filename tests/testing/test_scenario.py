from contextlib import suppress

import pytest

from pacman import InputError
from pacman.bus import EventBus, GameOver, LevelCleared, LifeLost, ScoreChanged, Stopped
from pacman.commands import Pause, Quit
from pacman.testing import scenario
from tests.support.files import QUICK_WIN

STUCK = "%%%%\n%P.%\n%%%%"


async def test_each_scenario_has_a_bus_of_its_own():
    async with scenario(STUCK) as one, scenario(STUCK) as other:
        assert len({id(one.bus), id(other.bus), id(EventBus())}) == 3


async def test_until_finds_a_later_event_of_the_same_frame():
    async with scenario(QUICK_WIN) as game:
        assert (await game.until(ScoreChanged)).frame == (await game.until(GameOver)).frame == 103


async def test_until_returns_an_injected_event_without_playing():
    async with scenario(STUCK) as game:
        game.bus.publish(LevelCleared(level_no=9))
        assert (await game.until(LevelCleared), game.frame) == (LevelCleared(9), 0)


async def test_an_injected_event_reaches_the_screen_and_not_the_rules():
    async with scenario(STUCK, skip_ready=True) as game:
        game.bus.publish(ScoreChanged(score=777, delta=777))
        await game.advance(1)
        assert "777" in game.screen.shown()
        assert game.score == 0


async def test_a_wait_that_never_ends_fails_at_the_limit_with_the_maze_and_the_last_events():
    async with scenario(STUCK) as game:
        with pytest.raises(AssertionError, match="no LifeLost within 200 frames") as caught:
            await game.until(LifeLost, limit=200)
        assert "  ####\n  #P.#\n  ####\nPac-Man is at (1, 1) heading left" in str(caught.value)
        assert "Frame 100: PhaseChanged" in str(caught.value)
        assert game.frame == 200


async def test_a_wait_on_a_paused_game_fails_too():
    async with scenario(STUCK) as game:
        game.bus.publish(Pause())
        with pytest.raises(AssertionError, match="the game is paused"):
            await game.until(LifeLost, limit=5)


async def test_events_lists_the_story_without_its_frames():
    async with scenario(STUCK, keys="2:up") as game:
        await game.advance(100)
        kinds = [type(event).__name__ for event in game.events()]
        assert kinds == ["GameStarted", "LevelStarted", "CommandApplied", "PhaseChanged"]


async def test_a_wait_fails_as_soon_as_the_game_is_over():
    async with scenario(QUICK_WIN) as game:
        with pytest.raises(AssertionError, match="no LifeLost before the game ended"):
            await game.until(LifeLost)


async def test_a_handlers_failure_fails_the_test_even_with_no_later_await():
    async def test_body():
        async with scenario(STUCK) as game:
            game.bus.subscribe(LevelCleared, lambda event: 1 / 0)
            game.bus.publish(LevelCleared(1))

    with pytest.raises(ZeroDivisionError):
        await test_body()


async def test_the_end_of_a_game_publishes_stopped():
    async with scenario(QUICK_WIN) as game:
        assert (await game.until(Stopped)).reason == "game_over"


async def test_a_slip_in_the_picture_is_a_warning():
    with pytest.warns(UserWarning, match="line 2: the row has 3 tiles"):
        async with scenario("%%%%\n P.\n%%%%"):
            pass


async def test_leaving_publishes_stopped():
    async with scenario(STUCK) as game:
        await game.advance(3)
    assert [event.frame for event in game.events(Stopped)] == [3]


@pytest.mark.parametrize(
    ("set_up", "message"),
    [
        ({"lives": 0}, "lives: expected a whole number, from 1 to 99"),
        ({"levels": 0}, "levels"),
        ({"pacman_speed": 17}, "the limit is 16"),
        ({"mode_lengths": {"scater": 1}}, "the nearest known is 'scatter'"),
    ],
)
async def test_a_set_up_gets_the_checks_that_a_config_does(set_up, message):
    with pytest.raises(InputError, match=message):
        await scenario(STUCK, **set_up).__aenter__()


async def test_a_scenario_plays_on_the_bus_that_it_is_given():
    bus, heard = EventBus(), []
    bus.subscribe(Stopped, heard.append)
    for frames in (3, 5):
        async with scenario(STUCK, bus=bus) as game:
            assert game.bus is bus
            await game.advance(frames)
            bus.publish(Quit())
            await game.advance(10)
    assert [(event.frame, event.reason) for event in heard] == [(3, "quit"), (5, "quit")]


@pytest.mark.parametrize("fails", [False, True])
async def test_a_scenario_leaves_no_subscription_on_a_given_bus(bus, tmp_path, fails):
    with suppress(ZeroDivisionError):
        async with scenario(STUCK, bus=bus, bot="random", write_log=tmp_path / "log") as game:
            await game.advance(2)
            if fails:
                raise ZeroDivisionError
    assert "READY!" in game.screen.shown()
    assert not bus.has_subscribers


async def test_a_bus_carries_one_game_at_a_time(bus):
    async with scenario(STUCK, bus=bus):
        with pytest.raises(RuntimeError, match="being played on this bus already"):
            await scenario(STUCK, bus=bus).__aenter__()
