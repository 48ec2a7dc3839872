"""What the screens that show a game share."""

import sys
from collections.abc import Callable, Sequence

import pygame

from pacman.bus import Event, EventBus, FrameAdvanced, PhaseChanged, Stopped
from pacman.bus.jumps import Redraw, with_redraws
from pacman.bus.view_updates import ControlsChanged, ReplayOpened, ViewUpdate
from pacman.commands import Command, Move, Pause, Step, TogglePause
from pacman.commands.command import GameCommand
from pacman.commands.control import ChangeSpeed, ControlCommand, ToggleOverlay
from pacman.commands.desktop import DesktopCommand, Leave
from pacman.commands.replay import Seek, SeekDeath, TakeOver
from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite
from pacman.ui.game_view import GameView
from pacman.ui.input.press import CONFIRM, Press
from pacman.ui.screen import Screen
from pacman.ui.timeline import Timeline


class Steering:
    """Keeps one player's held direction in force, and sends it only when the game may lack it."""

    def __init__(self, bus: EventBus, command: Callable[[Direction], Command]) -> None:
        self._command = command
        self._sent: Direction | None = None
        self._played = True  # whether a frame has been played since `_sent` was
        self._frame = 0
        bus.subscribe(FrameAdvanced, self._on_frame)
        bus.subscribe(PhaseChanged, self._on_phase)
        bus.subscribe(Redraw, lambda _: self.forget())

    def turn(self, way: Direction) -> Command:
        self._sent, self._played = way, False
        return self._command(way)

    def hold(self, way: Direction | None) -> Command | None:
        """Return a command for `way`, which is held, unless it was the last to be sent.

        It waits for a frame, so that even the shortest tap of another key is played.
        """
        return self.turn(way) if way and way is not self._sent and self._played else None

    def forget(self) -> None:
        self._sent, self._played = None, True

    def _on_frame(self, event: FrameAdvanced) -> None:
        if event.frame < self._frame:  # time has run backward
            self.forget()
        self._frame, self._played = event.frame, True

    def _on_phase(self, event: PhaseChanged) -> None:
        if event.phase == "ready":  # a new life or level clears the queued turn
            self.forget()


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
    "pad b": Leave(),
}


class BaseGameScreen(Screen):
    """Shows a game's view, and turns keys into the game's commands."""

    view: GameView
    has_bar = False
    shows_a_game = True

    def watch(self, bus: EventBus, view: type[GameView]) -> None:
        """Begin to follow the game that is played on `bus`."""
        self.running, self.is_paused, self.shows_overlay = True, False, False
        self._bus = bus
        self.view_bus = shown = with_redraws(bus)
        self.view = view(shown)
        self.takes_text = view.takes_text
        self._steering = Steering(shown, Move)
        self._frames_unseen = 0  # played since the last `on_held`
        self._pause = Pause()  # `_on_control` knows it by identity
        self._stepping = False  # the next frame is played, although the game is paused
        # A game that has been taken over is paused too, but a move must reach it, to resume it.
        self._paused_by_player = False
        bus.subscribe(ControlCommand, self._on_control)  # type: ignore[type-abstract]
        shown.subscribe(FrameAdvanced, self._on_frame)
        bus.subscribe(Event, self._on_message)
        bus.subscribe(ViewUpdate, self._on_message)
        bus.subscribe(ControlsChanged, self._on_controls)
        bus.subscribe(Stopped, self._on_stopped)

    @property
    def takes_letters(self) -> bool:  # type: ignore[override]
        return self.takes_text and self.running

    def steering_of(self, press: Press) -> tuple[Steering, Direction] | None:
        """Return whom the key steers, and which way."""
        command = press.command
        return (self._steering, command.direction) if isinstance(command, Move) else None

    def on_key(self, press: Press) -> Command | None:
        command = self._allowed(self.view.on_key(press), press)
        if not isinstance(command, Move):
            return command
        if self._paused_by_player and not self.view.turns_in_a_pause:
            return None
        return self._steering.turn(command.direction)

    def on_held(self, held: Sequence[Press]) -> list[Command]:
        # Only a game that is catching up on its past plays several frames between two looks.
        catching_up, self._frames_unseen = self._frames_unseen > 1, 0
        if (
            not (held and self.running and self.view.follows_held_keys)
            or (self.view.latest.controls.paused and not self._stepping)
            or catching_up
            or self.view.latest.of(ReplayOpened)
        ):
            return []
        latest = dict(filter(None, map(self.steering_of, held)))
        return [command for steering, way in latest.items() if (command := steering.hold(way))]

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        command = self.view.on_mouse(event, size)
        return command if self.running or isinstance(command, DesktopCommand) else None

    def on_text(self, text: str) -> Command | None:
        return self.view.on_text(text) if self.running else None

    def cover(self, covered: bool) -> None:
        """Pause the game while a menu covers it. `is_paused` is only the player's own pause."""
        self.view.covered = covered
        if self.running and self.view.latest.controls.paused != (covered or self.is_paused):
            self._bus.publish(self._pause if covered else TogglePause())

    def focus(self, focused: bool) -> None:
        if self.running and not focused:
            self._bus.publish(self._pause)

    def _allowed(self, command: Command | None, press: Press) -> Command | None:
        """Drop a command that cannot apply now. If there is none, Enter resumes."""
        if not (command or press.repeated) and press.name in CONFIRM:
            return TogglePause() if self.is_paused else None
        if not (self.running or isinstance(command, ToggleOverlay | DesktopCommand)):
            return None
        return press.unless_held(command)

    def _on_message(self, message: Event | ViewUpdate) -> None:
        self.changed = True

    def _on_frame(self, event: FrameAdvanced) -> None:
        self._frames_unseen += 1
        self._stepping = False

    def _on_control(self, command: ControlCommand) -> None:
        self._stepping = isinstance(command, Step)
        if not self.view.latest.controls.paused:
            own = command is self._pause or isinstance(command, TogglePause | Step)
            self._paused_by_player = own

    def _on_controls(self, event: ControlsChanged) -> None:
        self._paused_by_player &= event.paused
        self.shows_overlay = event.overlay
        if not self.view.covered:
            self.is_paused = event.paused

    def _on_stopped(self, event: Stopped) -> None:
        self.running = False


class BaseReplayScreen(BaseGameScreen):
    """Shows a recorded game over its `timeline`. The keys move through it, and do not steer."""

    timeline: Timeline
    takes_letters = False

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        return self.timeline.sprites(size, progress, preferences)

    def natural_size(self, desktop: Size) -> Size:
        return self.timeline.natural_size(desktop)

    def on_key(self, press: Press) -> Command | None:
        command = REPLAY_KEYS.get(press.name) or press.command
        return self._allowed(None if isinstance(command, GameCommand) else command, press)

    def on_text(self, text: str) -> None:
        return None
