"""Playing in real time: the game ticks at its own rate, and the display refreshes at another."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from pacman.runtime.controls import Controls
from pacman.runtime.pacing import Clock, NextTick, Pacer, sleep_until

# Nothing moves on a display that asks for fewer refreshes a second, so they need not be even.
LEAST_EVEN_RATE = 30


class FrameSource(Protocol):
    """What publishes the frames: a `Simulation` or a `Playback`."""

    controls: Controls

    async def run(self, next_tick: NextTick) -> None: ...

    def finish(self, error: BaseException | None = None) -> None: ...


class Display(Protocol):
    @property
    def refresh_rate(self) -> int: ...

    def poll(self) -> None:
        """Publish the input so far as commands."""

    def refresh(self, progress: float) -> None: ...


async def play_live(
    source: FrameSource,
    display: Display,
    frame_seconds: float,
    clock: Clock,
    gives_up: Callable[[float], bool] = lambda asked_at: False,
) -> None:
    """Run `source` and refresh `display`, until the source ends or is told to stop.

    The source waits for async subscribers. Once it has been told to stop, `gives_up` is given the
    time of that, and says whether to cancel the wait.
    """
    controls = source.controls
    pacer = Pacer(lambda: frame_seconds / controls.speed, clock)
    input_read = asyncio.Event()

    async def next_tick() -> None:
        if controls.paused:  # only input can end a pause, so wait for input and not for a timer
            input_read.clear()
            await input_read.wait()
            pacer.restart()
        else:
            await pacer.next_tick()
            display.poll()  # so that a key pressed just now applies to this tick

    task = asyncio.create_task(source.run(next_tick), name="simulation")
    asked_at = clock()
    try:
        await asyncio.sleep(0)  # let the first frame be published before anything is drawn
        while not task.done():
            if not controls.stop_request:
                asked_at = clock()
            elif gives_up(asked_at):
                await _cut_short(source, task)
                return
            input_read.set()  # a paused source wakes after `refresh` has published the input
            progress = pacer.progress() if controls.in_motion else 1
            await refresh(display, progress, clock, evenly=display.refresh_rate >= LEAST_EVEN_RATE)
    except BaseException as error:
        await _cut_short(source, task, error)
        raise
    await task


async def _cut_short(
    source: FrameSource, task: asyncio.Task[None], error: BaseException | None = None
) -> None:
    source.finish(error)
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)


async def refresh(display: Display, progress: float, clock: Clock, *, evenly: bool = False) -> None:
    """Draw once, and wait until the next refresh is due. Waiting `evenly` may cost more."""
    began = clock()
    display.refresh(progress)
    # Never sleep for 0: a tick that is already due must run before the next refresh.
    due = max(clock() + 0.001, began + 1 / display.refresh_rate)
    await (sleep_until(due, clock) if evenly else asyncio.sleep(due - clock()))
