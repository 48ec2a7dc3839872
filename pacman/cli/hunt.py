import argparse
from pathlib import Path

from pacman.batch.workers import play_on_workers
from pacman.cli import console
from pacman.cli.options import (
    GAME_FLAGS,
    MOST_GAMES,
    add_choice_of_game,
    add_jobs_option,
    chosen_mods,
    count,
)
from pacman.core.words import counted
from pacman.files.output_file import check_writable, write_atomically
from pacman.loading.game_list import GameOptions
from pacman.loading.mods import replaced_ghosts
from pacman.testing.case import Case
from pacman.testing.hunting import Found, Hunt
from pacman.testing.source_code import GENERATED_TEST, source_of_hunt, text_of_test


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_choice_of_game(parser)
    add = parser.add_argument
    add("--check", metavar="FILE.py:NAME", help="a function of (event, view) that fails by assert")
    games = "give up after N games (default: %(default)s)"
    add("--games", type=count(1, MOST_GAMES), default=500, metavar="N", help=games)
    add("--seed", type=int, default=1, metavar="N", help="the first game's (default: 1)")
    add_jobs_option(parser.add_argument)
    add("--output", type=Path, metavar="FILE", help="write the shrunk case as a pytest test")
    add("--json", action="store_true", help="print the result as one object")


def run(options: argparse.Namespace) -> int:
    if options.output:
        check_writable(options.output, GENERATED_TEST)
    chosen = GameOptions(**{flag: getattr(options, flag) for flag in GAME_FLAGS if flag != "seed"})
    hunt = Hunt(chosen, options.mods_file, replaced_ghosts(chosen_mods(options)), options.check)
    console.warn(*hunt.warnings)
    if not (options.mods_file or options.check):
        console.warn("there is no code of yours to try; name it with --mods or --check")
    results: list[Found | None] = []
    try:
        _search(hunt, options, results)
        if found := next(filter(None, results), None):
            _shrink(hunt, found)
    except KeyboardInterrupt as cause:
        cause.add_note(
            "with the smallest case so far"
            if hunt.found
            else f"after {counted(len(results), 'game')}"
        )
        _report(hunt.found or next(filter(None, results), None), len(results), options)
        raise
    _report(hunt.found, len(results), options)
    return console.DIFFERENT if hunt.found else console.DONE


def _search(hunt: Hunt, options: argparse.Namespace, results: list[Found | None]) -> None:
    """Results come in the seeds' order, so the first fault is the same on any number of cores."""
    with console.progress(total=options.games, unit="game") as progress:

        def on_result(found: Found | None) -> bool:
            results.append(found)
            progress.update()
            return found is not None

        seeds = range(options.seed, options.seed + options.games)
        play_on_workers(hunt.play, seeds, options.jobs, on_result)


def _shrink(hunt: Hunt, found: Found) -> None:
    console.tell(f"Seed {found.seed} has a fault. Shrinking it; Ctrl-C gives the smallest so far.")
    with console.progress(unit=" tries") as progress:

        def on_try(case: Case) -> None:
            size = f"{len(case.rows[0])} by {len(case.rows)} tiles, {counted(case.frames, 'frame')}"
            progress.set_description_str(size, refresh=False)
            progress.update()

        hunt.shrink(found, on_try)


def _report(found: Found | None, games: int, options: argparse.Namespace) -> None:
    if options.json:
        console.say_json({"games": games, "found": found and found.as_json()})
    else:
        console.say(*found.lines() if found else [f"No fault in {counted(games, 'game')}."])
    if found and options.output:
        files = options.mods_file, options.check, options.output
        with write_atomically(options.output, GENERATED_TEST) as file:
            file.write(text_of_test(source_of_hunt(found.case, found.fault, *files)).encode())
        console.tell(f"Wrote {options.output}.")
