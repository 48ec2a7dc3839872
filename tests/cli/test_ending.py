"""A signal or a failure gives its status and one line, a closed log, and no stray file."""

import asyncio
import errno
import io
import json
import os
import signal
import sys
import threading
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from pathlib import Path

import pytest

import pacman
from pacman.batch import job, play_games
from pacman.bus import EventBus, FrameAdvanced
from pacman.cli import console
from pacman.commands import Quit
from pacman.core import printing
from pacman.runtime import signals
from pacman.ui.gui import Gui
from tests.support.files import read_log

NAMES = [name for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
NUMBERS = [getattr(signal, name) for name in NAMES]

WRITERS = [
    "replay ambush.jsonl --gif out/a.gif --to 2",
    "replay ambush.jsonl --html out/a.html",
    "replay ambush.jsonl --extract out/a.jsonl.gz",
    "explain ambush.jsonl --death 1 --png out/a.png",
    "explain ambush.jsonl --death 1 --test --output out/test_a.py",
    "explain ambush.jsonl --death 1 --escape --log out/a.jsonl",
    "simulate --games 1 --frames 1 --heatmap out/a.png",
]
PRINTERS = [
    "check map.txt",
    "explain ambush.jsonl",
    "explain ambush.jsonl --follow",
    "explain ambush.jsonl --death 1 --json",
    "diff ambush.jsonl ambush.jsonl",
    "replay ambush.jsonl --verify",
    "simulate --frames 1 --no-log",
    "simulate --games 2 --jobs 1 --frames 1 --json",
    "play quickhit --terminal --bot autopilot --no-log",
]


@pytest.fixture(autouse=True)
def surroundings(tmp_path, monkeypatch):
    """A user's program, with handlers of its own, which must be put back and never called."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(EventBus, "_instance", None)
    monkeypatch.setattr(signals, "GRACE_SECONDS", 3600)  # however slow the machine, none is stuck
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    sleep, calls = asyncio.sleep, []
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(0))
    monkeypatch.setattr(Gui, "_draw", lambda *_: None)

    def own(number, frame):
        calls.append(number)

    before = {number: signal.signal(number, own) for number in NUMBERS}
    yield
    after = [signal.signal(number, handler) for number, handler in before.items()]
    assert (calls, after) == ([], [own] * len(NUMBERS))


def send_twice(number=signal.SIGTERM):
    try:
        signal.raise_signal(number)
    finally:
        signal.raise_signal(number)


def on_frame(number, action):
    EventBus().subscribe(FrameAdvanced, lambda frame: frame.frame == number and action() and None)


def best_scores(home):
    tables = [json.loads(path.read_text()) for path in home.glob("scores/*.json")]
    return [score["points"] for table in tables for score in table["scores"]]


def disk_is_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("command", WRITERS)
def test_a_signal_leaves_no_half_written_file(cli, ambush_log, monkeypatch, command):
    monkeypatch.setattr(os, "fsync", lambda _: send_twice())
    status, _, err = cli(*command.split())
    assert (status, err.count("\n"), err[:11]) == (130, 1, "Interrupted")
    assert list(Path("out").iterdir()) == []


@pytest.mark.parametrize("command", WRITERS)
def test_a_full_disk_is_status_70(cli, ambush_log, monkeypatch, command):
    monkeypatch.setattr(os, "fsync", disk_is_full)
    status, _, err = cli(*command.split())
    assert (status, err.count("\n"), list(Path("out").iterdir())) == (70, 1, [])
    assert err.endswith(": cannot be written: No space left on device\n")


def test_a_full_disk_under_a_batchs_logs_is_status_70(cli, monkeypatch):
    class Full(io.StringIO):
        write = disk_is_full

    monkeypatch.setattr(job, "open_log", lambda path: Full())
    assert cli("simulate", "--games", 1, "--log-dir", "out").status == 70


@pytest.mark.parametrize("number", NUMBERS, ids=NAMES)
@pytest.mark.parametrize("command", PRINTERS)
def test_each_signal_ends_each_command(cli, ambush_log, quick_win, monkeypatch, command, number):
    monkeypatch.setattr(console, "say", lambda *_: send_twice(number))
    status, _, err = cli(*command.split())
    assert (status, err.count("\n"), err[:11]) == (130, 1, "Interrupted")


@pytest.mark.parametrize("command", ["", "edit new.txt", "replay ambush.jsonl"])
def test_a_signal_closes_any_window(cli, ambush_log, monkeypatch, command):
    monkeypatch.setattr(Gui, "refresh", lambda *_: send_twice())
    assert cli(*command.split()) == (130, "", "Interrupted.\n")


@pytest.mark.parametrize(
    ("ending", "status", "reason"),
    [
        *((lambda number=number: send_twice(number), 130, "interrupted") for number in NUMBERS),
        (lambda: 1 / 0, 70, "error"),
    ],
    ids=[*NAMES, "a failure"],
)
def test_an_unfinished_best_score_is_saved(cli, quick_win, write, home, ending, status, reason):
    write("map.txt", "%%%%%\n%.P.%\n%%%%%\n")  # he eats the left pellet, and stops at the wall
    on_frame(110, ending)
    assert cli("play", "--config", quick_win, "--log", "log").status == status
    assert (best_scores(home), read_log("log")[-1]["reason"]) == ([100], reason)


def test_an_interrupted_batchs_log_ends_with_a_whole_frame(cli, write):
    write(
        "mods.py",
        "import signal, pacman\nmods = pacman.Mods()\n"
        "mods.pellet('bell', '!', 1, effect=lambda _: signal.raise_signal(signal.SIGTERM))",
    )
    write("map.txt", "%%%%%\n%!P.%\n%%%%%\n")
    flags = "--map map.txt --mods mods.py --bot idle --games 1 --log-dir out"
    assert cli("simulate", *flags.split()) == (130, "", "Interrupted after 0 of 1 game.\n")
    *_, frame, last = read_log("out/seed-1.jsonl")
    assert (frame["event"], frame["frame"], last["reason"]) == (
        "frame",
        last["frame"],
        "interrupted",
    )


@pytest.mark.parametrize("number", NUMBERS, ids=NAMES)
def test_a_signal_that_is_ignored_stays_ignored(cli, number):
    on_frame(1, lambda: signal.raise_signal(number))
    before = signal.signal(number, signal.SIG_IGN)
    status = cli("simulate", "--frames", 3, "--no-log").status
    assert (status, signal.signal(number, before)) == (0, signal.SIG_IGN)


def test_play_raises_keyboard_interrupt_for_a_signal_while_it_loads(monkeypatch):
    monkeypatch.setattr(printing, "warn", lambda *_: send_twice())
    with pytest.raises(KeyboardInterrupt):
        pacman.play(seed=1)


def test_main_and_play_work_off_the_main_thread(cli, quick_win):
    with ThreadPoolExecutor(1) as thread:
        for flags in (["--no-log"], ["--games", 1]):
            assert thread.submit(cli, "simulate", "--config", quick_win, *flags).result()[0] == 0
        on_frame(2, lambda: EventBus().publish(Quit()))
        thread.submit(pacman.play, config=quick_win, log="log").result()
    assert read_log("log")[-1]["reason"] == "quit"


def test_no_thread_outlives_an_interrupted_command(cli):
    on_frame(1, send_twice)
    assert cli("simulate", "--no-log").status == 130
    assert "stuck code" not in [thread.name for thread in threading.enumerate()]


FAILING = """\
import asyncio, pacman
def fail(*_):
    raise {}
class Bot:
    choose = fail
class Unmade(Bot):
    __init__ = fail
mods = pacman.Mods()
mods.ghost("odd", "x", fail)
"""


@pytest.mark.parametrize("error", ["asyncio.CancelledError", "GeneratorExit", "SystemExit"])
@pytest.mark.parametrize(
    "command",
    [
        "simulate --bot own.py:Bot",
        "simulate --bot own.py:Unmade",
        "simulate snake --bot own.py:Bot",
        "simulate --ghost-bot all=own.py:Bot",
        "simulate --mods own.py --ghost ghost-1=odd",
        "simulate --games 1 --bot own.py:Bot",
        "simulate --bot at_once.py:Bot",
        "check --mods at_once.py own.py",
    ],
)
def test_any_exception_of_a_users_code_is_status_2(cli, write, command, error):
    write("own.py", FAILING.format(error))
    write("at_once.py", FAILING.format(error) + "fail()")
    status, _, err = cli(*command.split())
    assert (status, err.count("\n")) == (2, 1)
    assert ".py: line 3: " in err
    assert f"failed: {error.removeprefix('asyncio.')}" in err


def test_any_other_exception_is_status_70(cli):
    def fail():
        raise asyncio.CancelledError

    on_frame(1, fail)
    status, _, err = cli("simulate", "--no-log")
    assert (status, err.count("\n")) == (70, 1)


@pytest.mark.parametrize(
    ("platform", "number", "status"),
    [("linux", errno.EPIPE, 0), ("win32", errno.EINVAL, 0), ("linux", errno.EINVAL, 70)],
)
@pytest.mark.parametrize("command", ["--help", "check map.txt"])
def test_a_closed_pipe_is_no_failure(cli, quick_win, command, platform, number, status):
    class Closed(io.StringIO):
        def flush(self):
            patch.setattr(sys, "platform", platform)
            raise OSError(number, os.strerror(number))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", Closed())
        result = cli(*command.split())
    assert (result.status, bool(result.err)) == (status, bool(status))


def test_a_batch_never_waits_without_a_timeout_which_windows_could_not_interrupt():
    class Slow(Future):
        def result(self, timeout=None):
            if self.done():
                return super().result()
            assert 0 < timeout < 1
            self.set_result({"seed": 1})
            raise TimeoutError

    class Pool(Executor):
        def submit(self, play, seed):
            return Slow()

    assert list(play_games([1], executor=Pool())) == [{"seed": 1}]
