import textwrap
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from types import EllipsisType
from typing import TYPE_CHECKING, Any, TypeVar, overload

from pacman.bus import Event, EventBus, FrameAdvanced, GhostDecided
from pacman.bus.maze_events import GhostPose, PacManPose
from pacman.bus.view_updates import ViewUpdate
from pacman.commands import Start
from pacman.core import Direction, Maze, Tile
from pacman.core.words import counted, place
from pacman.explain.sketch import LEGEND, illustrated, sketch
from pacman.explain.wording import in_mode, sentence, whereabouts
from pacman.game import Game
from pacman.loading.game_list import PACMAN, view_of
from pacman.logbook.lines import line_for, to_json
from pacman.rules.game import MazeGame
from pacman.runtime.simulation import Simulation
from pacman.testing.ending import open_buses, wait_for_subscribers

if TYPE_CHECKING:
    from pacman.ui.renderer import Renderer

FRAME_LIMIT = 10_000
EVENTS_IN_A_FAILURE = 8
REFUSED_IN_A_FAILURE = 5

Kind = TypeVar("Kind", bound=Event)


class Scenario:
    """A game that moves only while a test awaits it. Get one from `scenario`."""

    def __init__(self, game: Game, bus: EventBus, simulation: Simulation) -> None:
        self.bus = bus
        self._game = game
        self._simulation = simulation
        self._messages: list[Event | ViewUpdate] = []
        self._examined = 0  # how many of the messages `until` has looked at
        self._error: Exception | None = None  # what the latest frame raised
        self._screen: Renderer | None = None
        bus.subscribe(Event, self._messages.append)
        bus.subscribe(ViewUpdate, self._messages.append)
        self._ended = False
        open_buses.append(bus)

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
        start = self._examined
        if event := await self._next(kind, where, limit):
            return event
        name, why = kind.__name__, self._why_it_stopped(limit)
        if refused := [event for event in self._messages[start:] if isinstance(event, kind)]:
            came = f"{counted(len(refused), f'{name} event')} came"
            raise self._failure(
                f"no {name} that `where` accepts {why}: {came}, and it refused each",
                "last refused:",
                *_listed(refused[-REFUSED_IN_A_FAILURE:], whole=True),
            )
        notes = ["none came, so `where` was never called"] if where else []
        if earlier := len(self.events(kind)):
            notes.append(f"{earlier} came before this `until`; `events({name})` lists them")
        raise self._failure(f"no {name} {why}", *notes)

    async def expect_decision(
        self,
        ghost: str,
        *,
        chosen: str,
        tile: tuple[int, int] | EllipsisType = ...,
        target: tuple[int, int] | EllipsisType | None = ...,
        mode: str | EllipsisType = ...,
        because: str = "",
        limit: int = FRAME_LIMIT,
    ) -> GhostDecided:
        """Play until the ghost's next decision, and fail the test unless it has these fields.

        The failure draws both decisions, with `because` beside the expected one.
        """
        __tracebackhide__ = True
        game = self._maze_game("expect_decision")
        names = game.setup.ghost_names()
        if ghost not in names:
            raise ValueError(f"there is no ghost {ghost!r}; this game has: {', '.join(names)}")
        fields = {"tile": tile, "mode": mode, "target": target, "chosen": chosen}
        expected = ExpectedDecision.of(ghost, because, **fields)
        actual = await self._next(GhostDecided, lambda turn: turn.ghost == ghost, limit)
        if not actual:
            headline = f"{ghost} made no decision {self._why_it_stopped(limit)}"
            raise self._failure(headline, f"Expected: {because or expected}")
        if expected.differences(actual):
            maze = game.keyframe().maze
            pacman = maze.area.wrap(*map(round, self.pacman.pos))
            if "pacman_tile" in actual.inputs:  # between two tiles, the one that the ghost used
                pacman = actual.input_tile("pacman_tile")
            raise AssertionError("\n".join([*expected.beside(actual, pacman, maze), "", str(self)]))
        return actual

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
        """The maze as it stands, in the layout format's characters; or a small game's frame."""
        if not isinstance(self._game, MazeGame):
            return f"{self._game.name}: {self._game.summary()}\n{brief(self.picture(), whole=True)}"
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

    def picture(self) -> FrameAdvanced:
        """The event that ends the present frame: where everything is."""
        return self._game.picture()

    @property
    def frame(self) -> int:
        return self._game.frame

    @property
    def score(self) -> int:
        return self._game.picture().score

    @property
    def lives(self) -> int:
        return self._maze_game("lives").picture().lives

    @property
    def pacman(self) -> PacManPose:
        return self._maze_game("pacman").picture().pacman

    @property
    def ghosts(self) -> tuple[GhostPose, ...]:
        return self._maze_game("ghosts").picture().ghosts

    @property
    def screen(self) -> "Renderer":
        """What a player would see. pygame is loaded only if a test asks for this."""
        if self._screen is None:
            relay = EventBus.private()
            self._screen = screen(relay, self._game.name)
            for event in self._messages:
                relay.publish(event)

            def forward(event: Event | ViewUpdate) -> Awaitable[None]:
                relay.publish(event)
                return relay.drain()  # so that a view's failure fails the test

            if not self._ended:  # the bus may go on to carry other games
                self.bus.subscribe(Event, forward)
                self.bus.subscribe(ViewUpdate, forward)
        return self._screen

    def _maze_game(self, wanted: str) -> MazeGame:
        if not isinstance(self._game, MazeGame):
            name = self._game.name
            raise AttributeError(f"`{wanted}` is for Pac-Man; for {name}, see `picture()`")
        return self._game

    async def _next(
        self, kind: type[Kind], where: Callable[[Kind], object] | None, limit: int
    ) -> Kind | None:
        await self.bus.drain()
        ticks = 0  # count ticks and not frames, because a paused game must also reach the limit
        while True:
            while self._examined < len(self._messages):
                event = self._messages[self._examined]
                self._examined += 1
                if isinstance(event, kind) and (where is None or where(event)):
                    return event
            if not self._simulation.running or ticks >= limit:
                return None
            await self._tick()
            ticks += 1

    async def _tick(self) -> None:
        self._error = None
        try:
            await self._simulation.tick()
        except Exception as error:  # the test may catch it and play on, so the log stays open
            self._error = error
            raise
        if not self._simulation.running:
            self._simulation.finish()
            await self.bus.drain()

    async def _end(self, error: BaseException | None) -> None:
        self._ended = True
        open_buses.remove(self.bus)
        try:
            await wait_for_subscribers(self.bus, error)  # so that the log has their failure
        finally:
            self._simulation.finish(self._error)
            await wait_for_subscribers(self.bus, error)

    def _why_it_stopped(self, limit: int) -> str:
        if not self._simulation.running:
            return "before the game ended"
        why = f"within {limit} frames"
        if self._simulation.controls.paused:
            return f"{why}; the game is paused"
        if Start in self._game.commands and self._game.state.phase == "ready":
            return f"{why}; play has not begun (send Start, or pass skip_ready=True)"
        return why

    def _failure(self, *lines: str) -> AssertionError:
        last = _listed(self.events()[-EVENTS_IN_A_FAILURE:])
        warnings = (f"warning: {warning}" for warning in self._game.warnings)
        return AssertionError("\n".join([*lines, *warnings, str(self), "last events:", *last]))


