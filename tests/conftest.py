import gc
import json
import os
import shutil
import signal
import subprocess
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

import pacman  # noqa: F401 (before any test imports pygame, which would print its banner)
from pacman import load_game
from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import EventBus
from pacman.cli import main
from tests.support.ambush import record_ambush
from tests.support.desk import VirtualDesktop
from tests.support.files import QUICK_WIN, config_data
from tests.support.x_display import XDisplay

pytest_plugins = ["pytester"]

# Fewer full collections, which took a tenth of the run. Hypothesis does not work with `gc.freeze`.
gc.set_threshold(*gc.get_threshold()[:2], 500)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail tests that would be skipped")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, because the tests of real windows and signals mostly wait."""
    return (yield) + 1


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"--no-skips: {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True, scope="session")
def usual_signals():
    """`nohup` and a shell's `&` ignore these, and the programs under test would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or touches the real user's settings, scores, language or loudspeaker."""
    monkeypatch.setenv("PACMAN_BUS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    # On Windows too, wait by `asyncio.sleep`, which some tests replace to save time.
    monkeypatch.setattr("pacman.runtime.pacing.COARSE_TIMERS", False)
    return tmp_path / "home"


@pytest.fixture
def desk(monkeypatch):
    desk = VirtualDesktop(monkeypatch)
    yield desk
    desk.close()


@pytest.fixture
def bus():
    return EventBus.private()


@pytest.fixture
async def ambush_log(tmp_path):
    """The whole log of the game in support/ambush.py."""
    return await record_ambush(tmp_path / "ambush.jsonl")


@pytest.fixture(scope="session")
def samples():
    """Other people's configs and maps, which are not ours to ship."""
    folder = os.environ.get("PACMAN_SAMPLES")
    if not folder or not Path(folder).is_dir():
        pytest.skip("PACMAN_SAMPLES does not name a folder of sample files")
    return Path(folder).resolve()


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a scratch file exactly as given, and returns its path."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Runs the command line in this process."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as ending:
            status = ending.code
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def desktop(tmp_path, home):
    """A real X display, for the real program. Its window opens at scale 1."""
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"scale": 1}')
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1000x1300x24"]
    with subprocess.Popen(
        [*command, "-fbdir", tmp_path], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        desktop = XDisplay(tmp_path, ":" + server.stdout.readline().decode().strip())
        yield desktop
        if desktop.program and desktop.program.returncode is None:
            desktop.program.kill()
            desktop.program.communicate()
        server.terminate()


@pytest.fixture
def quick_win(write):
    """A config whose game is won on frame 103, with 100 points."""
    write("map.txt", QUICK_WIN)
    return write("config.json", json.dumps(config_data()))


@pytest.fixture
def title(desk):
    return desk.start(TitleScreen())


@pytest.fixture
def play(desk):
    """Starts a game as the `play` command does."""

    def start(config=None, rules=None, **details):
        return desk.start(GameScreen(partial(load_game, config, None, rules), **details))

    return start
