"""In virtual time, a wait that would never end fails at once as a deadlock."""

import asyncio

import pytest

from pacman.bus import LevelCleared
from tests.support.virtual_time import run_in_virtual_time


async def stuck(event):
    await asyncio.Event().wait()


async def deaf_to_one_cancellation(event):
    try:
        await stuck(event)
    except asyncio.CancelledError:
        await stuck(event)


HANDLERS = [stuck, deaf_to_one_cancellation, lambda event: asyncio.ensure_future(stuck(event))]


def subscribe_async(bus):
    seen = []

    async def keep(event):
        seen.append(event.level_no)

    bus.subscribe(LevelCleared, keep)
    return seen


@pytest.mark.parametrize("handler", HANDLERS)
def test_after_a_cancelled_drain_the_other_handlers_get_their_messages_in_order(bus, handler):
    async def main(loop):
        bus.subscribe(LevelCleared, handler)
        seen = subscribe_async(bus)
        bus.publish(LevelCleared(1))
        bus.publish(LevelCleared(2))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(bus.drain(), 1)
        await bus.drain()
        return seen

    assert run_in_virtual_time(main) == [1, 2]


@pytest.mark.parametrize("handler", [HANDLERS[0], HANDLERS[2]])
def test_the_end_of_a_scope_frees_a_drain_that_waits_for_its_handler(bus, handler):
    async def main(loop):
        with bus.scope():
            with bus.scope():
                bus.subscribe(LevelCleared, handler)
                bus.publish(LevelCleared(1))
                bus.publish(LevelCleared(2))
                draining = asyncio.create_task(bus.drain())
                await asyncio.sleep(1)
            await draining
            seen = subscribe_async(bus)
            bus.publish(LevelCleared(3))
            await bus.drain()
        return seen

    assert run_in_virtual_time(main) == [3]


def test_a_call_that_outlives_its_scope_still_runs_to_its_end(bus):
    ended = []

    async def main(loop):
        async def slow(event):
            await asyncio.sleep(5)
            ended.append(loop.now)

        with bus.scope():
            bus.subscribe(LevelCleared, slow)
            bus.publish(LevelCleared(1))
            await asyncio.sleep(1)
        await bus.drain()
        ended.append(loop.now)
        await asyncio.sleep(9)

    run_in_virtual_time(main)
    assert ended == [1, 5]


def test_a_handler_with_a_scope_of_its_own_is_still_waited_for(bus):
    async def main(loop):
        async def scoped(event):
            with bus.scope():
                pass
            await asyncio.sleep(5)

        bus.subscribe(LevelCleared, scoped)
        bus.publish(LevelCleared(1))
        await bus.drain()
        return loop.now

    assert run_in_virtual_time(main) == 5
