import traceback
from asyncio import CancelledError
from collections.abc import Awaitable, Callable
from dataclasses import asdict

from pacman.bus import CommandApplied, EventBus, Stopped
from pacman.bus.events import StopReason
from pacman.commands import Command, ControlCommand, GameCommand
from pacman.games.game import Game


class Simulation:
    """The one part that touches the game: commands in from the bus, events out to it."""

    def __init__(self, game: Game, bus: EventBus) -> None:
        self._game = game
        self._bus = bus
        self._queued: list[GameCommand] = []
        self._finished = False
        self.stop_request: StopReason | None = None
        bus.subscribe(GameCommand, self._queued.append)  # type: ignore[type-abstract]
        bus.subscribe(ControlCommand, self._obey)  # type: ignore[type-abstract]

    @property
    def running(self) -> bool:
        return self._game.outcome == "running" and not self.stop_request

    def stop(self, reason: StopReason = "quit") -> None:
        """Stop before the next frame. It only sets a flag, so a signal handler may call it."""
        self.stop_request = self.stop_request or reason

    async def run(
        self, next_tick: Callable[[], Awaitable[None]] | None = None, frames: int | None = None
    ) -> None:
        """Play to the end, a stop, or `frames`. With no `next_tick` to wait for, flat out."""
        try:
            await self.start()
            while self.running and (frames is None or self._game.frame < frames):
                await self.tick()
                if next_tick and self.running:
                    await next_tick()
        except BaseException as error:
            self.finish(error)
            raise
        self.finish()
        await self._bus.drain()

    async def start(self) -> None:
        self._bus.publish(self._game.header())
        await self._bus.drain()

    async def tick(self) -> None:
        """Play one frame. Subscribers have answered it, with commands perhaps, on return."""
        commands = self._queued.copy()
        self._queued.clear()
        for command in commands:
            self._announce(command, self._game.frame + 1)
        for event in self._game.step(commands):
            self._bus.publish(event)
        self._bus.publish(self._game.picture())
        await self._bus.drain()

    def finish(self, error: BaseException | None = None) -> None:
        """Publish `Stopped`, once."""
        if self._finished:
            return
        self._finished = True
        reason: StopReason
        details = None
        if isinstance(error, KeyboardInterrupt | CancelledError):
            reason = "interrupted"
        elif error:
            reason, details = "error", "".join(traceback.format_exception(error))
        elif self._game.outcome != "running":
            reason = "game_over"
        else:
            reason = self.stop_request or "frame_limit"
        self._bus.publish(Stopped(self._game.digest(), reason, details, frame=self._game.frame))

    def _obey(self, command: ControlCommand) -> None:
        if not self._finished:
            self._announce(command, self._game.frame)
        command.execute(self)

    def _announce(self, command: Command, frame: int) -> None:
        self._bus.publish(CommandApplied(command.name, asdict(command), frame=frame))
