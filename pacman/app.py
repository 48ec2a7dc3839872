"""The one place where the parts are wired together.

The window's modules are imported where they are used, so that `simulate` never loads pygame.
"""

import asyncio
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import BinaryIO, TextIO

from pacman.bots import Player
from pacman.bus import EventBus
from pacman.games.game import Game
from pacman.logbook.recorder import Recorder
from pacman.runtime.controls import Controls
from pacman.runtime.live import play_live
from pacman.runtime.playback import Playback
from pacman.runtime.recording import Recording
from pacman.runtime.signals import on_interrupt
from pacman.runtime.simulation import Simulation
from pacman.runtime.take_over import NO_PAST, Past, wait_for_first_move

LARGEST_PICTURE = (1600, 1600)
SHORTEST_PICTURE = 0.02  # seconds; browsers slow down a GIF that is any faster

Cueing = Callable[[Playback], object]  # winds a playback to its start, and sets its controls


@dataclass(frozen=True)
class Parts:
    game: Game
    player: Player
    log: TextIO | None
    on_log_failure: Callable[[Exception], None]


def simulate(parts: Parts, frames: int) -> Controls:
    """Play with no window and no clock. The controls say how it was stopped."""
    with _wired(parts) as (_, simulation):
        asyncio.run(simulation.run(frames=frames))
    return simulation.controls


def play(parts: Parts, *, overlay: bool, past: Past = NO_PAST, paused: bool = False) -> Controls:
    from pacman.ui.window import Window

    frame_seconds = parts.game.header().frame_seconds
    with _wired(parts, past) as (bus, simulation):
        simulation.controls.overlay = overlay
        if paused:
            wait_for_first_move(bus, simulation.controls, past)
        asyncio.run(play_live(simulation, Window(bus), frame_seconds, time.perf_counter))
    return simulation.controls


def replay(recording: Recording, cue: Cueing) -> Playback:
    from pacman.ui.keyboard import REPLAY_KEYS
    from pacman.ui.window import Window

    with EventBus().scope() as bus:
        playback, window = Playback(recording, bus), Window(bus, REPLAY_KEYS)
        cue(playback)
        with on_interrupt(lambda: playback.controls.stop("interrupted")):
            asyncio.run(play_live(playback, window, playback.frame_seconds, time.perf_counter))
    return playback


async def film(playback: Playback, bus: EventBus, last_frame: int, file: BinaryIO) -> None:
    """A GIF, from where the playback stands."""
    from pacman.ui.gif import GifWriter
    from pacman.ui.screen import Screen

    stride = math.ceil(SHORTEST_PICTURE / playback.frame_seconds)
    screen, gif = Screen(bus), GifWriter(file, stride * playback.frame_seconds)
    playback.controls.announce()
    for frames_left in reversed(range(last_frame + 1 - playback.frame)):
        await playback.tick()
        if frames_left % stride == 0:
            gif.add(screen.surface(screen.natural_size(LARGEST_PICTURE)))
    gif.finish()


@contextmanager
def _wired(parts: Parts, past: Past = NO_PAST) -> Iterator[tuple[EventBus, Simulation]]:
    with EventBus().scope() as bus:
        if parts.log:
            Recorder(bus, parts.log, parts.on_log_failure)
        simulation = Simulation(parts.game, bus, past)
        parts.player(bus)
        with on_interrupt(lambda: simulation.controls.stop("interrupted")):
            yield bus, simulation
