"""A batch: the game to play, a log for each seed, and the results in order."""

import asyncio
import operator
import re
from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path
from typing import Generic, NamedTuple, NoReturn, TypeVar

from pacman.app.wiring import OpenLog, wire
from pacman.batch.summary import Figures, Result
from pacman.batch.timeout import frame_timeout
from pacman.bots.calls import only_bots_on
from pacman.bots.players import Player
from pacman.bus import EventBus
from pacman.files import InputError
from pacman.files.output_file import WriteError, cannot_write, check_writable
from pacman.files.user_code import failure_of
from pacman.files.user_modules import UserCode
from pacman.game import Game
from pacman.loading.mods import Mods
from pacman.loading.mods_file import load_mods, subscribing_file
from pacman.loading.players import GhostBots, Who, players_of
from pacman.logbook.lines import as_read_back
from pacman.logbook.log_file import LOG, check_log_replaceable, open_log
from pacman.runtime.logged_games import game_from_header
from pacman.runtime.signals import interrupt_delayed, on_interrupt, raise_if_interrupted
from pacman.runtime.simulation import Simulation

FRAME_LIMIT = 100_000
MOST_PENDING = 2048  # games that are submitted and not yet returned; this bounds the memory
# On Windows, Ctrl-C cannot interrupt a wait for a lock. It is seen when the wait times out.
WAIT_SECONDS = 0.1

Played = TypeVar("Played")  # what playing a seed gives


class Job(NamedTuple):
    """All that a worker needs to play any seed. It can be pickled."""

    header: Mapping[str, object]
    bot: Who
    ghost_bots: GhostBots | None
    mods: Mods | None  # None for those of the file
    mods_file: Path | None
    code: UserCode
    has_subscribers: bool
    frames: int
    log_dir: Path | None
    timeout: int | None = None  # seconds for a frame; only for a worker, which it may end

    @classmethod
    def of(
        cls,
        load_game: Callable[[Mods | None], Game],
        bot: Who,
        ghost_bots: GhostBots | None,
        mods: Mods | Path | None,
        frames: int,
        log_dir: Path | None,
    ) -> "Job":
        """Read the user's files, so that a mistake fails here, and a later edit changes nothing."""
        if operator.index(frames) < 0:
            raise InputError(f"frames is a whole number, 0 or more, and not {frames}")
        given, file = (None, mods) if isinstance(mods, Path) else (mods, subscribing_file(mods))
        code, bus = UserCode(), EventBus.private()
        with code.in_use(), bus._as_singleton():
            game = load_game(_mods_of(given, file))
            players_of(game, bot, ghost_bots)
        code.save()
        header = as_read_back(game.header())
        return cls(header, bot, ghost_bots, given, file, code, bus.has_subscribers, frames, log_dir)

    def play(self, seed: int) -> Result:
        raise_if_interrupted()  # a worker is handed more games after it is told to stop
        # A module subscribes as it is imported, so it must then be imported for each game's bus.
        code = self.code.copy() if self.has_subscribers else self.code
        bus = EventBus.private()
        with bus._as_singleton(), frame_timeout(self.timeout, bus, seed):
            with code.in_use():
                mods = _mods_of(self.mods, self.mods_file)
                game = game_from_header({**self.header, "seed": seed}, "the batch", mods)
                players = players_of(game, self.bot, self.ghost_bots)
            with interrupt_delayed():  # so that the log ends with a whole frame
                return self._play(game, players, bus, seed)

    def _play(self, game: Game, players: list[Player], bus: EventBus, seed: int) -> Result:
        figures = Figures(game, bus)
        log = open_seed_log(self.log_dir, seed) if self.log_dir else None
        simulation = wire(game, bus, log=log, players=players)
        try:
            if self.has_subscribers:
                _run_in_a_loop(simulation, self.frames)
            else:
                with only_bots_on(bus):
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
            if self.has_subscribers:  # name the user's line here, since a worker sends no traceback
                raise failure_of(f"on seed {seed}, a subscriber", error, None) from error
            raise
        simulation.finish()
        bus.raise_failures()
        return figures.result()


def _mods_of(given: Mods | None, file: Path | None) -> Mods | None:
    """Run the file afresh, so that no game sees what a mod kept from another."""
    loaded = load_mods(file) if file else None
    return given or loaded


def _run_in_a_loop(simulation: Simulation, frames: int) -> None:
    """Play as `simulate` does, because a user's subscriber may be async."""

    def run() -> None:
        asyncio.run(simulation.run(frames=frames))

    loop = None
    with suppress(RuntimeError):
        loop = asyncio.get_running_loop()
    if loop:  # as in a notebook; a thread can run only one loop
        with ThreadPoolExecutor(1) as thread:
            thread.submit(copy_context().run, run).result()
    else:
        with on_interrupt(lambda: simulation.controls.stop("interrupted")):
            run()


class Results(Generic[Played]):
    """Plays the seeds as it is iterated, once, and yields their results in the seeds' order."""

    def __init__(
        self, play: Callable[[int], Played], seeds: Iterable[int], executor: Executor | None
    ) -> None:
        self._play = play
        self._seeds = map(operator.index, seeds)
        self._executor = executor
        self._pending: deque[Future[Played]] = deque()

    def __iter__(self) -> Iterator[Played]:
        if self._executor is None:
            yield from map(self._play, self._seeds)
            return
        for seed in self._seeds:
            self._pending.append(self._executor.submit(self._play, seed))
            if len(self._pending) >= MOST_PENDING:
                yield self._next()
        while self._pending:
            yield self._next()

    def finished_early(self) -> list[Played]:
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

    def _done(self) -> list[Future[Played]]:
        return [future for future in self._pending if future.done() and not future.cancelled()]

    def _next(self) -> Played:
        future = self._pending[0]
        while not future.done():
            with suppress(TimeoutError):
                future.result(WAIT_SECONDS)
        result = future.result()
        self._pending.popleft()
        return result


def log_name(seed: int) -> str:
    return f"seed-{seed}.jsonl"


def check_log_dir(folder: Path, seeds: Container[int] = ()) -> None:
    """Make the folder. Raise now if a seed's log could not be written, and not midway."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: this is a file; name a folder for the logs")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error, "made") from None
    for path in sorted(folder.glob("seed-*.jsonl")):
        if (seed := re.fullmatch(r"seed-(0|-?[1-9][0-9]*)", path.stem)) and int(seed[1]) in seeds:
            check_writable(path, LOG)
            check_log_replaceable(path)


def open_seed_log(folder: Path, seed: int) -> OpenLog:
    """A log that cannot be written ends the batch, since the logs were asked for."""
    path = folder / log_name(seed)

    def fail(failure: Exception) -> NoReturn:
        if isinstance(failure, OSError):
            raise cannot_write(path, failure) from None
        raise InputError(f"{path}: cannot be written: {failure!r}") from None

    try:
        return OpenLog(open_log(path), fail)
    except OSError as failure:
        fail(failure)
