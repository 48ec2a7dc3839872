"""Several bots in one batch."""

import json
import time

import pytest

from pacman.batch.ranking import Entry, ranking
from pacman.batch.summary import Summary

CLASS = """\
import os, threading, time
class Right:
    def choose(self, view): return "right"
class Broken:
    def choose(self, view): return 1 / 0
class Stuck:
    def choose(self, view):
        while True: pass
class Stubborn:
    def choose(self, view):
        while True:
            try: time.sleep(99)
            except BaseException: pass
class Lingerer(Right):
    def __init__(self): threading.Thread(target=time.sleep, args=[99]).start()
class Crasher:
    def choose(self, view): os._exit(3)
"""


@pytest.fixture
def rank(cli, write, tmp_path, monkeypatch):
    """In 130 frames, holding left scores 100, and holding right 200."""
    monkeypatch.chdir(tmp_path)
    write("own.py", CLASS)
    write("map.txt", "%%%%%%%%\n%. P ..%\n%%%%%%%%")

    def run(bots, *flags):
        named = [word for bot in bots.split() for word in ("--bot", bot)]
        game = "--map map.txt --frames 130 --games 2 --jobs 1"
        return cli("simulate", *game.split(), *named, *flags)

    return run


def test_a_bot_that_fails_or_never_returns_gets_a_row_and_the_rest_go_on(rank):
    failures = {
        "own.py:Broken": "own.py: line 5: on frame 100, the bot Broken failed: ZeroDivisionError",
        "own.py:Stuck": "own.py, line 8: the bot did not return within 1 s (seed 1)",
        "own.py:Stubborn": "a worker process died",
        "own.py:Crasher": "a worker process died",
        "lost.py:Bot": "lost.py: no such file",
    }
    status, out, _ = rank(f"idle {' '.join(failures)} own.py:Right", "--timeout", 1)
    _, first, second, *failed, _ = out.splitlines()
    assert status == 0
    assert first.split()[:5] == ["own.py:Right", "0", "of", "2", "200"]
    assert second.split() == ["idle", "0", "of", "2", "100"]
    for row, (bot, cause) in zip(failed, failures.items(), strict=True):
        assert row.split()[:2] == [bot, "failed:"]
        assert cause in row


def test_a_thread_that_a_bot_leaves_running_does_not_hold_up_the_rest(rank):
    start = time.monotonic()
    _, first, second, _ = rank("own.py:Lingerer idle").out.splitlines()
    assert (first.split()[:2], second.split()[:2]) == (["own.py:Lingerer", "0"], ["idle", "0"])
    assert time.monotonic() - start < 90


def test_each_bot_has_its_lines_and_its_logs_of_the_same_seeds(rank, tmp_path):
    out = rank("idle own.py:Broken own.py:Right", "--json", "--log-dir", "logs").out
    lines = [json.loads(line) for line in out.splitlines()]
    assert [(line["bot"], line["seed"], line.get("score"), "error" in line) for line in lines] == [
        ("idle", 1, 100, False),
        ("idle", 2, 100, False),
        ("own.py:Broken", 1, None, True),
        ("own.py:Right", 1, 200, False),
        ("own.py:Right", 2, 200, False),
    ]
    assert len(list(tmp_path.glob("logs/*/seed-2.jsonl"))) >= 2


def test_a_bot_that_is_named_twice_plays_twice(rank):
    lines = map(json.loads, rank("idle idle", "--json").out.splitlines())
    assert [(line["bot"], line["seed"]) for line in lines] == [("idle", 1), ("idle", 2)] * 2


@pytest.mark.parametrize(
    ("bots", "flags", "message"),
    [("idle random", "--heatmap a.png", "one --bot"), ("idle", "--timeout 5", "than one --bot")],
)
def test_flags_that_do_not_go_together(rank, bots, flags, message):
    status, _, err = rank(bots, *flags.split())
    assert (status, message in err) == (2, True)


def test_a_lead_is_judged_seed_by_seed():
    def entry(bot, extra):
        summary = Summary()
        summary.scores = [1000 * seed + extra(seed) for seed in range(20)]
        return Entry(bot, summary)

    steady, level = entry("steady", lambda seed: 10), entry("level", lambda seed: 0)
    _, first, second, _ = ranking([level, entry("uneven", lambda s: s % 2 * 98 - 50), steady])
    assert (first.split()[0], second.split()[0]) == ("steady", "level")
    assert ("may be noise" in first, "may be noise" in second) == (False, True)
