"""What every screen uses: the bus, the window, the sound, the settings and the clock."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pacman.app.game_log import GameLogs
from pacman.app.screens.settings import Settings
from pacman.app.subscribers import SubscriberWatch
from pacman.bus import EventBus
from pacman.bus.events import StopReason
from pacman.game import Game
from pacman.loading.mods import Mods
from pacman.runtime.controls import Controls
from pacman.runtime.live import FrameSource, play_live, refresh
from pacman.runtime.pacing import Clock
from pacman.ui.gui import Gui
from pacman.ui.pages.title_page import Choice
from pacman.ui.sound.speaker import Speaker
from pacman.ui.widgets.panel import Panel


@dataclass
class Session:
    bus: EventBus
    gui: Gui
    speaker: Speaker
    settings: Settings
    clock: Clock
    logs: GameLogs
    say_result: Callable[[Game, Path | None], None]  # it is given a game and its log's path
    mods: Mods | None
    title_choices: Sequence[Choice]
    subscribers: SubscriberWatch
    stopping: StopReason | None = None  # set when the current screen must end
    _controls: Controls | None = None

    def stop(self, reason: StopReason = "quit") -> None:
        """End the current screen. This only sets flags, so a signal handler may call it."""
        self.stopping = self.stopping or reason
        if self._controls:
            self._controls.stop(reason)

    def show_dialog(self, dialog: Panel) -> None:
        """Open `dialog` in place of any open menus and dialogs."""
        self.gui.panels.close_all()
        self.gui.open(dialog)

    async def play(self, source: FrameSource, frame_seconds: float) -> None:
        self._controls = source.controls
        if self.stopping:
            source.controls.stop(self.stopping)
        await play_live(source, self.gui, frame_seconds, self.clock, self.subscribers.gives_up)

    async def wait_while(self, condition: Callable[[], object]) -> None:
        """Keep drawing and taking input, with no game running, for as long as `condition` holds."""
        while condition() and not self.stopping:
            await refresh(self.gui, 1, self.clock)
            self.bus.raise_failures()  # `drain` would let a slow subscriber freeze the window
