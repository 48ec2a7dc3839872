import argparse
from collections.abc import Iterable
from pathlib import Path

from pacman.cli import console, explain_as_test, explain_escape, explain_follow, explain_query
from pacman.cli.log_argument import LOG_HELP, log_path
from pacman.cli.options import add_mods_option, read_chosen_log
from pacman.core import Direction, shell
from pacman.explain.account import Account, MazeAccount
from pacman.explain.logged_game import Decision, LoggedMaze, logged_game
from pacman.explain.report import DecisionReport, MazeReport
from pacman.explain.selection import Query
from pacman.explain.why_not import WhyNotReport, answer_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("recorded", type=log_path, metavar="LOG", help=LOG_HELP)
    add("--ghost", metavar="ID", help="this ghost's decisions only")
    add_point = parser.add_mutually_exclusive_group().add_argument
    add_point("--frame", type=int, metavar="N", help="the decisions that led up to this frame")
    add_point("--death", type=int, metavar="K", help="those of the ghost behind the Kth death")
    add("--last", type=int, metavar="N", help="how many for each ghost (default: 5, or 1 of each)")
    explain_query.add_arguments(parser)
    add("--png", type=Path, metavar="FILE", help="draw that frame, with trails and targets")
    add_format = parser.add_mutually_exclusive_group().add_argument
    add_format("--json", action="store_true", help="print the decisions' lines, each with `text`")
    add_format("--test", action="store_true", help="print a pytest test of those decisions")
    explain_as_test.add_arguments(parser)
    explain_escape.add_arguments(parser)
    add_mods_option(parser)


def run(options: argparse.Namespace) -> int:
    query = explain_query.query_of(options)
    if options.escape:
        return explain_escape.run(options)
    if options.follow:
        return explain_follow.run(options, query)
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
            return explain_as_test.run(log, query, options)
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
        decisions = explain_query.with_advice(report.every_decision(), report.query, options)
        text = report.decisions_text(decisions)
    else:
        selection = report.select()
        decisions, text = selection.decisions, report.selection_text(selection)
        if report.query.has_filters and not decisions:
            console.tell(explain_query.NO_MATCH)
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
