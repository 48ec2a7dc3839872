import asyncio

import pytest

from pacman.bus import Event, GameOver, LevelCleared, LifeLost, ScoreChanged

SCORE = ScoreChanged(score=100, delta=100)
CLEARED = LevelCleared(level_no=1)


def test_a_handler_gets_its_class_only(bus):
    seen = []
    bus.subscribe(ScoreChanged, seen.append)
    bus.publish(CLEARED)
    bus.publish(SCORE)
    assert seen == [SCORE]


def test_subscribing_to_a_base_class_gets_its_subclasses(bus):
    seen = []
    bus.subscribe(Event, seen.append)
    events = [LifeLost(lives=2, ghost="ghost-1"), GameOver(outcome="lost", score=0)]
    for event in events:
        bus.publish(event)
    assert seen == events


def test_an_event_published_by_a_handler_comes_after_its_cause_for_everyone(bus):
    seen = []
    bus.subscribe(ScoreChanged, lambda event: bus.publish(CLEARED))
    bus.subscribe(ScoreChanged, seen.append)
    bus.subscribe(LevelCleared, seen.append)
    bus.publish(SCORE)
    assert seen == [SCORE, CLEARED]


async def test_async_handlers_finish_in_the_order_of_their_events(bus):
    finished = []

    async def slower_for_earlier(event):
        for _ in range(10 - event.level_no):
            await asyncio.sleep(0)
        finished.append(event.level_no)

    bus.subscribe(LevelCleared, slower_for_earlier)
    for number in range(5):
        bus.publish(LevelCleared(number))
    await bus.drain()
    assert finished == [0, 1, 2, 3, 4]


async def test_drain_waits_for_what_async_handlers_publish(bus):
    finished = []

    async def count_down(event):
        await asyncio.sleep(0)
        finished.append(event.level_no)
        if event.level_no:
            bus.publish(LevelCleared(event.level_no - 1))

    bus.subscribe(LevelCleared, count_down)
    bus.publish(LevelCleared(3))
    await bus.drain()
    assert finished == [3, 2, 1, 0]


async def test_an_async_handler_runs_without_a_drain(bus):
    ran = asyncio.get_running_loop().create_future()

    async def handler(event):
        ran.set_result(event)

    bus.subscribe(ScoreChanged, handler)
    bus.publish(SCORE)
    assert await ran == SCORE


def test_unsubscribing_ends_that_subscription_only_and_can_be_repeated(bus):
    seen = []
    unsubscribe = bus.subscribe(ScoreChanged, seen.append)
    bus.subscribe(ScoreChanged, seen.append)
    unsubscribe()
    unsubscribe()
    bus.publish(SCORE)
    assert seen == [SCORE]


def test_mixing_up_a_class_and_an_instance_is_refused(bus):
    with pytest.raises(TypeError, match="takes an instance"):
        bus.publish(ScoreChanged)
    with pytest.raises(TypeError, match="takes a class"):
        bus.subscribe(SCORE, print)
