"""`simulate --games N`."""

import argparse
import shlex
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import suppress

from tqdm import tqdm

from pacman.app.game_list import PACMAN
from pacman.batch.job import Job, Result
from pacman.batch.run import Run
from pacman.batch.tally import Tally
from pacman.batch.workers import usable_cores, workers
from pacman.cli import console
from pacman.core.words import counted
from pacman.files import InputError
from pacman.files.output_file import PNG, check_writable, write_atomically
from pacman.game import Game
from pacman.rules.game import MazeGame
from pacman.runtime.signals import on_interrupt


def run_batch(game: Game, options: argparse.Namespace) -> int:
    if options.heatmap:  # now, and not after an hour
        if not isinstance(game, MazeGame):
            raise InputError(f"--heatmap draws Pac-Man's maze, and {game.name} has none")
        check_writable(options.heatmap, PNG)
    job = Job.of(game, options.keys or options.bot, options.mods_file, options.frames)
    tally = Tally()
    tqdm.set_lock(threading.RLock())  # its own would start a helper process that a hang-up kills
    with tqdm(total=options.games, unit="game", leave=False, disable=None) as progress:

        def take(result: Result) -> None:
            tally.add(result)
            progress.update()
            if options.json:
                with progress.external_write_mode():
                    console.say_json({k: v for k, v in result.items() if k != "deaths"})

        seeds = range(game.seed, game.seed + options.games)
        try:
            finished = _play(job, seeds, min(options.jobs or usable_cores(), options.games), take)
        except InputError:  # the games before it may have taken an hour
            progress.close()
            _report(game, tally, options)
            raise

    if not finished:
        console.tell(f"Interrupted after {len(tally.scores)} of {counted(options.games, 'game')}.")
    _report(game, tally, options)
    return console.DONE if finished else console.INTERRUPTED


def _report(game: Game, tally: Tally, options: argparse.Namespace) -> None:
    if tally.scores:
        lines = [*tally.lines(), *_how_to_look(tally.worst[0]["seed"], options)]
        if not options.json:
            console.say(*lines)
        elif sys.stderr and sys.stderr.isatty():
            console.tell(*lines)
        if options.heatmap and isinstance(game, MazeGame):
            _draw(game, tally, options)


def _play(job: Job, seeds: range, jobs: int, take: Callable[[Result], None]) -> bool:
    """Returns whether all were played."""
    taking = asked = False

    def interrupt() -> None:
        nonlocal asked
        asked = True
        if not taking:  # or a result would be counted and not printed
            raise KeyboardInterrupt

    with suppress(KeyboardInterrupt), on_interrupt(interrupt), workers(jobs) as pool:
        run = Run(job, seeds, pool)
        try:
            for result in run:
                taking = True
                take(result)
                taking = False
                if asked:
                    raise KeyboardInterrupt
        except KeyboardInterrupt:
            for result in run.finished_early():
                take(result)
            raise
        except BrokenExecutor:
            raise InputError(
                "a worker process died: a bot or a mod may have crashed it, or used up the "
                "memory; try --jobs 1"
            ) from None
        return True
    return False


def _how_to_look(seed: int, options: argparse.Namespace) -> Iterator[str]:
    given = {
        "--config": options.config,
        "--map": options.map,
        "--rules": options.rules,
        "--mods": options.mods_file,
        "--keys" if options.keys else "--bot": options.keys or options.bot,
        "--seed": seed,
    }
    flags = shlex.join(str(w) for pair in given.items() if pair[1] is not None for w in pair)
    flags = flags if options.game == PACMAN else f"{options.game} {flags}"
    log = f"seed-{seed}.jsonl"
    yield "To log the worst, and watch it:"
    yield f"  {console.PROGRAM} simulate {flags} --frames {options.frames} --log {log}"
    yield f"  {console.PROGRAM} replay {log}"


def _draw(game: MazeGame, tally: Tally, options: argparse.Namespace) -> None:
    from pacman.ui.heatmap import heatmap  # only pictures load pygame

    with write_atomically(options.heatmap, PNG) as file:
        file.write(heatmap(game.keyframe().maze, tally.deaths, len(tally.scores)))
    console.tell(f"Wrote {options.heatmap}.")
