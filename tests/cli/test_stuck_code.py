"""One signal ends a process whose bot or mod never returns."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest

from pacman.runtime import signals
from tests.support.files import ROOT, read_log

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX's signals and process groups")

STUCK = """\
import os, time, pacman
def spin(*_):
    while os.write(2, b"stuck\\n") and any(n < 0 for n in iter(int, 1)): pass
def sleep(*_):
    os.write(2, b"stuck\\n"); time.sleep(9999)
class Spinner:
    choose = spin
class Sleeper:
    choose = sleep
class Stubborn:
    def choose(self, view):
        while True:
            try: sleep()
            except BaseException: pass
mods = pacman.Mods()
mods.ghost("odd", "x", spin)
mods.pellet("trap", "!", 0, effect=spin)
"""


@pytest.fixture
def start(tmp_path, write):
    """Starts the program, and returns once it is stuck."""
    write("own.py", STUCK)

    def kill_group(program):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(program.pid, signal.SIGKILL)

    def start_program(command, times=1):
        program = subprocess.Popen(
            [sys.executable, "-m", "pacman", *command.split()],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT), "SDL_VIDEODRIVER": "dummy"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        programs.enter_context(program)
        programs.callback(kill_group, program)
        for _ in range(times):
            assert "stuck\n" in program.stderr
        return program

    with ExitStack() as programs:
        yield start_program


def ending_of(program):
    _, err = program.communicate(timeout=60)
    return program.returncode, err


@posix
@pytest.mark.parametrize(
    ("command", "name", "line"),
    [
        ("simulate --bot own.py:Spinner", "SIGTERM", 3),
        ("simulate snake --bot own.py:Sleeper", "SIGHUP", 5),
        ("simulate --ghost-bot all=own.py:Sleeper", "SIGINT", 5),
        ("simulate --mods own.py --ghost ghost-1=odd", "SIGTERM", 3),
    ],
)
def test_one_signal_closes_the_log_and_names_the_line(start, tmp_path, command, name, line):
    program = start(f"{command} --log log")
    program.send_signal(getattr(signal, name))
    assert ending_of(program) == (130, f"Interrupted while running own.py, line {line}.\n")
    assert read_log(tmp_path / "log")[-1]["reason"] == "interrupted"


@posix
def test_a_window_with_a_stuck_mod_saves_the_best_score(start, quick_win, write, home, tmp_path):
    write("map.txt", "%%%%%%\n%!.P.%\n%%%%%%\n")
    program = start("play --config config.json --mods own.py --log log")
    program.terminate()
    assert ending_of(program) == (130, "Interrupted while running own.py, line 3.\n")
    assert read_log(tmp_path / "log")[-1]["reason"] == "interrupted"
    assert ['"points": 100' in path.read_text() for path in home.glob("scores/*.json")] == [True]


@posix
@pytest.mark.parametrize(
    ("jobs", "send", "name"),
    [(1, "kill", "SIGTERM"), (2, "kill", "SIGINT"), (2, "killpg", "SIGTERM")],
)
def test_a_batch_closes_each_workers_log(start, tmp_path, jobs, send, name):
    program = start(f"simulate --bot own.py:Sleeper --games 9 --log-dir out --jobs {jobs}", jobs)
    getattr(os, send)(program.pid, getattr(signal, name))
    line = "Interrupted after 0 of 9 games while running own.py, line 5.\n"
    assert ending_of(program) == (130, line)
    reasons = [read_log(log)[-1]["reason"] for log in (tmp_path / "out").iterdir()]
    assert reasons == ["interrupted"] * jobs


@posix
def test_a_batch_names_the_line_of_a_stuck_subscriber(start, write):
    write("spy.py", STUCK + "from pacman.bus import *\nEventBus().subscribe(GameStarted, sleep)")
    program = start("simulate --mods spy.py --games 9 --jobs 2", 2)
    program.terminate()
    line = "Interrupted after 0 of 9 games while running spy.py, line 5.\n"
    assert ending_of(program) == (130, line)


@posix
def test_a_worker_that_will_not_stop_is_killed(start):
    program = start("simulate --bot own.py:Stubborn --games 2 --jobs 2", 2)
    program.terminate()
    status, err = ending_of(program)
    assert (status, err.replace("stuck\n", "")) == (130, "Interrupted after 0 of 2 games.\n")


@pytest.mark.parametrize("stuck", ["time.sleep(9999)", "any(n < 0 for n in iter(int, 1))"])
def test_a_stuck_bot_is_interrupted_on_any_system(cli, write, monkeypatch, stuck):
    monkeypatch.setattr(signals, "GRACE_SECONDS", 0.05)
    monkeypatch.setattr(signals, "GRACES_FOR_OWN_CODE", 10**9)
    bot = write(
        "bot.py",
        "import signal, time\nclass Bot:\n"
        f"    def choose(self, view): signal.raise_signal(signal.SIGTERM); {stuck}",
    )
    result = cli("simulate", "--bot", f"{bot}:Bot", "--no-log")
    assert result == (130, "", f"Interrupted while running {bot}, line 3.\n")
