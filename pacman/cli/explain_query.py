"""The flags of `explain` that narrow its decisions or ask about them, and which go together."""

import argparse
from collections.abc import Iterable, Iterator
from typing import get_args

from pacman.bus.events import GhostMode
from pacman.cli import console
from pacman.core import DIRECTIONS
from pacman.explain.logged_game import Decision
from pacman.explain.selection import Query
from pacman.files import InputError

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
    add("--from", type=int, metavar="N", help="only decisions on this frame or later")
    add("--to", type=int, metavar="N", help="only decisions on this frame or earlier")
    add("--mode", choices=MODES, metavar="MODE", help="only decisions in this mode: %(choices)s")
    why_not = "why the ghost's last decision was not this way: %(choices)s"
    add("--why-not", choices=WAYS, metavar="DIRECTION", help=why_not)
    add("--follow", action="store_true", help="print decisions and deaths as a game logs them")


def query_of(options: argparse.Namespace) -> Query:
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


def with_advice(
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
