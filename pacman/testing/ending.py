"""Ending a scenario, even if an async subscriber never returns."""

import asyncio

from pacman.bus import EventBus

PATIENCE = 60.0  # seconds; long, so that a subscriber that is only slow never fails a test
SHORT_PATIENCE = 0.5  # once the test has failed, or has itself given up waiting


async def wait_for_subscribers(bus: EventBus, error: BaseException | None, gave_up: bool) -> None:
    """Drain the bus, but not for ever. `error` is what is ending the test, if anything is."""
    __tracebackhide__ = True
    seconds = SHORT_PATIENCE if error or gave_up else PATIENCE
    try:
        async with asyncio.timeout(seconds) as deadline:
            await bus.drain()
    except TimeoutError as timeout:
        if not deadline.expired():  # a handler's own failure
            raise
        stuck = f"an async subscriber had not returned {seconds:g} s after the scenario ended"
        message = "\n".join([stuck, *getattr(timeout.__cause__, "__notes__", ())])
        with bus.scope():  # its end drops the waiting calls, and raises other handlers' failures
            if error:
                error.add_note(message)
            elif not gave_up:
                raise AssertionError(message) from None
