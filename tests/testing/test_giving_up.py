"""What `until` says when it gives up, and how a stuck or failed subscriber ends a scenario."""

import asyncio

import pytest

from pacman import InputError, Mods
from pacman.bus import Event, FrameAdvanced, GhostDecided, LevelCleared, LifeLost, Stopped
from pacman.logbook.locks import is_in_use
from pacman.testing import scenario
from tests.support.ambush import MAZE, SET_UP
from tests.support.files import read_log
from tests.support.virtual_time import run_in_virtual_time


async def failure_of(waiting):
    with pytest.raises(AssertionError) as failure:
        await waiting
    return str(failure.value).splitlines()


async def test_until_counts_what_where_refused_and_shows_the_last():
    async with scenario(MAZE, **SET_UP) as game:
        await game.advance(3)
        lines = await failure_of(game.until(FrameAdvanced, lambda e: e.score < 0, limit=20))
    assert "within 20 frames: 20 FrameAdvanced events came, and it refused each" in lines[0]
    assert [line.split(":")[0].strip() for line in lines[1:7]] == [
        "last refused",
        *(f"Frame {frame}" for frame in range(19, 24)),
    ]


async def test_until_says_if_where_was_never_asked_or_the_event_came_earlier():
    async with scenario(MAZE, **SET_UP) as game:
        await game.until(LifeLost)
        assert (await failure_of(game.until(GhostDecided, limit=1)))[1].startswith("1 came before")
        lines = await failure_of(game.until(LevelCleared, bool, limit=1))
        assert lines[1] == "none came, so `where` was never called"


async def never_returns(event):
    await asyncio.Event().wait()


@pytest.mark.parametrize("kind", [Event, FrameAdvanced])
@pytest.mark.parametrize("ending", ["caught", "raised", "cancelled"])
def test_the_block_ends_soon_after_a_wait_for_a_stuck_subscriber(tmp_path, kind, ending):
    async def block():
        async with scenario(MAZE, write_log=tmp_path / "log") as game:
            game.bus.subscribe(kind, never_returns)
            if ending == "caught":
                with pytest.raises(TimeoutError):
                    await asyncio.wait_for(game.advance(200), 1)
            else:
                await asyncio.wait_for(game.until(LifeLost), 1 if ending == "raised" else None)

    async def main(loop):
        if ending == "caught":
            await block()
        else:
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(block(), 1 if ending == "cancelled" else None)
        assert loop.now < 2

    run_in_virtual_time(main)
    assert read_log(tmp_path / "log")[-1]["event"] == "stopped"
    assert not is_in_use(tmp_path / "log")


def test_a_subscriber_that_sticks_at_the_end_fails_the_test_and_a_slow_one_does_not():
    async def play(subscriber):
        async with scenario(MAZE) as game:
            game.bus.subscribe(Stopped, subscriber)

    async def time_out(event):
        raise TimeoutError("its own")

    async def main(loop):
        await play(lambda event: asyncio.sleep(59))
        with pytest.raises(AssertionError, match=r"not returned 60 s after .*\n.* never_returns "):
            await play(never_returns)
        with pytest.raises(TimeoutError, match="its own"):
            await play(time_out)

    run_in_virtual_time(main)


@pytest.fixture
def no_patience(monkeypatch):
    monkeypatch.setattr("pacman.testing.ending.SHORT_PATIENCE", 0)


async def test_the_fixture_ends_too(no_patience, pacman_scenario):
    game, stuck = await pacman_scenario(MAZE), asyncio.Event()
    game.bus.subscribe(Event, never_returns)
    game.bus.subscribe(Event, lambda event: stuck.set())
    playing = asyncio.ensure_future(game.advance(200))
    await stuck.wait()
    playing.cancel()
    with pytest.raises(asyncio.CancelledError):
        await playing


def fails(message):
    raise ValueError("the handler's")


async def fails_later(message):
    await asyncio.sleep(0)
    fails(message)


@pytest.mark.parametrize("handler", [fails, fails_later])
@pytest.mark.parametrize("frames", [0, 1], ids=["on leaving", "at the next await"])
async def test_the_log_ends_with_a_handlers_failure(tmp_path, handler, frames):
    async def play():
        async with scenario(MAZE, write_log=tmp_path / "log") as game:
            game.bus.subscribe(str, handler)
            game.bus.publish("a message")
            if frames:
                await game.advance(frames)

    with pytest.raises(ValueError, match="the handler's"):
        await play()
    stopped = read_log(tmp_path / "log")[-1]
    assert stopped["reason"] == "error"
    assert "ValueError: the handler's" in stopped["error"]


async def test_the_log_ends_with_a_mods_failure_even_if_the_test_catches_it(tmp_path):
    mods = Mods()
    mods.pellet("bomb", "+", 0, effect=lambda game: 1 / 0)
    async with scenario("%.+P%", mods=mods, write_log=tmp_path / "log") as game:
        with pytest.raises(InputError):
            await game.until(LevelCleared)
    assert "ZeroDivisionError" in read_log(tmp_path / "log")[-1]["error"]


async def test_a_tests_own_failure_is_not_logged_as_the_games(tmp_path):
    with pytest.raises(AssertionError):
        async with scenario(MAZE, write_log=tmp_path / "log") as game:
            await game.until(LevelCleared, limit=1)
    assert read_log(tmp_path / "log")[-1]["reason"] == "frame_limit"
