import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path

from pacman.app.game_log import GameLogs
from pacman.app.menus import menus_for
from pacman.app.navigator import Navigator
from pacman.app.session import Session, Settings
from pacman.app.subscribers import SubscriberWatch
from pacman.bus import EventBus
from pacman.game import Game
from pacman.loading.mods import Mods
from pacman.locale.languages import ENGLISH
from pacman.locale.translation import _, set_language
from pacman.runtime.pacing import Clock
from pacman.runtime.signals import on_interrupt
from pacman.ui.gui import Gui
from pacman.ui.screen import Screen, Stack
from pacman.ui.sound.speaker import Speaker


async def run_desktop(
    screens: Sequence[Screen],
    logs: GameLogs,
    say_result: Callable[[Game, Path | None], None],
    mods: Mods | None = None,
    language: str | None = None,
    clock: Clock = time.perf_counter,
) -> bool:
    """Open the window, on the last of `screens`. Return whether Ctrl-C ended the program."""
    with EventBus().scope() as bus:
        has_own_subscribers = bus.has_subscribers
        gui = Gui(bus, clock, lambda: menus_for(session))
        watch = SubscriberWatch(bus, clock, logs.warn)
        gui.on_refresh = watch.look
        speaker = Speaker(
            lambda: settings.warn(_("There is no audio device, so the game is silent."))
        )
        speaker.listen(bus)
        settings: Settings = Settings(bus, language, logs.warn)
        session: Session = Session(
            bus, gui, speaker, settings, clock, logs, say_result, mods, watch, Stack(screens)
        )
        navigator = Navigator(session)
        blocking_watched = watch.from_a_thread() if has_own_subscribers else nullcontext()
        try:
            with on_interrupt(navigator.interrupt), blocking_watched:
                await navigator.run()
                await watch.finish()
        finally:
            speaker.close()
            gui.stop_gamepads()
            set_language(ENGLISH)
    return navigator.interrupted
