"""The window's modules are imported where they are used, so that `simulate` never loads pygame."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from pacman.bus import EventBus
from pacman.factories.mods import Mods
from pacman.game import Game
from pacman.runtime.pacing import Clock
from pacman.runtime.signals import on_interrupt

if TYPE_CHECKING:
    from pacman.app.screens.stage import Activity, GameLog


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
    from pacman.app.screens.desktop import Desktop
    from pacman.app.screens.stage import Stage
    from pacman.app.screens.user import User
    from pacman.locale.languages import ENGLISH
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
