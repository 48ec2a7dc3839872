"""Playing in real time: the simulation task on its tick, and the display on its own."""

import asyncio
from typing import Protocol

from pacman.runtime.pacing import Clock, Pacer
from pacman.runtime.simulation import Simulation

END_SCREEN_SECONDS = 5


class Display(Protocol):
    @property
    def refresh_rate(self) -> int: ...

    def refresh(self, progress: float) -> None: ...


async def play_live(
    simulation: Simulation, display: Display, frame_seconds: float, clock: Clock
) -> None:
    """Returns after the end screen, or as soon as the simulation is told to stop."""
    pacer = Pacer(frame_seconds, clock)

    async def refresh() -> None:
        began = clock()
        display.refresh(pacer.progress())
        # Always a timer, so that a tick that fell due meanwhile runs before the next picture.
        await asyncio.sleep(max(0.001, began + 1 / display.refresh_rate - clock()))

    task = asyncio.create_task(simulation.run(pacer.next_tick), name="simulation")
    await asyncio.sleep(0)  # the first frame tells the display what there is to show
    try:
        while not task.done():
            await refresh()
    except BaseException as error:
        simulation.finish(error)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        raise
    await task

    end = clock() + END_SCREEN_SECONDS
    while not simulation.stop_request and clock() < end:
        await refresh()
