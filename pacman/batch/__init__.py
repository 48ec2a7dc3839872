"""Many games, on as many cores or machines as an executor has."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor

from pacman.app.game_list import PACMAN, game_class
from pacman.batch.job import FRAME_LIMIT, Job, Result
from pacman.batch.run import Run
from pacman.bots import Bot
from pacman.factories.mods import Mods
from pacman.game import FilePath

__all__ = ["play_games"]


def play_games(
    seeds: Iterable[int],
    *,
    game: str = PACMAN,
    bot: str | Callable[[], Bot] = "autopilot",
    config: FilePath | None = None,
    map: FilePath | None = None,
    rules: str | None = None,
    mods: Mods | None = None,
    frames: int = FRAME_LIMIT,
    executor: Executor | None = None,
) -> Iterator[Result]:
    """Each game's result, in the order of `seeds`. With no executor they are played one by one.

    The files are read here, so workers need no copy. Raises InputError for one that cannot be used.
    """
    job = Job.of(game_class(game).load(config, map, rules, mods=mods), bot, mods, frames)
    return _keeping_what_has_finished(Run(job, seeds, executor))


def _keeping_what_has_finished(run: Run) -> Iterator[Result]:
    try:
        yield from run
    except KeyboardInterrupt:
        run.cancel()
        yield from run.finished_early()
        raise
    finally:
        run.cancel()
