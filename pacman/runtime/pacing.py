import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

Clock = Callable[[], float]
NextTick = Callable[[], Awaitable[None]]

# A tick later than this means a stall (a dragged window, a suspended laptop), not a slow display.
STALL_SECONDS = 0.1
# On Windows before Python 3.13, asyncio's clock moves in steps of 15.6 ms.
COARSE_TIMERS = time.get_clock_info("monotonic").resolution > 0.002

# Not the loop's own executor, which a user's subscribers may fill. It starts no thread until used.
_sleepers = ThreadPoolExecutor(thread_name_prefix="pacing")


async def sleep_until(due: float, clock: Clock) -> None:
    """Wait until `clock` reads `due`, while other tasks run.

    A coarse `asyncio.sleep` ends up to a step early or late. `time.sleep` is exact there too, so a
    thread does the waiting.
    """
    loop = asyncio.get_running_loop()
    if COARSE_TIMERS and clock != loop.time:
        await loop.run_in_executor(_sleepers, lambda: time.sleep(max(0, due - clock())))
    else:
        await asyncio.sleep(due - clock())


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
        if due > self._clock():
            await sleep_until(due, self._clock)
        if self._clock() - due > STALL_SECONDS:
            await asyncio.sleep(0)
            due = self._clock()  # drop the time, rather than race to catch up
        self._last_tick = due

    def restart(self) -> None:
        self._last_tick = self._clock()

    def progress(self) -> float:
        """Return how much of the time between two ticks has passed, from 0 to 1."""
        return max(0.0, min(1.0, (self._clock() - self._last_tick) / self._period))
