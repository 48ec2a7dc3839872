import argparse
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from time import sleep
from typing import get_args

from pacman.app.game_log import write_frames
from pacman.bus.events import GhostMode
from pacman.cli import console
from pacman.cli.options import LOG_HELP, add_mods_option, log_path, read_chosen_log
from pacman.core import DIRECTIONS, Direction, shell
from pacman.explain.account import Account, MazeAccount
from pacman.explain.escape import Escape, EscapeSearch, escape_as_json, escape_text
from pacman.explain.logged_game import Decision, LoggedMaze, logged_game
from pacman.explain.report import DecisionReport, LiveReport, MazeReport
from pacman.explain.selection import Query
from pacman.explain.why_not import WhyNotReport, answer_text
from pacman.export.extract import check_output_path
from pacman.files import InputError
from pacman.files.output_file import check_writable, write_atomically
from pacman.loading.game_list import game_info
from pacman.logbook.growing_log import follow_log, may_grow
from pacman.logbook.log_file import LOG
from pacman.logbook.reader import LogReader
from pacman.runtime.logged_games import game_of, recording_of
from pacman.testing.source_code import GENERATED_TEST, in_ascii, source_of_test, text_of_test

MOST_DECISIONS = 10_000
MANY_DECISIONS = 20  # after more than this, say how to get fewer
NO_MATCH = "No decision in this log passes these filters."

