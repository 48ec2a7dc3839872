"""Playing in real time: the simulation task on its tick, and the display on its own."""

import asyncio
from typing import Protocol

from pacman.runtime.controls import Controls
from pacman.runtime.pacing import Clock, NextTick, Pacer

END_SCREEN_SECONDS = 5


class Show(Protocol):
    """A simulation, or a playback."""

    controls: Controls

    async def run(self, next_tick: NextTick) -> None: ...

    def finish(self, error: BaseException) -> None: ...


class Display(Protocol):
    @property
    def refresh_rate(self) -> int: ...

    def refresh(self, progress: float) -> None: ...


async def play_live(show: Show, display: Display, frame_seconds: float, clock: Clock) -> None:
    """Returns after the end screen, or as soon as the show is told to stop."""
    controls = show.controls
    pacer = Pacer(lambda: frame_seconds / controls.tick_rate, clock)

    async def refresh() -> None:
        began = clock()
        display.refresh(pacer.progress() if controls.flowing else 1)
        # Always a timer, so that a tick that fell due meanwhile runs before the next picture.
        await asyncio.sleep(max(0.001, began + 1 / display.refresh_rate - clock()))

    task = asyncio.create_task(show.run(pacer.next_tick), name="simulation")
    await asyncio.sleep(0)  # the first frame tells the display what there is to show
    try:
        while not task.done():
            await refresh()
    except BaseException as error:
        show.finish(error)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        raise
    await task

    end = clock() + END_SCREEN_SECONDS
    while not controls.stop_request and clock() < end:
        await refresh()