def _listed(events: Iterable[Event], whole: bool = False) -> list[str]:
    return [f"  {brief(event, whole)}" for event in events]


def brief(event: Event, whole: bool) -> str:
    if isinstance(event, GhostDecided):
        return sentence(event)
    _, logged = line_for(event)
    details = to_json({k: v for k, v in logged.items() if k != "frame"})
    shown = textwrap.shorten(details, 600 if whole else 100)
    return f"Frame {event.frame}: {type(event).__name__} {shown}"


def screen(bus: EventBus, game: str = PACMAN) -> "Renderer":
    """A game's views, subscribed to `bus`. Publish events, then look at what is drawn."""
    from pacman.ui.renderer import Renderer

    return Renderer(bus, view_of(game))


@dataclass(frozen=True)
class ExpectedDecision:
    ghost: str
    fields: dict[str, Any]  # those of `GhostDecided` that the test names
    because: str

    @classmethod
    def of(cls, ghost: str, because: str, **given: Any) -> "ExpectedDecision":
        """Leave out the fields that are `...`, and check the others."""
        fields = {name: value for name, value in given.items() if value is not ...}
        fields["chosen"] = Direction(fields["chosen"])
        for name in ("tile", "target"):
            if fields.get(name) is not None:
                fields[name] = Tile(*fields[name])
        return cls(ghost, fields, because)

    def __str__(self) -> str:
        fields, words = self.fields, self.ghost
        if fields.get("tile"):
            words += f" at {place(fields['tile'])}"
        if "mode" in fields:
            words += f" {in_mode(fields['mode'])}"
        if "target" in fields:
            target = fields["target"]
            words += f", aiming at {place(target)}," if target else ", with no target,"
        return f"{words} goes {fields['chosen']}."

    def differences(self, actual: GhostDecided) -> list[str]:
        return [
            f"{name} is {_plain(getattr(actual, name))}, and not {_plain(value)}"
            for name, value in self.fields.items()
            if getattr(actual, name) != value
        ]

    def beside(self, actual: GhostDecided, pacman: Tile, maze: Maze) -> Iterator[str]:
        """Draw both decisions. What the test does not name is drawn as it happened."""
        expected = replace(actual, **self.fields)
        if expected.tile != actual.tile and "target" not in self.fields:
            expected = replace(expected, target=None)
        yield f"{self.ghost} decided otherwise: {'; '.join(self.differences(actual))}"
        yield from ("", "Expected:")
        yield from illustrated(self.because or str(self), expected, pacman, maze)
        yield from ("", "Actual:")
        yield from illustrated(sentence(actual), actual, pacman, maze)
        yield from ("", *LEGEND)


def _plain(value: object) -> str:
    return place(value) if isinstance(value, Tile) else str(value)
