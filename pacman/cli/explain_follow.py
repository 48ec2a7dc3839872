"""`explain --follow`."""

import argparse
from contextlib import nullcontext
from time import sleep

from pacman.cli import console
from pacman.cli.options import read_chosen_log
from pacman.explain.logged_game import logged_game
from pacman.explain.report import LiveReport
from pacman.explain.selection import Query
from pacman.logbook.growing_log import follow_log, may_grow


def run(options: argparse.Namespace, query: Query) -> int:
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
