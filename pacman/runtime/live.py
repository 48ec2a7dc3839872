"""Playing in real time: the simulation task on its tick, and the display on its own."""

import asyncio
from typing import Protocol

from pacman.runtime.controls import Controls
from pacman.runtime.pacing import Clock, NextTick, Pacer


class Show(Protocol):
    """A simulation, or a playback."""

    controls: Controls

    async def run(self, next_tick: NextTick) -> None: ...

    def finish(self, error: BaseException) -> None: ...


class Display(Protocol):
    @property
    def refresh_rate(self) -> int: ...

    def poll(self) -> None:
        """Publish the input so far as commands."""

    def refresh(self, progress: float) -> None: ...


async def play_live(show: Show, display: Display, frame_seconds: float, clock: Clock) -> None:
    """Returns when the show ends, or is told to stop."""
    controls = show.controls
    pacer = Pacer(lambda: frame_seconds / controls.speed, clock)

    looked = asyncio.Event()

    async def next_tick() -> None:
        if controls.paused:  # only input can change anything, so it needs no timer of its own
            looked.clear()
            await looked.wait()
            pacer.restart()
        else:
            await pacer.next_tick()
            display.poll()  # so that no key misses the tick that follows it

    task = asyncio.create_task(show.run(next_tick), name="simulation")
    try:
        await asyncio.sleep(0)  # the first frame tells the display what there is to show
        while not task.done():
            looked.set()  # the simulation wakes once `refresh` has passed on the input
            await refresh(display, pacer.progress() if controls.flowing else 1, clock)
    except BaseException as error:
        show.finish(error)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        raise
    await task


async def refresh(display: Display, progress: float, clock: Clock) -> None:
    """One picture, and the wait for the next."""
    began = clock()
    display.refresh(progress)
    # Always a timer, so that a tick that fell due meanwhile runs before the next picture.
    await asyncio.sleep(max(0.001, began + 1 / display.refresh_rate - clock()))
