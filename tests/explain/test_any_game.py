"""The account and the report, on the log of a game that `explain` has never heard of."""

import io
import json
from types import SimpleNamespace

from pacman.explain.account import Account
from pacman.explain.logged_game import LoggedGame
from pacman.explain.report import DecisionReport
from pacman.explain.selection import Query
from pacman.logbook.reader import LogReader

HEADER = {"event": "game_started", "frame": 0, "format": 1, "rules": "usual"}


def log_of(events_by_frame):
    lines = [HEADER]
    for frame in range(1, max(events_by_frame) + 1):
        lines += [{**event, "frame": frame} for event in events_by_frame.get(frame, ())]
        lines.append({"event": "frame", "frame": frame})
    log = LogReader(io.StringIO("".join(json.dumps(line) + "\n" for line in lines)), "log")
    return LoggedGame(log, SimpleNamespace(name="frogger", seed=3))


def account_of(events_by_frame):
    return list(Account(log_of(events_by_frame)).lines())


def decision(ghost):
    return {"event": "ghost_decided", "ghost": ghost}


def test_the_account_lists_the_first_and_last_five_of_a_kind_in_order_and_counts_the_rest():
    events = {frame: [{"event": "hop", "row": frame}] for frame in range(1, 21)}
    events[8].append({"event": "fly_eaten"})
    events[20].append({"event": "game_over", "outcome": "won", "score": 7})
    assert account_of(events) == [
        "frogger by the usual rules, with seed 3.",
        "",
        *(f"frame {frame:>6}  hop: row {frame}" for frame in range(1, 6)),
        "frame      8  fly_eaten",
        "frame     15  By now, 10 more hop lines.",
        *(f"frame {frame:>6}  hop: row {frame}" for frame in range(16, 21)),
        "frame     20  You win! Score 7.",
        "The log breaks off after frame 20.",
    ]


def test_the_account_skips_nothing_of_ten_events_of_a_kind():
    lines = account_of({frame: [{"event": "hop"}] for frame in range(1, 11)})
    assert lines[2:-1] == [f"frame {frame:>6}  hop" for frame in range(1, 11)]


def test_a_damaged_line_is_shown_as_its_fields():
    assert "frame      1  game_over: score 7" in account_of(
        {1: [{"event": "game_over", "score": 7}]}
    )


def test_a_death_selects_the_decisions_of_the_ghost_that_caused_it_and_no_later_ones():
    log = log_of(
        {
            1: [decision("car"), decision("snake")],
            2: [decision("snake"), {"event": "life_lost", "ghost": "snake"}],
            3: [decision("snake")],
        }
    )
    selection = DecisionReport(log, Query(death=1)).select()
    chosen = [(each.line["ghost"], each.frame) for each in selection.decisions]
    assert chosen == [("snake", 1), ("snake", 2)]
