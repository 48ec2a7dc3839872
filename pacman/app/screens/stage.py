"""What every activity has to work with."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from pacman.app.screens.user import User
from pacman.app.wiring import OpenLog
from pacman.bus import EventBus, GameStarted
from pacman.bus.events import StopReason
from pacman.factories.mods import Mods
from pacman.game import Game
from pacman.runtime.controls import Controls
from pacman.runtime.live import Show, play_live, refresh
from pacman.runtime.pacing import Clock
from pacman.ui.shell.panel import Panel
from pacman.ui.shell.shell import Shell
from pacman.ui.sound.speaker import Speaker

if TYPE_CHECKING:
    from pacman.app.screens.workshop import Workshop


class GameLog(Protocol):
    log: OpenLog | None

    def conclude(self) -> None: ...


@dataclass
class Stage:
    bus: EventBus
    shell: Shell
    speaker: Speaker
    user: User
    clock: Clock
    open_log: Callable[[Game], GameLog]
    mods: Mods | None
    stopping: StopReason | None = None  # the present activity
    _controls: Controls | None = None

    def stop(self, reason: StopReason = "quit") -> None:
        """It only sets flags, so a signal handler may call it."""
        self.stopping = self.stopping or reason
        if self._controls:
            self._controls.stop(reason)

    async def present(self, show: Show, frame_seconds: float) -> None:
        self._controls = show.controls
        if self.stopping:
            show.controls.stop(self.stopping)
        await play_live(show, self.shell, frame_seconds, self.clock)

    async def linger(self, as_long_as: Callable[[], object]) -> None:
        """Keep the window alive with no game running."""
        while as_long_as() and not self.stopping:
            await refresh(self.shell, 1, self.clock)
            await self.bus.drain()


class Activity(ABC):
    """One thing that the window does: the title screen, a game, a replay or an editor."""

    home: "Activity | None" = None  # where it leads back to; None is the command line
    header: GameStarted | None = None  # of its game
    map_path: Path | None = None  # if the maze is a file of the user's
    greeting: Panel | None = None  # to open as it begins

    @abstractmethod
    async def run(self, stage: Stage) -> "Activity | None":
        """Returns what comes next, unless the user has chosen otherwise."""

    def again(self, rules: str | None = None) -> "Activity":
        """Afresh; and if it is a game, by other `rules`."""
        return self

    @property
    def editing(self) -> "Workshop | None":
        """The editor whose work would be lost with this activity."""
        return self.home.editing if self.home else None
