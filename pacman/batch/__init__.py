"""Many games, on as many cores or machines as an executor has."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import replace
from os import PathLike
from pathlib import Path

from pacman.batch.job import FRAME_LIMIT, Job, Results, check_log_dir
from pacman.batch.summary import Result
from pacman.bots.players import AnyBot
from pacman.game import FilePath
from pacman.loading.game_list import PACMAN, GameOptions
from pacman.loading.mods import Mods
from pacman.loading.players import GhostBots

__all__ = ["play_games"]


def play_games(
    seeds: Iterable[int],
    *,
    game: str = PACMAN,
    bot: str | Callable[[], AnyBot] = "autopilot",
    ghost_bots: GhostBots | None = None,
    config: FilePath | None = None,
    map: FilePath | None = None,
    rules: str | None = None,
    mods: Mods | FilePath | None = None,
    lives: int | None = None,
    levels: int | None = None,
    level: int | None = None,
    frames: int = FRAME_LIMIT,
    executor: Executor | None = None,
    log_dir: FilePath | None = None,
) -> Iterator[Result]:
    """Play a game for each seed, and yield the results in order. With no executor, play in turn.

    The files are read here, so workers need no copy. A file that cannot be used raises InputError.
    """
    folder = None if log_dir is None else Path(log_dir).absolute()
    options = GameOptions(
        game=game, config=config, map=map, rules=rules, lives=lives, levels=levels, level=level
    )
    job = Job.of(
        lambda mods: replace(options, mods=mods).load(),
        bot,
        dict(ghost_bots or {}),
        Path(mods) if isinstance(mods, str | PathLike) else mods,
        frames,
        folder,
    )
    if folder:
        check_log_dir(folder)
    return _with_early_results(Results(job.play, seeds, executor))


def _with_early_results(results: Results[Result]) -> Iterator[Result]:
    """Yield the results. After Ctrl-C, also yield those that finished out of order."""
    try:
        yield from results
    except KeyboardInterrupt:
        results.cancel()
        yield from results.finished_early()
        raise
    finally:
        results.cancel()