MODES = [mode for literal in get_args(GhostMode) for mode in get_args(literal)]
WAYS = [str(way) for way in DIRECTIONS]
_FILTERS = ("from", "to", "mode")
_DOES_NOT_GO_WITH = {
    "test": (*_FILTERS, "png"),
    "why_not": ("last", "png", "test"),
    "follow": ("frame", "death", "last", "png", "test", "why_not"),
    "escape": (*_FILTERS, "ghost", "last", "png", "test", "why_not", "follow"),
}
_NEEDS_ONE_OF = {
    "test": ("death", "frame", "ghost"),
    "output": ("test",),
    "why_not": ("ghost", "death"),
    "escape": ("death",),
    "log": ("escape",),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("recorded", type=log_path, metavar="LOG", help=LOG_HELP)
    add("--ghost", metavar="ID", help="this ghost's decisions only")
    add_point = parser.add_mutually_exclusive_group().add_argument
    add_point("--frame", type=int, metavar="N", help="the decisions that led up to this frame")
    add_point("--death", type=int, metavar="K", help="those of the ghost behind the Kth death")
    add("--last", type=int, metavar="N", help="how many for each ghost (default: 5, or 1 of each)")
    add("--from", type=int, metavar="N", help="only decisions on this frame or later")
    add("--to", type=int, metavar="N", help="only decisions on this frame or earlier")
    add("--mode", choices=MODES, metavar="MODE", help="only decisions in this mode: %(choices)s")
    why_not = "why the ghost's last decision was not this way: %(choices)s"
    add("--why-not", choices=WAYS, metavar="DIRECTION", help=why_not)
    add("--follow", action="store_true", help="print decisions and deaths as a game logs them")
    add("--png", type=Path, metavar="FILE", help="draw that frame, with trails and targets")
    add_format = parser.add_mutually_exclusive_group().add_argument
    add_format("--json", action="store_true", help="print the decisions' lines, each with `text`")
    add_format("--test", action="store_true", help="print a pytest test of those decisions")
    add("--output", type=Path, metavar="FILE", help="with --test: write it there, in UTF-8")
    add("--escape", action="store_true", help="find the last moment to get away from that death")
    add("--log", type=Path, metavar="FILE", help="with --escape: write the escaped game")
    add_mods_option(parser)


def run(options: argparse.Namespace) -> int:
    query = _query_of(options)
    if options.escape:
        return _find_escape(options)
    if options.follow:
        return _follow(options, query)
    with read_chosen_log(options) as log:
        logged = logged_game(log, options.mods)
        if options.test or options.png:
            logged.as_maze("--test and --png are")
        account: Account
        report: DecisionReport
        if isinstance(logged, LoggedMaze):
            account, report = MazeAccount(logged), MazeReport(logged, query)
        else:
            account, report = Account(logged), DecisionReport(logged, query)

        if options.test:
            return _write_test(log, query, options)
        if options.why_not:
            _print_why_not(WhyNotReport(logged, query), options)
        elif query == Query() and not (options.json or options.png):
            _print_account(account, options)
        else:
            _print_report(report, options)
    return console.DONE


def _print_account(account: Account, options: argparse.Namespace) -> None:
    console.say_all(account.lines())
    if suggestions := account.suggestions():
        mods = (options.mods_file or "FILE") if account.game.header().mods else None
        console.say("", "To look closer:")
        for name, flags in suggestions:
            console.say("  " + shell.command(name, options.recorded, *flags, ("--mods", mods)))


def _print_why_not(report: WhyNotReport, options: argparse.Namespace) -> None:
    decision, answer = report.ask(Direction(options.why_not))
    if options.json:
        console.say_json({**report.as_json(decision), "why_not": answer.as_json()})
    else:
        console.say(*answer_text(answer))
    if answer.failure:
        console.warn(answer.failure)


def _print_report(report: DecisionReport, options: argparse.Namespace) -> None:
    decisions: Iterable[Decision]
    if {options.frame, options.death, options.last, options.png} == {None}:
        decisions = _with_advice(report.every_decision(), report.query, options)
        text = report.decisions_text(decisions)
    else:
        selection = report.select()
        decisions, text = selection.decisions, report.selection_text(selection)
        if report.query.has_filters and not decisions:
            console.tell(NO_MATCH)
        if options.png and isinstance(report, MazeReport):
            from pacman.export.png import write_png  # it imports pygame

            write_png(report, selection, options.png)
    if options.json:
        for decision in decisions:
            console.say_json(report.as_json(decision))
    else:
        for paragraph in text:
            console.say(*paragraph)
    if options.png:
        console.tell(f"Wrote {options.png}.")


def _query_of(options: argparse.Namespace) -> Query:
    """Raises InputError for flags that make no sense, alone or together."""
    values = vars(options)
    given = {name for name, value in values.items() if value is not None and value is not False}
    for name, others in _DOES_NOT_GO_WITH.items():
        if name in given and (other := next(filter(given.__contains__, others), None)):
            raise InputError(f"--{name} does not go with --{other}".replace("_", "-"))
    for name, others in _NEEDS_ONE_OF.items():
        if name in given and given.isdisjoint(others):
            raise InputError(f"--{name} goes with --{' or --'.join(others)}".replace("_", "-"))
    if options.last is not None and not 1 <= options.last <= MOST_DECISIONS:
        raise InputError(f"--last takes a number from 1 to {MOST_DECISIONS}")
    first, final = values["from"], values["to"]
    if first is not None and first < 0:
        raise InputError(f"--from takes a frame's number, and not {first}")
    if final is not None and final < 1:
        raise InputError(f"--to takes a frame's number, from 1, and not {final}")
    for name in ("to", "frame"):
        if first is not None and name in given and first > values[name]:
            raise InputError(f"--from {first} is after --{name} {values[name]}")
    return Query(
        options.ghost, options.frame, options.death, options.last, first, final, options.mode
    )


def _with_advice(
    decisions: Iterable[Decision], query: Query, options: argparse.Namespace
) -> Iterator[Decision]:
    """Pass the decisions on. Afterwards, say so if there were none or very many."""
    count = 0
    for decision in decisions:
        count += 1
        yield decision
    if query.has_filters and not count:
        console.tell(NO_MATCH)
    elif count > MANY_DECISIONS and not options.json:
        ghost, mode = "" if query.ghost else "--ghost ID, ", "" if query.mode else "--mode MODE, "
        flags = f"{ghost}{mode}--from N --to N, or --last N"
        console.tell("", f"That was {count} decisions. For fewer, use {flags}.")


def _write_test(log: LogReader, query: Query, options: argparse.Namespace) -> int:
    if options.output:
        check_writable(options.output, GENERATED_TEST)
    recording = recording_of(log, options.mods)
    lines = source_of_test(recording, query, options.mods, options.mods_file, options.output)
    if options.output:
        with write_atomically(options.output, GENERATED_TEST) as file:
            file.write(text_of_test(lines).encode())
        console.tell(f"Wrote {options.output}.")
    else:  # Python reads source as UTF-8, whatever encoding standard output has
        console.say_all(text_of_test(map(in_ascii, lines)).splitlines())
    return console.DONE


def _find_escape(options: argparse.Namespace) -> int:
    if options.log and options.log.suffix == ".gz":
        raise InputError(f"{options.log}: name a plain file, and gzip it afterwards")
    with read_chosen_log(options) as log:
        if not game_info(name := game_of(log).name).has_ghosts:
            raise log.error(f"--escape is for Pac-Man, and this is a log of {name}")
        if options.log:
            check_output_path(options.log, log)
            check_writable(options.log, LOG)
        played = recording_of(log, options.mods).branch()
        if not 1 <= options.death <= len(played.deaths):
            raise log.no_such("death", options.death, len(played.deaths))
    search = EscapeSearch(played, options.death)
    for _ in search.run():
        pass
    if options.log and search.escape:
        with write_atomically(options.log, LOG) as file:
            write_frames(search.escape.played, file, to_the_end=True)
    if options.json:
        console.say_json(escape_as_json(search))
    else:
        console.say_all(escape_text(search))
        if search.escape:
            console.say("", *_how_to_watch(search.escape, options))
    if options.log:
        written = f"Wrote {options.log}."
        console.tell(written if search.escape else f"{options.log} was not written: no escape.")
    return console.DONE


def _how_to_watch(escape: Escape, options: argparse.Namespace) -> list[str]:
    def replay(log: Path, start: shell.Argument) -> str:
        return "  " + shell.command("replay", log, start, ("--mods", options.mods_file))

    if options.log:
        return ["To watch it:", replay(options.log, ("--from", escape.first_frame_shown))]
    death = ("--death", options.death)
    return ["To watch it and try it, press E in:", replay(options.recorded, death)]


def _follow(options: argparse.Namespace, query: Query) -> int:
    path = options.recorded
    opened = nullcontext(follow_log(path, sleep)) if may_grow(path) else read_chosen_log(options)
    with opened as log:
        report = LiveReport(logged_game(log, options.mods), query)
        for text, line in report.entries():
            if not options.json:
                console.say(text)
            elif line:
                console.say_json({**line, "text": text})
            else:
                console.tell(text)
        if report.broke_off:
            console.warn(f"{log.name}: the log has no `stopped` line, and no game is writing it")
    return console.DONE
