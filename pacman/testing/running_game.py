import textwrap
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, TypeVar, overload

from pacman.bus import Event, EventBus, FrameAdvanced, GhostDecided
from pacman.bus.maze_events import GhostPose, PacManPose
from pacman.bus.view_updates import ViewUpdate
from pacman.explain.sketch import sketch
from pacman.explain.wording import sentence, whereabouts
from pacman.logbook.lines import line_for, to_json
from pacman.rules.game import MazeGame
from pacman.runtime.simulation import Simulation

if TYPE_CHECKING:
    from pacman.ui.renderer import Renderer

FRAME_LIMIT = 10_000
EVENTS_IN_A_FAILURE = 8

Kind = TypeVar("Kind", bound=Event)


class Scenario:
    """A game that moves only while a test awaits it. Get one from `scenario`."""

    def __init__(self, game: MazeGame, bus: EventBus, simulation: Simulation) -> None:
        self.bus = bus
        self._game = game
        self._simulation = simulation
        self._messages: list[Event | ViewUpdate] = []
        self._examined = 0  # how many of the messages `until` has looked at
        self._screen: Renderer | None = None
        bus.subscribe(Event, self._messages.append)
        bus.subscribe(ViewUpdate, self._messages.append)

    async def advance(self, frames: int = 1) -> None:
        """Play this many frames, or fewer if the game ends. `until` skips their events."""
        await self.bus.drain()
        for _ in range(frames):
            if not self._simulation.running:
                break
            await self._tick()
        self._examined = len(self._messages)

    async def until(
        self,
        kind: type[Kind],
        where: Callable[[Kind], object] | None = None,
        *,
        limit: int = FRAME_LIMIT,
    ) -> Kind:
        """Play to the end of the frame with the next such event, and return the event.

        Fails the test if the game ends first, or after `limit` frames.
        """
        __tracebackhide__ = True
        await self.bus.drain()
        ticks = 0  # count ticks and not frames, because a paused game must also reach the limit
        while True:
            while self._examined < len(self._messages):
                event = self._messages[self._examined]
                self._examined += 1
                if isinstance(event, kind) and (where is None or where(event)):
                    return event
            if not self._simulation.running or ticks >= limit:
                raise AssertionError(self._failure_message(kind, limit))
            await self._tick()
            ticks += 1

    @overload
    def events(self) -> list[Event]: ...

    @overload
    def events(self, kind: type[Kind]) -> list[Kind]: ...

    def events(self, kind: type[Event] | None = None) -> Sequence[Event]:
        """Every such event so far. With no `kind`, every event but `FrameAdvanced`."""
        if kind is None:
            return [event for event in self.events(Event) if not isinstance(event, FrameAdvanced)]
        return [event for event in self._messages if isinstance(event, kind)]

    def __str__(self) -> str:
        """The maze as it stands, in the layout format's characters."""
        level, now = self._game.keyframe(), self._game.picture()
        marks = {tile: "o" if tile in level.special_pellets else "." for tile in level.pellets}
        for mark, pos in [*(("G", ghost.pos) for ghost in now.ghosts), ("P", now.pacman.pos)]:
            marks[level.maze.area.wrap(*map(round, pos))] = mark
        actors = {"Pac-Man": now.pacman} | {ghost.id: ghost for ghost in now.ghosts}
        return "\n".join(
            [
                f"frame {now.frame}, {now.phase}, score {now.score}, lives {now.lives}",
                *(row.rstrip() for row in sketch(level.maze, marks, level.maze.area)),
                *(f"{name} is {whereabouts(actor)}" for name, actor in actors.items()),
            ]
        )

    @property
    def frame(self) -> int:
        return self._game.frame

    @property
    def score(self) -> int:
        return self._game.picture().score

    @property
    def lives(self) -> int:
        return self._game.picture().lives

    @property
    def pacman(self) -> PacManPose:
        return self._game.picture().pacman

    @property
    def ghosts(self) -> tuple[GhostPose, ...]:
        return self._game.picture().ghosts

    @property
    def screen(self) -> "Renderer":
        """What a player would see. pygame is loaded only if a test asks for this."""
        if self._screen is None:
            relay = EventBus.private()
            self._screen = screen(relay)
            for event in self._messages:
                relay.publish(event)

            def forward(event: Event | ViewUpdate) -> Awaitable[None]:
                relay.publish(event)
                return relay.drain()  # so that a view's failure fails the test

            self.bus.subscribe(Event, forward)
            self.bus.subscribe(ViewUpdate, forward)
        return self._screen

    async def _tick(self) -> None:
        await self._simulation.tick()
        if not self._simulation.running:
            self._simulation.finish()
            await self.bus.drain()

    def _failure_message(self, kind: type[Event], limit: int) -> str:
        why = f"within {limit} frames" if self._simulation.running else "before the game ended"
        if self._simulation.running and self._simulation.controls.paused:
            why += "; the game is paused"
        return "\n".join(
            [
                f"no {kind.__name__} {why}",
                str(self),
                "last events:",
                *(f"  {_brief(event)}" for event in self.events()[-EVENTS_IN_A_FAILURE:]),
            ]
        )


def _brief(event: Event) -> str:
    if isinstance(event, GhostDecided):
        return sentence(event)
    _, logged = line_for(event)
    details = to_json({k: v for k, v in logged.items() if k != "frame"})
    return f"Frame {event.frame}: {type(event).__name__} {textwrap.shorten(details, 100)}"


def screen(bus: EventBus) -> "Renderer":
    """The game's views, subscribed to `bus`. Publish events, then look at what is drawn."""
    from pacman.ui.renderer import Renderer

    return Renderer(bus)
