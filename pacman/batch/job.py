import operator
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

from pacman.app.ghost_players import GhostBots, ghost_players
from pacman.app.logged_games import game_from_header
from pacman.app.players import Who, player_for
from pacman.app.wiring import wire
from pacman.batch.figures import Figures, Result
from pacman.batch.log_dir import open_seed_log
from pacman.batch.saved_code import SavedMods, SavedModules
from pacman.bots.players import Player
from pacman.bus import EventBus
from pacman.factories.mods import Mods
from pacman.files import InputError
from pacman.files.output_file import WriteError
from pacman.game import Game
from pacman.logbook.lines import as_read_back
from pacman.runtime.signals import interrupt_delayed, raise_if_interrupted

FRAME_LIMIT = 100_000
MOST_PENDING = 2048  # games that are submitted and not yet returned; this bounds the memory
# On Windows, Ctrl-C cannot interrupt a wait for a lock. It is seen when the wait times out.
WAIT_SECONDS = 0.1


class Job(NamedTuple):
    """All that a worker needs to play any seed. It can be pickled."""

    header: Mapping[str, object]
    bot: Who
    mods: Mods | SavedMods | None
    frames: int
    log_dir: Path | None = None
    ghost_bots: GhostBots | None = None
    modules: SavedModules | None = None  # for workers that were not given them as they started

    @classmethod
    def of(
        cls,
        game: Game,
        bot: Who,
        mods: Mods | SavedMods | None,
        frames: int,
        log_dir: Path | None = None,
        ghost_bots: GhostBots | None = None,
    ) -> "Job":
        if operator.index(frames) < 0:
            raise InputError(f"frames is a whole number, 0 or more, and not {frames}")
        player_for(game.name, bot)  # so that a bad name fails here, and once
        ghost_players(game, ghost_bots)  # likewise; `SavedModules` then finds their code
        return cls(as_read_back(game.header()), bot, mods, frames, log_dir, ghost_bots)

    def play(self, seed: int) -> Result:
        raise_if_interrupted()  # a worker is handed more games after it is told to stop
        with self.modules.installed() if self.modules else nullcontext():
            mods = self.mods.load() if isinstance(self.mods, SavedMods) else self.mods
            game = game_from_header({**self.header, "seed": seed}, "the batch", mods)
            players = [player_for(game.name, self.bot), *ghost_players(game, self.ghost_bots)]
        with interrupt_delayed():  # so that the log ends with a whole frame
            return self._play(game, players, seed)

    def _play(self, game: Game, players: list[Player], seed: int) -> Result:
        bus = EventBus.private()
        figures = Figures(game, bus)
        log = open_seed_log(self.log_dir, seed) if self.log_dir else None
        simulation = wire(game, bus, log=log, players=players)
        try:
            simulation.begin()
            bus.raise_failures()
            while simulation.running and game.frame < self.frames:
                raise_if_interrupted()
                simulation.advance()
                bus.raise_failures()
        except BaseException as error:
            simulation.finish(error)
            if isinstance(error, InputError):  # a bot's, a mod's or the log's
                kind = WriteError if isinstance(error, WriteError) else InputError
                raise kind(f"{error} (seed {seed})") from error.__cause__
            raise
        simulation.finish()
        bus.raise_failures()
        return figures.result()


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
        return [future.result() for future in self._done() if not future.exception()]

    def stuck_at(self) -> str:
        """Return the user's file and line at which a worker had to be interrupted, if any."""
        errors = (future.exception() for future in self._done())
        places = (str(error) for error in errors if isinstance(error, KeyboardInterrupt))
        return next(filter(None, places), "")

    def cancel(self) -> None:
        for future in self._pending:
            future.cancel()

    def _done(self) -> list[Future[Result]]:
        return [future for future in self._pending if future.done() and not future.cancelled()]

    def _next(self) -> Result:
        future = self._pending[0]
        while not future.done():
            with suppress(TimeoutError):
                future.result(WAIT_SECONDS)
        result = future.result()
        self._pending.popleft()
        return result
