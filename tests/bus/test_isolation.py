import asyncio

import pytest

from pacman.bus import EventBus, LevelCleared


def test_there_is_one_bus_and_asking_again_keeps_its_subscribers():
    seen = []
    with EventBus().scope() as bus:
        bus.subscribe(LevelCleared, seen.append)
        assert EventBus() is bus
        EventBus().publish(LevelCleared(1))
    assert seen == [LevelCleared(1)]


def test_a_private_bus_shares_nothing(bus):
    seen = []
    bus.subscribe(LevelCleared, seen.append)
    EventBus().publish(LevelCleared(1))
    EventBus.private().publish(LevelCleared(2))
    bus.publish(LevelCleared(3))
    assert seen == [LevelCleared(3)]


def test_a_scope_undoes_its_own_subscriptions_only(bus):
    outer, inner = [], []
    bus.subscribe(LevelCleared, outer.append)
    with bus.scope():
        bus.subscribe(LevelCleared, inner.append)
    bus.publish(LevelCleared(1))
    assert (outer, inner) == ([LevelCleared(1)], [])


def test_classes_with_one_name_are_kept_apart(bus):
    one, other = type("Ping", (), {}), type("Ping", (), {})
    seen = []
    bus.subscribe(one, seen.append)
    bus.publish(other())
    assert seen == []


@pytest.mark.parametrize("turns_before_the_end", [0, 2])
def test_a_bus_outlives_a_loop_and_carries_nothing_over(bus, turns_before_the_end):
    seen = []

    async def handler(event):
        if event.level_no == 1:
            await asyncio.Event().wait()
        seen.append(event.level_no)

    async def abandon():
        bus.publish(LevelCleared(1))
        bus.publish(LevelCleared(2))
        for _ in range(turns_before_the_end):
            await asyncio.sleep(0)

    async def use_again():
        bus.publish(LevelCleared(3))
        await bus.drain()

    bus.subscribe(LevelCleared, handler)
    asyncio.run(abandon())
    asyncio.run(use_again())
    assert seen == [3]


def test_what_is_published_before_a_loop_exists_waits_for_drain(bus):
    seen = []

    async def handler(event):
        seen.append(event)

    bus.subscribe(LevelCleared, handler)
    bus.publish(LevelCleared(1))
    asyncio.run(bus.drain())
    assert seen == [LevelCleared(1)]
