"""A "never awaited" warning fails these tests, because pytest turns warnings into errors."""

import asyncio
import gc
import inspect
from dataclasses import dataclass
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pacman.bus import EventBus, LevelCleared

FIRST, SECOND = LevelCleared(1), LevelCleared(2)


async def append_later(seen, message):
    seen.append(message)


def async_def(seen):
    async def handler(message):
        seen.append(message)

    return handler


@dataclass
class CallableObject:
    seen: list

    async def __call__(self, message):
        self.seen.append(message)


@dataclass
class OwnAwaitable:
    seen: list
    message: object

    def __await__(self):
        return append_later(self.seen, self.message).__await__()


ASYNC_HANDLERS = {
    "async def": async_def,
    "partial": lambda seen: partial(append_later, seen),
    "callable object": CallableObject,
    "returns a coroutine": lambda seen: lambda message: append_later(seen, message),
    "returns an awaitable": lambda seen: partial(OwnAwaitable, seen),
    "returns nested coroutines": lambda seen: lambda m: asyncio.wait_for(append_later(seen, m), 99),
}


@pytest.fixture
def seen():
    yield []
    gc.collect()  # so that a warning belongs to the test that caused it


@pytest.fixture(params=ASYNC_HANDLERS)
def handler(request, seen):
    return ASYNC_HANDLERS[request.param](seen)


def test_a_handler_that_an_earlier_one_unsubscribes_does_not_get_that_message(bus, seen):
    bus.subscribe(LevelCleared, lambda message: unsubscribe())
    unsubscribe = bus.subscribe(LevelCleared, seen.append)
    bus.publish(FIRST)
    assert seen == []


async def test_an_async_handler_does_not_get_a_message_that_was_waiting(bus, handler, seen):
    unsubscribe = bus.subscribe(LevelCleared, handler)
    bus.publish(FIRST)
    await bus.drain()
    bus.publish(SECOND)
    unsubscribe()
    await bus.drain()
    assert seen == [FIRST]


async def test_the_end_of_an_inner_scope_drops_only_its_own_waiting_calls(bus, handler, seen):
    with bus.scope():
        bus.subscribe(LevelCleared, handler)
        with bus.scope():
            bus.subscribe(LevelCleared, handler)
            bus.publish(FIRST)
        await bus.drain()
    assert seen == [FIRST]


def test_a_waiting_call_is_dropped_even_if_no_loop_ever_runs(bus, handler, seen):
    unsubscribe = bus.subscribe(LevelCleared, handler)
    bus.publish(FIRST)
    unsubscribe()
    assert seen == []


async def test_a_call_that_has_begun_runs_to_its_end(bus, seen):
    async def once(message):
        unsubscribe()
        await asyncio.sleep(0)
        seen.append(message)

    unsubscribe = bus.subscribe(LevelCleared, once)
    bus.publish(FIRST)
    bus.publish(SECOND)
    await bus.drain()
    assert seen == [FIRST]


async def test_a_task_that_the_handler_has_started_still_reports_its_failure(bus):
    async def fail():
        raise ValueError("in the task")

    unsubscribe = bus.subscribe(LevelCleared, lambda message: asyncio.create_task(fail()))
    bus.publish(FIRST)
    unsubscribe()
    with pytest.raises(ValueError, match="in the task"):
        await bus.drain()


class Base:
    pass


class Derived(Base):
    pass


class ModelBus:
    """The bus's promises, as simply as they can be written."""

    def __init__(self):
        self.subscriptions, self.messages, self.async_calls = [], [], []

    def subscribe(self, kind, handler):
        subscription = (object(), kind, handler)
        self.subscriptions.append(subscription)
        return lambda: (
            subscription in self.subscriptions and self.subscriptions.remove(subscription)
        )

    def publish(self, message):
        self.messages.append(message)
        if len(self.messages) > 1:
            return
        for message in self.messages:
            for kind in reversed(type(message).__mro__):
                for subscription in [s for s in self.subscriptions if s[1] is kind]:
                    if inspect.iscoroutinefunction(subscription[2]):
                        self.async_calls.append((subscription, message))
                    elif subscription in self.subscriptions:
                        subscription[2](message)
        self.messages.clear()

    async def drain(self):
        for subscription, message in self.async_calls:
            if subscription in self.subscriptions:
                await subscription[2](message)
        self.async_calls.clear()


async def calls_made(bus, script):
    """Run a script. A handler's first call runs the steps that it was subscribed with."""
    calls, unsubscribers, messages = [], [], []

    def subscribe(kind, is_async, steps):
        number, steps = len(unsubscribers), iter(steps)

        def handler(message):
            calls.append((number, messages.index(message)))
            for step in steps:
                run(*step)

        async def async_handler(message):
            handler(message)

        unsubscribers.append(bus.subscribe(kind, async_handler if is_async else handler))

    def run(action, *arguments):
        if action == "subscribe":
            subscribe(*arguments)
        elif action == "publish":
            messages.append(arguments[0]())
            bus.publish(messages[-1])
        elif unsubscribers:
            unsubscribers[arguments[0] % len(unsubscribers)]()

    for step in [*script, "drain"]:
        if step == "drain":
            await bus.drain()
        else:
            run(*step)
    return calls


KINDS = st.sampled_from([Base, Derived])
PUBLISH = st.tuples(st.just("publish"), KINDS)
UNSUBSCRIBE = st.tuples(st.just("unsubscribe"), st.integers(0, 7))


def subscribing(steps):
    return st.tuples(st.just("subscribe"), KINDS, st.booleans(), steps)


SUBSCRIBE = subscribing(st.lists(PUBLISH | UNSUBSCRIBE | subscribing(st.just([])), max_size=3))


@settings(max_examples=150)
@given(
    st.lists(SUBSCRIBE, min_size=2, max_size=5),
    st.lists(PUBLISH | UNSUBSCRIBE | SUBSCRIBE | st.just("drain"), min_size=4, max_size=15),
)
def test_the_bus_makes_the_same_calls_as_a_simple_model(first, rest):
    real = asyncio.run(calls_made(EventBus.private(), first + rest))
    assert real == asyncio.run(calls_made(ModelBus(), first + rest))
