import asyncio
import traceback

from pacman.bus import CommandApplied, Event, EventBus, Stopped
from pacman.bus.events import StopReason
from pacman.bus.view_updates import ControlsChanged
from pacman.commands.command import Command, GameCommand
from pacman.commands.control import ControlCommand
from pacman.files import InputError
from pacman.game import Game
from pacman.runtime.controls import Controls
from pacman.runtime.history import NO_HISTORY, History
from pacman.runtime.pacing import NextTick

FRAMES_PER_BREATH = 100  # when playing flat out, other tasks get a turn this often


class Simulation:
    """The one part that touches the game: commands in from the bus, events out to it."""

    def __init__(self, game: Game, bus: EventBus, past: History = NO_HISTORY) -> None:
        self._game = game
        self._bus = bus
        self._past = past
        self._queued: list[GameCommand] = []
        self._started = self._finished = False
        for kind in game.commands:
            bus.subscribe(kind, self._queued.append)
        bus.subscribe(ControlCommand, self._on_control)  # type: ignore[type-abstract]
        bus.subscribe(ControlsChanged, lambda _: self._publish_overlay())
        self.controls = Controls(bus)

    @property
    def running(self) -> bool:
        return self._game.outcome == "running" and not self.controls.stop_request

    async def run(self, next_tick: NextTick | None = None, frames: int | None = None) -> None:
        """Play to the end, a stop, or `frames`. With no `next_tick` to wait for, flat out."""
        try:
            await self.start()
            while self.running and (frames is None or self._game.frame < frames):
                await self.tick()
                if next_tick and self.running and (self.controls.paused or not self._in_the_past):
                    await next_tick()
                elif self.controls.paused or self._game.frame % FRAMES_PER_BREATH == 0:
                    await asyncio.sleep(0)
        except BaseException as error:
            self.finish(error)
            raise
        self.finish()
        await self._bus.drain()

    async def start(self) -> None:
        self.begin()
        await self._bus.drain()

    async def tick(self) -> None:
        """Play one frame, unless paused. Subscribers have answered it on return."""
        if self.controls.take_turn():
            self.advance()
        await self._bus.drain()

    def begin(self) -> None:
        """This and `advance` are for a caller with no event loop, and so no async handlers."""
        self._started = True
        self._bus.publish(self._game.header())
        self.controls.announce()

    def advance(self) -> list[Event]:
        events = self._step()
        for event in events:
            self._bus.publish(event)
        self._bus.publish(self._game.picture())
        self._publish_overlay()
        return events

    def finish(self, error: BaseException | None = None) -> None:
        """Publish `Stopped`, once."""
        if self._finished:
            return
        self._finished = True
        reason: StopReason
        details = None
        if isinstance(error, KeyboardInterrupt | asyncio.CancelledError):
            reason = "interrupted"
        elif error:
            reason, details = "error", "".join(traceback.format_exception(error))
        elif self._game.outcome != "running":
            reason = "game_over"
        else:
            reason = self.controls.stop_request or "frame_limit"
        self._bus.publish(Stopped(self._game.digest(), reason, details, frame=self._game.frame))

    @property
    def _in_the_past(self) -> bool:
        return self._game.frame < self._past.last_frame

    def _step(self) -> list[Event]:
        frame = self._game.frame + 1
        if frame <= self._past.last_frame:
            commands = list(self._past.commands.get(frame, ()))
        else:
            commands = self._queued.copy()
            self._queued.clear()
        try:
            return self._game.step(commands)
        except InputError:  # refused, so they are no part of the game
            commands.clear()
            raise
        finally:
            for command in commands:
                self._announce(command, frame)

    def _publish_overlay(self) -> None:
        if self.controls.overlay and not self._in_the_past and (cue := self._game.overlay()):
            self._bus.publish(cue)

    def _on_control(self, command: ControlCommand) -> None:
        if self._started and not self._finished:
            self._announce(command, self._game.frame)

    def _announce(self, command: Command, frame: int) -> None:
        self._bus.publish(CommandApplied(command.name, command.arguments(), frame=frame))
