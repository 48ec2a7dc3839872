import json
import os
import signal
import subprocess
import sys
from concurrent.futures import Executor, Future
from contextlib import nullcontext

import pytest
from PIL import Image

from pacman.batch import workers
from pacman.export.heatmap import RAMP
from tests.support.files import ROOT, read_log
from tests.support.shell import words_of

BOT = """\
import os, sys
class Left:
    def choose(self, view):
        print("thinking")
        return "left"
class Broken:
    def choose(self, view):
        return 1 / (view.frame - 102) and None
class Lost:
    def choose(self, view):
        return "north"
class Needy:
    def __init__(self, depth): ...
    def choose(self, view): ...
class Quitter:
    def choose(self, view):
        sys.exit(0)
class Crasher:
    def choose(self, view):
        os._exit(1)
class Stuck:
    def choose(self, view):
        while view.random.getstate() == __import__("random").Random(3).getstate():
            pass
class Late:
    def choose(self, view):
        assert view.random.getstate() != __import__("random").Random(3).getstate()
"""


@pytest.fixture
def bots(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    write("crew/own.py", BOT)
    yield
    for name in ("crew", "crew.own"):
        sys.modules.pop(name, None)


def test_a_batch_prints_the_lines_of_its_single_games_for_any_number_of_jobs(cli, tmp_path):
    flags = ("simulate", "--bot", "random", "--frames", 400, "--json")
    singles = "".join(cli(*flags, "--seed", seed, "--no-log").out for seed in (5, 6, 7))
    for jobs in (1, 2):
        assert cli(*flags, "--seed", 5, "--games", 3, "--jobs", jobs) == (0, singles, "")
    assert not (tmp_path / "home/logs").exists()


@pytest.mark.parametrize("player", [("--bot", "random"), ("--keys", "101:up, 150:right")])
def test_the_printed_command_logs_the_worst_game(cli, bots, player):
    out = cli("simulate", "--games", 3, "--jobs", 1, "--rules", "arcade", *player).out.splitlines()
    worst = out[out.index("The worst:") + 1].split()
    seed, score = worst[1].rstrip(":"), int(worst[4])
    assert cli(*words_of(out[-2])[1:]).status == 0
    assert read_log(f"seed-{seed}.jsonl")[-3]["score"] == score
    assert cli(*words_of(out[-1])[1:], "--verify").status == 0


def test_the_heatmap_marks_the_tile_of_the_deaths(cli, write, tmp_path):
    maze, picture = write("map.txt", "%%%%%%\n%G P.%\n%%%%%%"), tmp_path / "new" / "heat.png"
    cli("simulate", "--map", maze, "--bot", "idle", "--games", 1, "--heatmap", picture)
    with Image.open(picture) as image:
        # Tiles are 96 pixels, and the maze is centred: (2, 1) begins at (352, 544).
        row = [image.convert("RGB").getpixel((x + 4, 548)) for x in (256, 352, 448)]
    assert row == [(0, 0, 0), RAMP[-1], (0, 0, 0)]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--games 0", "from 1 to"),
        ("--games 2 --jobs 0", "from 1 to"),
        ("--bot idle --bot random", "--bot is given twice, as 'idle' and 'random'; keep one"),
        ("--bot autopilot --bot=idle", "--bot is given twice"),
        ("--seed 0 --seed 1", "--seed is given twice"),
        ("--games 2 --games 3", "--games is given twice"),
        ("--keys 101:up --keys 102:up", "--keys is given twice"),
        ("--jobs 2", "go with --games"),
        ("--heatmap a.png", "go with --games"),
        ("--games 2 --log a.jsonl", "a batch writes no logs"),
        ("--games 999999 --heatmap crew/own.py", "is not a PNG picture"),
        ("--games 999999 --heatmap crew", "this is a folder"),
        ("--games 999999 --heatmap crew/own.py/a.png", "cannot be written"),
        ("--bot clever", "unknown bot 'clever'; choose from: autopilot, lookahead, random, idle"),
        ("--bot crew.lost:Left", "there is no module 'crew.lost'"),
        ("--bot lost.own:Left", "there is no module 'lost.own'"),
        ("--bot crew.own:Right", "there is no class Right; it has Left, Broken"),
        ("--bot crew.own:Broken", "own.py: line 8: on frame 102, the bot Broken failed: ZeroDiv"),
        ("--bot crew/own.py:Broken", "own.py: line 8: on frame 102, the bot Broken failed"),
        ("--bot crew.own:Lost", "the bot Lost failed: ValueError: choose returns a Direction"),
        ("--bot crew.own:Needy", "making the bot Needy failed: TypeError"),
        ("--bot crew.own:Quitter", "line 17: on frame 100, the bot Quitter failed: SystemExit"),
        ("--bot crew.own:Broken --games 4 --jobs 2 --seed 8", "division by zero (seed 8)"),
        ("--bot crew.own:Crasher --games 2 --jobs 2", "a worker process died"),
    ],
)
def test_a_mistake_is_one_message(cli, bots, flags, words):
    status, out, err = cli("simulate", *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


@pytest.mark.parametrize(
    "words", ["--lang en --lang zh_CN", "explain x --frame 1 --frame 2", "replay x --to 1 --to 2"]
)
def test_no_command_drops_one_of_a_flags_two_values(cli, words):
    assert "is given twice" in cli(*words.split()).err


def test_a_flag_may_be_repeated_with_the_same_value(cli):
    flags = "--frames", 1, "--keys", "1:up"
    assert cli("simulate", *flags, *flags).status == 0


@pytest.mark.parametrize(
    ("code", "words"),
    [("import absent_module", "line 1: importing faulty failed"), ("class :", "faulty.py: line 1")],
)
def test_a_bots_module_that_cannot_be_imported_is_blamed(cli, bots, write, code, words):
    write("faulty.py", code)
    assert words in cli("simulate", "--bot", "faulty:Bot").err


def test_a_failure_in_a_module_that_the_bot_calls_names_both_places(cli, bots, write):
    write("sums.py", "def half():\n    return 1 / 0")
    write("caller.py", "import sums\nclass Bot:\n    choose = lambda self, view: sums.half()")
    err = cli("simulate", "--bot", "caller.py:Bot").err
    assert "caller.py: line 3: " in err
    assert "sums.py, line 2)" in err


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_games_before_a_bots_failure_are_reported_and_drawn(cli, bots, tmp_path, jobs):
    flags = "--bot crew.own:Late --games 5 --frames 101 --heatmap heat.png --jobs"
    status, out, err = cli("simulate", *flags.split(), jobs)
    assert (status, out.splitlines()[0]) == (
        2,
        "Won 0 of 2 games (0.0%); 2 reached the frame limit.",
    )
    assert err.endswith("(seed 3)\n")
    assert (tmp_path / "heat.png").exists()


def test_ctrl_c_keeps_the_games_that_finished_while_an_earlier_one_was_awaited(cli, monkeypatch):
    class Awaited(Future):
        def result(self, timeout=None):
            raise KeyboardInterrupt

    class StuckOnSeed2(Executor):
        def submit(self, play, seed):
            if seed == 2:
                return Awaited()
            (future := Future()).set_result(play(seed))
            return future

    monkeypatch.setattr(workers, "workers", lambda count: nullcontext(StuckOnSeed2()))
    status, out, _ = cli("simulate", "--games", 4, "--frames", 1, "--json", "--jobs", 2)
    assert (status, [json.loads(line)["seed"] for line in out.splitlines()]) == (130, [1, 3, 4])


def test_a_bots_file_is_run_once_for_a_whole_batch(cli, bots, write):
    write("heavy.py", "print('loading')\nclass Bot:\n    choose = lambda self, view: None")
    flags = "--bot heavy.py:Bot --games 3 --jobs 1 --frames 1"
    assert cli("simulate", *flags.split()).err == "loading\n"


def test_what_a_bot_prints_keeps_out_of_the_json(cli, bots):
    status, out, err = cli("simulate", "--bot", "crew.own:Left", "--frames", 101, "--json")
    assert (status, json.loads(out)["frames"], err) == (0, 101, "thinking\n" * 2)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX's process groups")
@pytest.mark.parametrize(("jobs", "name"), [("1", "SIGINT"), ("2", "SIGINT"), ("2", "SIGHUP")])
def test_ctrl_c_keeps_the_finished_games_even_with_a_stuck_bot(bots, tmp_path, jobs, name):
    flags = "--bot crew.own:Stuck --games 3 --frames 101 --json --heatmap heat.png --jobs"
    with subprocess.Popen(
        [sys.executable, "-m", "pacman", "simulate", *flags.split(), jobs],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as batch:
        try:
            seeds = [json.loads(batch.stdout.readline())["seed"] for _ in range(2)]
            os.killpg(batch.pid, getattr(signal, name))
            out, err = batch.communicate(timeout=60)
        finally:
            batch.kill()  # otherwise a failing test would wait for the stuck bot for ever
    assert (batch.returncode, seeds, out) == (130, [1, 2], "")
    assert err.startswith("Wrote heat.png.\nInterrupted after 2 of 3 games")
    assert err.count("\n") == 2
    assert (tmp_path / "heat.png").exists()
