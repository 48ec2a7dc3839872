import sys

import pygame

from pacman.bus import Event, EventBus, Stopped
from pacman.bus.view_updates import ControlsChanged, ViewUpdate
from pacman.commands import Command, Move, Pause, Step, TogglePause
from pacman.commands.control import ChangeSpeed, ToggleOverlay
from pacman.commands.desktop import DesktopCommand, Leave, Restart
from pacman.commands.replay import Seek, SeekDeath, TakeOver
from pacman.files.preferences import Bindings, Preferences
from pacman.ui.game_view import GameView
from pacman.ui.layout import Size
from pacman.ui.pages.page import Page
from pacman.ui.piece import Piece
from pacman.ui.press import CONFIRM, Press, is_click
from pacman.ui.screen import Screen

REPLAY_KEYS: dict[str, Command] = {
    **dict.fromkeys(["left", ",", "pad left"], Step(-1)),
    **dict.fromkeys(["right", "pad right"], Step()),
    **dict.fromkeys(["up", "pad up"], ChangeSpeed(1)),
    **dict.fromkeys(["down", "pad down"], ChangeSpeed(-1)),
    "home": Seek(1),
    "end": Seek(sys.maxsize),
    **dict.fromkeys(["[", "page up", "pad l"], SeekDeath(forward=False)),
    **dict.fromkeys(["]", "page down", "pad r"], SeekDeath(forward=True)),
    **dict.fromkeys(["t", "return", "pad a"], TakeOver()),
}


class GamePage(Page):
    has_bar = False
    shows_a_game = in_motion = True
    dismissible = False  # on the end screen, once there is nothing more to ask

    def __init__(self, bus: EventBus, view: type[GameView], escape: Command | None) -> None:
        self.escape = escape
        self._bus = bus
        self._screen = Screen(bus, view)
        self.view = self._screen.view
        self.takes_text, self.has_overlay = view.takes_text, view.has_overlay
        self._covered = self._halted = False
        bus.subscribe(Event, self._on_news)
        bus.subscribe(ViewUpdate, self._on_news)
        bus.subscribe(ControlsChanged, self._on_controls)
        bus.subscribe(Stopped, self._on_stopped)

    @property
    def takes_letters(self) -> bool:  # type: ignore[override]
        return self.takes_text and self.in_motion

    def pieces(self, size: Size, progress: float, preferences: Preferences) -> list[Piece]:
        return self._screen.pieces(size, progress, preferences, covered=self._covered)

    def natural_size(self, desktop: Size) -> Size:
        return self._screen.natural_size(desktop)

    def press(self, press: Press, keys: Bindings) -> Command | None:
        command = self._command(press, keys)
        if self.dismissible and self.view.has_restart_button and press.name in CONFIRM:
            return None if press.repeated else Restart()
        if not (command or press.repeated) and press.name in CONFIRM:
            return Leave() if self.dismissible else TogglePause() if self.paused else None
        if not (self.in_motion or isinstance(command, ToggleOverlay | DesktopCommand)):
            return None
        # A held key goes on stepping, but must not go on toggling.
        return None if press.repeated and not (command and command.repeats) else command

    def mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        command = self.view.mouse(event, size)
        return command if self.in_motion or isinstance(command, DesktopCommand) else None

    def text(self, text: str) -> Command | None:
        return self.view.text(text) if self.in_motion else None

    def cover(self, covered: bool) -> None:
        """The game waits under a menu. `paused` stays the player's own choice."""
        self._covered = covered
        if self.in_motion and self._halted != (covered or self.paused):
            self._bus.publish(Pause() if covered else TogglePause())

    def lose_focus(self) -> None:
        if self.in_motion:
            self._bus.publish(Pause())

    def _command(self, press: Press, keys: Bindings) -> Command | None:
        return self.view.press(press, keys)

    def _on_news(self, news: Event | ViewUpdate) -> None:
        self.changed = True

    def _on_controls(self, event: ControlsChanged) -> None:
        self.overlay, self._halted = event.overlay, event.paused
        if not self._covered:
            self.paused = event.paused

    def _on_stopped(self, event: Stopped) -> None:
        self.in_motion = False


class ReplayPage(GamePage):
    takes_letters = _dragging = False

    def mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        timeline = self._screen.timeline
        if is_click(event):
            self._dragging = timeline.box(size).collidepoint(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        elif event.type != pygame.MOUSEMOTION:
            return None
        return Seek(timeline.frame_at(event.pos[0], size)) if self._dragging else None

    def text(self, text: str) -> None:
        return None

    def _command(self, press: Press, keys: Bindings) -> Command | None:
        command = REPLAY_KEYS.get(press.name) or press.command(keys)
        return None if isinstance(command, Move) else command
