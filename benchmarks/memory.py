"""Memory over a long game with the log, views and sound, and on a large maze. Linux only."""

import asyncio
import os
import random
import sys
import time
from collections.abc import Iterator
from multiprocessing import get_context
from pathlib import Path

from pacman.app.screens.base_game import BaseGameScreen
from pacman.bots.autopilot import Autopilot
from pacman.bus import EventBus, FrameAdvanced
from pacman.commands import Move
from pacman.core import Direction
from pacman.logbook.recorder import Recorder
from pacman.runtime.recording import Recording
from pacman.runtime.simulation import Simulation
from pacman.testing.options import ScenarioOptions
from pacman.ui.gui import Gui
from pacman.ui.maze.view import MazeGameView
from pacman.ui.sound.speaker import Speaker
from pacman.ui.window import has_display

FRAMES = 200_000
REPORTS = 10
SIDE = 255  # of the large maze


def megabytes() -> float:
    resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
    return resident_pages * os.sysconf("SC_PAGE_SIZE") / 1e6


async def play() -> list[float]:
    """Play and draw every frame. Return the memory in use at each report."""
    game = ScenarioOptions(rules="arcade", lives=99).load(1)
    bus, speaker = EventBus(), Speaker(lambda: sys.exit("no audio device"))
    gui = Gui(bus, lambda: game.frame * game.frame_seconds, list)
    speaker.set_volume(1)
    MazeGameView.add_sound(bus, speaker, silent_until=0)
    Autopilot(bus)
    screen = BaseGameScreen()
    screen.watch(bus, MazeGameView)
    gui.show(screen)

    sizes = []

    def on_frame(frame: FrameAdvanced) -> None:
        gui.refresh(1)
        if frame.frame % (FRAMES // REPORTS) == 0:
            sizes.append(megabytes())

    bus.subscribe(FrameAdvanced, on_frame)
    with Path(os.devnull).open("w") as log:
        Recorder(bus, log, print)
        await Simulation(game, bus).run(frames=FRAMES)
    return sizes


def large_maze(ghosts: int) -> list[str]:
    """A grid of corridors. The ghosts are walled in below it, so that the game goes on."""
    wall, corridor = "%" * SIDE, "%" + "." * (SIDE - 2) + "%"
    rows = [wall, *[corridor, "%." * (SIDE // 2) + "%"] * (SIDE // 2 - 2), wall]
    rows[1] = "%P" + corridor[2:]
    return [*rows[:-2], wall, *["%" + ("G" * (ghosts // 2)).ljust(SIDE - 2) + "%"] * 2, wall]


def kept_game(frames: int, ghosts: int) -> tuple[float, float, float]:
    """Keep a game as `replay` and the window do. Return MB, and a seek's and a rewind's ms."""
    game = ScenarioOptions(large_maze(ghosts), rules="course").load(1)
    played, chance = Recording(game), random.Random(1)
    for frame in range(frames):
        commands = [] if frame % 10 else [Move(chance.choice(list(Direction)))]
        played.add_frame(commands)
    size, seeks = megabytes(), []
    for frame in chance.sample(range(frames), 20):
        start = time.process_time()
        played.go_to(frame)
        seeks.append(time.process_time() - start)
    start = time.process_time()
    for frame in range(frames, frames - 2000, -2):
        played.cut_back_to(frame)
    return size, 1000 * max(seeks), time.process_time() - start  # 1000 ticks, so ms for each


def growth() -> Iterator[str]:
    for ghosts in (4, 256):
        for frames in (10_000, 100_000):
            # A new process each time, because Python seldom gives memory back.
            with get_context("spawn").Pool(1) as pool:
                size, seek, rewind = pool.apply(kept_game, (frames, ghosts))
            yield (
                f"Kept for replay, {SIDE} by {SIDE}, {ghosts} ghosts, {frames} frames: {size:.0f} "
                f"MB; the slowest seek {seek:.0f} ms; a tick of a rewind {rewind:.1f} ms"
            )


def measure(config: Path) -> Iterator[str]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    has_display()
    sizes = asyncio.run(play())
    yield f"At {REPORTS} points of {FRAMES} frames: {min(sizes):.1f} to {max(sizes):.1f} MB"
    yield from growth()
