import operator
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import Any, NamedTuple

from pacman.app.logged_games import game_from_header
from pacman.app.players import Who, player_for
from pacman.app.wiring import wire
from pacman.bus import EventBus, LifeLost
from pacman.factories.mods import Mods, load_mods
from pacman.files import InputError
from pacman.game import Game
from pacman.logbook.lines import as_read_back
from pacman.rules.game import MazeGame

FRAME_LIMIT = 100_000
MOST_PENDING = 2048  # games that are submitted and not yet returned; this bounds the memory

Result = dict[str, Any]  # a line of `simulate --json`, and `deaths`


class Job(NamedTuple):
    """All that a worker needs to play any seed. It can be pickled."""

    header: Mapping[str, object]
    bot: Who
    mods: Mods | Path | None
    frames: int

    @classmethod
    def of(cls, game: Game, bot: Who, mods: Mods | Path | None, frames: int) -> "Job":
        if operator.index(frames) < 0:
            raise InputError(f"frames is a whole number, 0 or more, and not {frames}")
        player_for(game.name, bot)  # so that a bad name fails here, and once
        return cls(as_read_back(game.header()), bot, mods, frames)

    def play(self, seed: int) -> Result:
        mods = load_mods(self.mods) if isinstance(self.mods, Path) else self.mods
        game = game_from_header({**self.header, "seed": seed}, "the batch", mods)
        deaths = []

        def on_death(event: LifeLost) -> None:
            if isinstance(game, MazeGame):
                tile = game.state.pacman.tile(game.level.board.maze)
                where: Result = {"level_no": game.level.number, "tile": tuple(tile)}
                if game.setup.generates_first_map or game.state.rows != game.setup.rows:
                    where["map"] = game.state.rows
                deaths.append({"frame": event.frame, **where, "ghost": event.ghost})

        bus = EventBus.private()
        bus.subscribe(LifeLost, on_death)
        try:
            simulation = wire(game, bus, players=[player_for(game.name, self.bot)])
            simulation.begin()
            bus.raise_failures()
            while simulation.running and game.frame < self.frames:
                simulation.advance()
                bus.raise_failures()
        except InputError as problem:  # a bot's or a mod's
            raise InputError(f"{problem} (seed {seed})") from problem.__cause__
        return {**game.result(), "deaths": deaths}


class Results:
    """Plays the seeds as it is iterated, once, and yields their results in the seeds' order."""

    def __init__(self, job: Job, seeds: Iterable[int], executor: Executor | None) -> None:
        self._job = job
        self._seeds = map(operator.index, seeds)
        self._executor = executor
        self._pending: deque[Future[Result]] = deque()

    def __iter__(self) -> Iterator[Result]:
        if self._executor is None:
            yield from map(self._job.play, self._seeds)
            return
        for seed in self._seeds:
            self._pending.append(self._executor.submit(self._job.play, seed))
            if len(self._pending) >= MOST_PENDING:
                yield self._next()
        while self._pending:
            yield self._next()

    def finished_early(self) -> list[Result]:
        """Return the results that are ready, but are waiting behind an unfinished game."""
        done = [future for future in self._pending if future.done() and not future.cancelled()]
        return [future.result() for future in done if not future.exception()]

    def cancel(self) -> None:
        for future in self._pending:
            future.cancel()

    def _next(self) -> Result:
        result = self._pending[0].result()
        self._pending.popleft()
        return result
