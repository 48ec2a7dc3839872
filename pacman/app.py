"""The one place where the parts are wired together.

The window's modules are imported where they are used, so that `simulate` never loads pygame.
"""

import asyncio
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO

from pacman.bots.players import Player
from pacman.bus import EventBus
from pacman.catalogue import view_of
from pacman.factories.mods import Mods
from pacman.games.game import Game
from pacman.runtime.pacing import Clock
from pacman.runtime.signals import on_interrupt
from pacman.runtime.simulation import Simulation

if TYPE_CHECKING:
    from pacman.desktop.stage import Activity, GameLog
    from pacman.runtime.playback import Playback

LARGEST_PICTURE = (1600, 1600)
SHORTEST_PICTURE = 0.02  # seconds; browsers slow down a GIF that is any faster


@contextmanager
def without_a_window(game: Game, log: "GameLog") -> Iterator[tuple[EventBus, Simulation]]:
    with EventBus().scope() as bus:
        log.record(bus)
        yield bus, Simulation(game, bus)


def simulate(game: Game, player: Player, log: "GameLog", frames: int) -> bool:
    """Play with no window and no clock. Returns whether it was interrupted."""
    with without_a_window(game, log) as (bus, simulation):
        player(bus)
        with on_interrupt(lambda: simulation.controls.stop("interrupted")):
            asyncio.run(simulation.run(frames=frames))
    return simulation.controls.stop_request == "interrupted"


async def run_desktop(
    first: "Activity",
    *,
    open_log: Callable[[Game], "GameLog"],
    warn: Callable[[str], None],
    mods: Mods | None = None,
    language: str | None = None,
    clock: Clock = time.perf_counter,
) -> bool:
    """Everything that has a window. Returns whether it was interrupted."""
    from pacman.desktop.desktop import Desktop
    from pacman.desktop.stage import Stage
    from pacman.desktop.user import User
    from pacman.settings.languages import ENGLISH
    from pacman.ui.language import _, speak
    from pacman.ui.shell.shell import Shell
    from pacman.ui.sound.speaker import Speaker

    with EventBus().scope() as bus:
        shell = Shell(bus, clock)
        speaker = Speaker(lambda: user.warn(_("There is no audio device, so the game is silent.")))
        user: User = User(shell, speaker, language, warn)
        desktop = Desktop(Stage(bus, shell, speaker, user, clock, open_log, mods), first)
        try:
            with on_interrupt(desktop.interrupt):
                await desktop.run()
        finally:
            speaker.close()
            shell.shut()
            speak(ENGLISH)
    return desktop.interrupted


async def film(
    playback: "Playback", bus: EventBus, game: str, last_frame: int, file: BinaryIO
) -> None:
    """A GIF, from where the playback stands."""
    from pacman.ui.gif import GifWriter
    from pacman.ui.screen import Screen

    stride = math.ceil(SHORTEST_PICTURE / playback.frame_seconds)
    screen, gif = Screen(bus, view_of(game)), GifWriter(file, stride * playback.frame_seconds)
    playback.controls.announce()
    for frames_left in reversed(range(last_frame + 1 - playback.frame)):
        await playback.tick()
        if frames_left % stride == 0:
            gif.add(screen.surface(screen.natural_size(LARGEST_PICTURE)))
    gif.finish()
