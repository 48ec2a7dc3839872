"""`simulate --games N`."""

import argparse
import sys
import threading
from collections.abc import Iterable, Iterator

from tqdm import tqdm

from pacman.batch.figures import Result
from pacman.batch.job import Job
from pacman.batch.log_dir import check_log_dir, log_name
from pacman.batch.summary import Summary
from pacman.batch.workers import play_on_workers, usable_cores
from pacman.cli import console
from pacman.cli.options import GAME_FLAGS, chosen_ghost_bots
from pacman.core import shell
from pacman.core.words import counted
from pacman.files import InputError
from pacman.files.output_file import PNG, check_writable, write_atomically
from pacman.files.problems import shorten
from pacman.game import Game
from pacman.loading.game_list import PACMAN
from pacman.rules.game import MazeGame

MAZES_DRAWN = 6  # in one heatmap


def run_batch(game: Game, options: argparse.Namespace) -> int:
    if options.heatmap:  # so that a bad path fails before the games are played
        if not isinstance(game, MazeGame):
            raise InputError(f"--heatmap draws Pac-Man's maze, and {game.name} has none")
        check_writable(options.heatmap, PNG)
    bot, ghost_bots = options.keys or options.bot, chosen_ghost_bots(options)
    job = Job.of(
        lambda _: game, bot, ghost_bots, options.mods_file, options.frames, options.log_dir
    )
    seeds = range(game.seed, game.seed + options.games)
    if options.log_dir:
        check_log_dir(options.log_dir, seeds)
    summary = Summary()
    # tqdm's default lock starts another process, which a hang-up signal would kill.
    tqdm.set_lock(threading.RLock())
    with tqdm(total=options.games, unit="game", leave=False, disable=None) as progress:

        def on_result(result: Result) -> None:
            summary.add(result)
            progress.update()
            if options.json:
                with progress.external_write_mode():
                    console.say_json(result)

        processes = min(options.jobs or usable_cores(), options.games)
        try:
            play_on_workers(job, seeds, processes, on_result)
        except (InputError, KeyboardInterrupt) as cause:  # still report the games that finished
            progress.close()
            if isinstance(cause, KeyboardInterrupt):
                cause.add_note(f"after {len(summary.scores)} of {counted(options.games, 'game')}")
            _report(game, summary, options)
            raise
    _report(game, summary, options)
    return console.DONE


def _report(game: Game, summary: Summary, options: argparse.Namespace) -> None:
    if summary.scores:
        lines = [*summary.lines(), *_how_to_watch(summary.worst[0]["seed"], options)]
        if not options.json:
            console.say(*lines)
        elif sys.stderr and sys.stderr.isatty():
            console.tell(*lines)
        if options.heatmap and isinstance(game, MazeGame):
            _write_heatmap(game, summary, options)


def _how_to_watch(seed: int, options: argparse.Namespace) -> Iterator[str]:
    mods = [("--mods", options.mods_file)]
    if options.log_dir:
        log = options.log_dir / log_name(seed)
        yield f"The logs are in {options.log_dir}. To watch the worst:"
    else:
        log = log_name(seed)
        flags = [
            *((f"--{flag}", getattr(options, flag)) for flag in GAME_FLAGS if flag != "seed"),
            *mods,
            *(("--ghost", f"{ghost}={mod}") for ghost, mod in options.replaced_ghosts),
            *(("--ghost-bot", f"{ghost}={bot}") for ghost, bot in options.ghost_bots),
            ("--keys" if options.keys else "--bot", options.keys or options.bot),
            ("--seed", seed),
            ("--frames", options.frames),
            ("--log", log),
        ]
        yield "To log the worst, and watch it:"
        yield _command(
            ["simulate"] if options.game == PACMAN else ["simulate", options.game], flags
        )
    yield _command(["replay", log], mods)


def _command(words: list[shell.Argument], flags: Iterable[shell.Argument]) -> str:
    return "  " + shell.command(*words, *flags)


def _write_heatmap(game: MazeGame, summary: Summary, options: argparse.Namespace) -> None:
    from pacman.export.heatmap import Panel, heatmap  # it imports pygame

    setup, games = game.setup, len(summary.scores)
    worst = sorted(summary.deaths.items(), key=lambda maze: -maze[1].tiles.total())[:MAZES_DRAWN]
    panels = []
    for rows, (seed, levels, tiles) in sorted(worst, key=lambda maze: min(maze[1].levels)):
        caption = "LEVEL " + ", ".join(map(str, sorted(levels)))
        if setup.rule_set.generates_maps and rows:
            caption = f"SEED {seed}, {caption}"
        caption = shorten(caption) if rows or len(summary.deaths) > 1 else ""
        panels.append(Panel(setup.board_of(rows or setup.rows).maze, tiles, caption))
    with write_atomically(options.heatmap, PNG) as file:
        file.write(heatmap(panels or [Panel(game.keyframe().maze, {}, "")], games))
    some = f", with the {len(worst)} mazes of {len(summary.deaths)} that had the most deaths"
    console.tell(f"Wrote {options.heatmap}{some if len(worst) < len(summary.deaths) else ''}.")
