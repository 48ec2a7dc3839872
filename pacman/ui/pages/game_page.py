import pygame

from pacman.bus import Event, EventBus, Stopped
from pacman.bus.view_updates import ControlsChanged, ViewUpdate
from pacman.commands import Command, Pause, TogglePause
from pacman.commands.control import ToggleOverlay
from pacman.commands.desktop import DesktopCommand, Leave, Restart
from pacman.files.preferences import Preferences
from pacman.ui.game_view import GameView
from pacman.ui.layout import Size
from pacman.ui.pages.page import Page
from pacman.ui.press import CONFIRM, Press
from pacman.ui.sprite import Sprite


class GamePage(Page):
    has_bar = False
    shows_a_game = running = True
    # Set on the end screen once there is nothing more to ask; Enter then leaves or restarts.
    dismissible = False

    def __init__(self, bus: EventBus, view: type[GameView], escape: Command | None) -> None:
        self.escape = escape
        self._bus = bus
        self.view = view(bus)
        self.takes_text, self.has_overlay = view.takes_text, view.has_overlay
        bus.subscribe(Event, self._on_message)
        bus.subscribe(ViewUpdate, self._on_message)
        bus.subscribe(ControlsChanged, self._on_controls)
        bus.subscribe(Stopped, self._on_stopped)

    @property
    def takes_letters(self) -> bool:  # type: ignore[override]
        return self.takes_text and self.running

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        return self.view.sprites(size, progress, preferences)

    def natural_size(self, desktop: Size) -> Size:
        return self.view.natural_size(desktop)

    def on_key(self, press: Press) -> Command | None:
        if self.dismissible and self.view.has_restart_button and press.name in CONFIRM:
            return press.unless_held(Restart())
        return self._allowed(self.view.on_key(press), press)

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        command = self.view.on_mouse(event, size)
        return command if self.running or isinstance(command, DesktopCommand) else None

    def on_text(self, text: str) -> Command | None:
        return self.view.on_text(text) if self.running else None

    def cover(self, covered: bool) -> None:
        """Pause the game while a menu covers it. `paused` records only the player's own pause."""
        self.view.covered = covered
        if self.running and self.view.latest.controls.paused != (covered or self.paused):
            self._bus.publish(Pause() if covered else TogglePause())

    def focus(self, focused: bool) -> None:
        if self.running and not focused:
            self._bus.publish(Pause())

    def _allowed(self, command: Command | None, press: Press) -> Command | None:
        """Drop a command that cannot apply now. If there is none, Enter leaves or resumes."""
        if not (command or press.repeated) and press.name in CONFIRM:
            return Leave() if self.dismissible else TogglePause() if self.paused else None
        if not (self.running or isinstance(command, ToggleOverlay | DesktopCommand)):
            return None
        return press.unless_held(command)

    def _on_message(self, message: Event | ViewUpdate) -> None:
        self.changed = True

    def _on_controls(self, event: ControlsChanged) -> None:
        self.overlay = event.overlay
        if not self.view.covered:
            self.paused = event.paused

    def _on_stopped(self, event: Stopped) -> None:
        self.running = False
