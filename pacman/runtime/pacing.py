import asyncio
from collections.abc import Awaitable, Callable

Clock = Callable[[], float]
NextTick = Callable[[], Awaitable[None]]

# A tick later than this means a stall (a dragged window, a suspended laptop), not a slow display.
STALL_SECONDS = 0.1


class Pacer:
    """Ticks at an even rate, however long the work between ticks takes."""

    def __init__(self, period: Callable[[], float], clock: Clock) -> None:
        self._next_period = period
        self._period = period()
        self._clock = clock
        self._last_tick = clock()  # when the tick was due, so that small delays do not add up

    async def next_tick(self) -> None:
        self._period = self._next_period()
        due = self._last_tick + self._period
        early_by = due - self._clock()
        if early_by > 0:
            await asyncio.sleep(early_by)
        if self._clock() - due > STALL_SECONDS:
            await asyncio.sleep(0)
            due = self._clock()  # drop the time, rather than race to catch up
        self._last_tick = due

    def restart(self) -> None:
        self._last_tick = self._clock()

    def progress(self) -> float:
        """Return how much of the time between two ticks has passed, from 0 to 1."""
        return max(0.0, min(1.0, (self._clock() - self._last_tick) / self._period))
