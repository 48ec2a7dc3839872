import asyncio
import traceback
from collections.abc import Sequence
from functools import partial

from pacman.bus import CommandApplied, Event, EventBus, FrameAdvanced, Jumped, Stopped
from pacman.bus.events import StopReason
from pacman.bus.requests import AskBeforeEachFrame, AskForGame, CommandSource
from pacman.bus.view_updates import ControlsChanged
from pacman.commands import Pause, TogglePause
from pacman.commands.command import Command, GameCommand
from pacman.commands.control import ControlCommand
from pacman.files import InputError
from pacman.files.folders import text_without_folders
from pacman.game import Game
from pacman.runtime.controls import Controls
from pacman.runtime.pacing import NextTick
from pacman.runtime.recording import Recording
from pacman.runtime.removed_pellets import pellets_removed_by

FRAMES_PER_YIELD = 100  # at full speed, other tasks get to run this often


class Simulation:
    """Plays a game on a bus: takes commands from the bus, and publishes the game's events."""

    def __init__(self, game: Game, bus: EventBus, past: Recording | None = None) -> None:
        """The frames of `past` are played first, at full speed and with its own commands."""
        self._game = game
        self._bus = bus
        self._past_frames = past.last_frame if past else 0
        self._past_commands = past.commands if past else {}
        bus.first_failure = None  # an earlier failure is not this game's
        self._queued: list[GameCommand] = []
        self._sources: dict[CommandSource, None] = {}  # a set that keeps its order
        self._started = self._finished = False
        bus.subscribe(GameCommand, self._on_command)  # type: ignore[type-abstract]
        bus.subscribe(AskForGame, lambda asked: asked.receive(game))
        bus.subscribe(ControlCommand, self._on_control)  # type: ignore[type-abstract]
        bus.subscribe(ControlsChanged, lambda _: self._publish_overlay())
        bus.subscribe(AskBeforeEachFrame, lambda asked: self._sources.setdefault(asked.source))
        self.controls = Controls(bus)

    @property
    def running(self) -> bool:
        return self._game.outcome == "running" and not self.controls.stop_request

    async def run(self, next_tick: NextTick | None = None, frames: int | None = None) -> None:
        """Play until the game ends, is stopped or reaches `frames`.

        With no `next_tick` to wait for, play at full speed.
        """
        try:
            await self.start()
            while self.running and (frames is None or self._game.frame < frames):
                await self.tick()
                if next_tick and self.running and (self.controls.paused or not self._catching_up):
                    await next_tick()
                elif self.controls.paused or self._game.frame % FRAMES_PER_YIELD == 0:
                    await asyncio.sleep(0)
        except BaseException as error:
            self.finish(error)
            raise
        self.finish()
        await self._bus.drain()

    async def start(self) -> None:
        """Call `begin`, and wait for the async subscribers."""
        self.begin()
        await self._bus.drain()

    async def tick(self) -> None:
        """Call `advance` unless the game is paused, and wait for the async subscribers."""
        if self.controls.start_tick():
            self.advance()
        await self._bus.drain()

    def begin(self) -> None:
        """Publish the game's header. Like `advance`, this needs no event loop."""
        self._started = True
        self._bus.publish(self._game.header())
        self.controls.publish()

    def advance(self) -> list[Event]:
        """Play one frame with the queued commands, and publish what happened."""
        commands = self._next_commands()
        self._bus.frame = self._game.state.frame + 1
        events = self._step(commands)
        for event in events:
            self._bus.publish(event)
        if commands:
            for update in pellets_removed_by(commands):
                self._bus.publish(update)
        self._bus.publish(self._game.picture())
        self._publish_overlay()
        return events

    def wait_for_first_move(self) -> None:
        """Pause after the frames so far, until the first move, so the player can find the keys."""
        bus, frame = self._bus, max(self._game.frame, self._past_frames)

        def on_frame(event: Event) -> None:
            if event.frame == frame:
                bus.publish(Pause())
                stop_watching()  # a rewind may pass this frame again

        def on_move(command: GameCommand) -> None:
            if self.controls.paused:
                bus.publish(TogglePause())
            stop_waiting()

        stop_watching = bus.subscribe(Jumped if self._game.frame else FrameAdvanced, on_frame)
        stop_waiting = bus.subscribe(GameCommand, on_move)  # type: ignore[type-abstract]

    def finish(self, error: BaseException | None = None) -> None:
        """Publish `Stopped`, unless it has been published already."""
        if self._finished:
            return
        self._finished = True
        reason: StopReason
        details = None
        error = error or self._bus.first_failure
        if isinstance(error, KeyboardInterrupt | asyncio.CancelledError):
            reason = "interrupted"
        elif error:
            reason = "error"
            details = text_without_folders("".join(traceback.format_exception(error)))
        elif self._game.outcome != "running":
            reason = "game_over"
        else:
            reason = self.controls.stop_request or "frame_limit"
        self._bus.publish(Stopped(self._game.digest(), reason, details, frame=self._game.frame))
        self._bus.frame = 0

    @property
    def _catching_up(self) -> bool:
        """Whether the next frame belongs to the past."""
        return self._game.frame < self._past_frames

    def _next_commands(self) -> list[GameCommand]:
        if self._catching_up:
            return list(self._past_commands.get(self._game.frame + 1, ()))
        commands = self._queued.copy()
        self._queued.clear()
        if self._sources and self._game.state.phase == "playing":
            for source in self._sources:
                commands += source(partial(self._try_frame, commands))
        return commands

    def _step(self, commands: list[GameCommand]) -> list[Event]:
        frame = self._game.frame + 1
        try:
            return self._play(commands)
        except InputError:  # the game refused the commands, so they are not logged
            commands.clear()
            raise
        finally:
            for command in commands:
                self._publish_applied(command, frame)

    def _try_frame(self, queued: list[GameCommand], more: Sequence[GameCommand]) -> list[Event]:
        try:
            return self._game.fork().step([*queued, *more])
        except InputError:  # the frame itself reports it
            return []

    def _play(self, commands: list[GameCommand]) -> list[Event]:
        return self._game.step(commands)

    def _publish_overlay(self) -> None:
        if self.controls.overlay and not self._catching_up and (overlay := self._game.overlay()):
            self._bus.publish(overlay)

    def _on_command(self, command: GameCommand) -> None:
        if isinstance(command, self._game.commands):
            self._queued.append(command)
        elif not self._bus.is_subscribed_to(type(command)):
            raise self._game.refusal(command)

    def _on_control(self, command: ControlCommand) -> None:
        if self._started and not self._finished:
            self._publish_applied(command, self._game.frame)

    def _publish_applied(self, command: Command, frame: int) -> None:
        self._bus.publish(CommandApplied(command.name, command.arguments(), frame=frame))
