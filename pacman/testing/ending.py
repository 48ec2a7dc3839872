"""Ending a scenario or a test, even if an async subscriber never returns."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from pacman.bus import EventBus

PATIENCE = 60.0  # seconds; long, so that a subscriber that is only slow never fails a test
SHORT_PATIENCE = 0.5  # once the test has failed, has given up waiting, or has left the scope

open_buses: list[EventBus] = []  # of the scenarios and fixtures that have not ended


async def wait_for_subscribers(bus: EventBus, error: BaseException | None) -> None:
    """Drain the bus, but not for ever. `error` is what is ending the test, if anything is."""
    __tracebackhide__ = True
    calls = bus.async_calls
    gave_up = calls.given_up
    seconds = SHORT_PATIENCE if error or gave_up else PATIENCE
    try:
        async with asyncio.timeout(seconds) as deadline:
            await bus.drain()
    except TimeoutError as timeout:
        if not deadline.expired():  # a handler's own failure
            raise
        stuck = (
            f"an async subscriber had not returned {seconds:g} s after the test or scenario ended"
        )
        message = "\n".join([stuck, *getattr(timeout.__cause__, "__notes__", ())])
        with bus.scope():  # its end drops the waiting calls, and raises other handlers' failures
            if error:
                error.add_note(message)
            elif not gave_up:
                raise AssertionError(message) from None
    cut_off, calls.cut_off = calls.cut_off, None
    if cut_off and not (error or gave_up):
        raise AssertionError(
            f"the async subscriber {cut_off.name} was left unfinished on its event loop; "
            "await the bus's drain() before leaving that loop"
        )


@contextmanager
def private_buses() -> Iterator[list[EventBus]]:
    """List the buses that a test makes in the block. The product ends its own buses itself."""
    made, original = list[EventBus](), vars(EventBus)["private"]

    def private(cls: type[EventBus]) -> EventBus:
        bus: EventBus = original.__func__(cls)
        if not sys._getframe(1).f_globals.get("__name__", "").startswith("pacman."):
            made.append(bus)
        return bus

    EventBus.private = classmethod(private)  # type: ignore[method-assign, assignment]
    try:
        yield made
    finally:
        EventBus.private = original  # type: ignore[method-assign]


def finish_calls(error: BaseException | None, private: list[EventBus]) -> None:
    """Wait for the async subscribers that a test did not wait for. No loop may be running."""
    __tracebackhide__ = True
    with ExitStack() as each:  # so that one bus's failure does not skip the others
        each.callback(setattr, EventBus().async_calls, "given_up", False)  # for the next test
        for bus in (EventBus(), *open_buses, *private):
            each.callback(_finish_calls_on, bus, error)


def _finish_calls_on(bus: EventBus, error: BaseException | None) -> None:
    __tracebackhide__ = True
    calls = bus.async_calls
    for task in list(calls.abandoned):  # a scope's end lets a call go on, so it may yet fail
        if not (task.cancelling() or task.get_loop().is_closed()):
            task.get_loop().run_until_complete(asyncio.wait([task], timeout=SHORT_PATIENCE))
            task.cancel()
    if calls.loop:
        calls.loop.run_until_complete(wait_for_subscribers(bus, error))
    elif calls.busy or calls.cut_off:
        # Unlike asyncio.run, this leaves the thread's current loop as it is.
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            runner.run(wait_for_subscribers(bus, error))
    elif calls.has_failed:
        bus.raise_failures()
