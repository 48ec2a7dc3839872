"""The one place where the parts are wired together."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import TextIO

from pacman.bots import Player
from pacman.bus import EventBus
from pacman.games.game import Game
from pacman.logbook.recorder import Recorder
from pacman.runtime.live import play_live
from pacman.runtime.signals import on_interrupt
from pacman.runtime.simulation import Simulation


@dataclass(frozen=True)
class Parts:
    game: Game
    player: Player
    log: TextIO | None
    on_log_failure: Callable[[Exception], None]


def simulate(parts: Parts, frames: int) -> bool:
    """Play with no window and no clock. Returns whether it was interrupted."""
    with _wired(parts) as (_, simulation):
        asyncio.run(simulation.run(frames=frames))
    return simulation.stop_request == "interrupted"


def play(parts: Parts) -> bool:
    """Play in a window. Returns whether it was interrupted."""
    from pacman.ui.window import Window  # here, so that `simulate` never loads pygame

    frame_seconds = parts.game.header().frame_seconds
    with _wired(parts) as (bus, simulation), closing(Window(bus)) as window:
        asyncio.run(play_live(simulation, window, frame_seconds, time.perf_counter))
    return simulation.stop_request == "interrupted"


@contextmanager
def _wired(parts: Parts) -> Iterator[tuple[EventBus, Simulation]]:
    with EventBus().scope() as bus:
        if parts.log:
            Recorder(bus, parts.log, parts.on_log_failure)
        simulation = Simulation(parts.game, bus)
        parts.player(bus)
        with on_interrupt(lambda: simulation.stop("interrupted")):
            yield bus, simulation
