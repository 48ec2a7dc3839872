"""Memory over a long unattended game, with the log, the views and the sound. Linux only."""

import asyncio
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from pacman.bots.autopilot import Autopilot
from pacman.bus import EventBus, FrameAdvanced
from pacman.logbook.recorder import Recorder
from pacman.runtime.simulation import Simulation
from pacman.testing.game_choices import GameChoices
from pacman.ui.gui import Gui
from pacman.ui.maze.view import MazeGameView
from pacman.ui.pages.game_page import GamePage
from pacman.ui.sound.speaker import Speaker
from pacman.ui.window import has_display

FRAMES = 200_000
REPORTS = 10


def megabytes() -> float:
    resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
    return resident_pages * os.sysconf("SC_PAGE_SIZE") / 1e6


async def play() -> list[float]:
    """Play and draw every frame. Return the memory in use at each report."""
    game = GameChoices(rules="arcade", lives=99).new_game(1)
    bus, speaker = EventBus(), Speaker(lambda: sys.exit("no audio device"))
    gui = Gui(bus, lambda: game.frame * game.frame_seconds, lambda page, preferences: [])
    speaker.set_volume(1)
    MazeGameView.add_sound(bus, speaker, silent_until=0)
    Autopilot(bus)
    gui.show(GamePage(bus, MazeGameView, None))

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


def measure(config: Path) -> Iterator[str]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    has_display()
    sizes = asyncio.run(play())
    yield f"At {REPORTS} points of {FRAMES} frames: {min(sizes):.1f} to {max(sizes):.1f} MB"
