import asyncio

import pytest

from pacman.bus import LevelCleared


def fails(event):
    raise ValueError(f"level {event.level_no}")


async def fails_later(event):
    await asyncio.sleep(0)
    fails(event)


@pytest.mark.parametrize("handler", [fails, fails_later])
async def test_a_failing_handler_does_not_stop_the_others_and_drain_raises_it_once(bus, handler):
    seen = []

    async def later(event):
        seen.append("async")

    bus.subscribe(LevelCleared, handler)
    bus.subscribe(LevelCleared, lambda event: seen.append("plain"))
    bus.subscribe(LevelCleared, later)
    bus.publish(LevelCleared(1))
    with pytest.raises(ValueError, match="level 1"):
        await bus.drain()
    await bus.drain()
    assert seen == ["plain", "async"]


async def test_later_failures_are_noted_on_the_first(bus):
    bus.subscribe(LevelCleared, fails)
    bus.publish(LevelCleared(1))
    bus.publish(LevelCleared(2))
    with pytest.raises(ValueError, match="level 1") as caught:
        await bus.drain()
    assert "level 2" in caught.value.__notes__[0]


def calls_pytest_fail(event):
    pytest.fail("not expected")


async def calls_pytest_fail_later(event):
    calls_pytest_fail(event)


@pytest.mark.parametrize("handler", [calls_pytest_fail, calls_pytest_fail_later])
async def test_pytest_fail_is_a_failure_like_any_other(bus, handler):
    seen = []
    bus.subscribe(LevelCleared, handler)
    bus.subscribe(LevelCleared, seen.append)
    bus.publish(LevelCleared(1))
    with pytest.raises(pytest.fail.Exception, match="not expected"):
        await bus.drain()
    assert seen == [LevelCleared(1)]


async def test_a_failure_that_nobody_drained_is_raised_at_the_end_of_its_scope(bus):
    def block():
        with bus.scope():
            bus.subscribe(LevelCleared, fails)
            bus.subscribe(LevelCleared, fails_later)
            bus.publish(LevelCleared(1))

    with pytest.raises(ValueError, match="level 1"):
        block()
    await bus.drain()


async def test_a_handler_that_drains_gets_an_error_and_not_a_deadlock(bus):
    async def handler(event):
        await bus.drain()

    bus.subscribe(LevelCleared, handler)
    bus.publish(LevelCleared(1))
    with pytest.raises(RuntimeError, match="wait for itself"):
        await bus.drain()
