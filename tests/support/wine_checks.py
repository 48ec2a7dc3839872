"""The wheel, installed for Windows' Python, used from Linux. Only `.ci/windows` runs these."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest

from pacman.rules.sets import NAMES
from pacman.ui.draw import palette
from pacman.ui.window import TITLE
from tests.support.files import config_data, lines_of, read_log
from tests.support.pixels import count
from tests.support.x_display import wait_for

SECONDS = 120

pytestmark = pytest.mark.timeout(3 * SECONDS)


class Wine:
    def restart(self, **variables):
        """End every Windows program. Wine keeps the display that it starts with."""
        self.env = {name: value for name, value in os.environ.items() if name != "PACMAN_BUS_HOME"}
        self.env |= variables
        # Wine's own programs start here, or they would inherit a test's pipes and keep them open.
        commands = "wineserver --kill; wineserver --wait; wineserver --persistent; wine cmd /c exit"
        streams = {"stdin": DEVNULL, "stdout": DEVNULL, "stderr": DEVNULL}
        subprocess.run(commands, shell=True, env=self.env, timeout=SECONDS, **streams)

    def start(self, *words):
        command = ["wine", os.environ["WINDOWS_PYTHON"], *map(str, words)]
        streams = {"stdin": DEVNULL, "stdout": PIPE, "stderr": PIPE, "encoding": "cp1252"}
        return subprocess.Popen(command, env=self.env, **streams)


@pytest.fixture(scope="module")
def wine():
    wine = Wine()
    wine.restart()
    return wine


@pytest.fixture(autouse=True)
def away_from_the_checkout(tmp_path, monkeypatch):
    """So that Windows' Python imports the wheel."""
    monkeypatch.chdir(tmp_path)


def output_of(program, status=0):
    out, err = program.communicate(timeout=SECONDS)
    assert program.returncode == status, out + err
    return out + err


@pytest.fixture
def windows(wine):
    return lambda *words, status=0: output_of(wine.start("-m", "pacman", *words), status)


@pytest.fixture
def users_folder():
    """%LOCALAPPDATA%\\pacman-bus, with only the settings of a window at scale 1."""
    [local] = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local")
    shutil.rmtree(folder := local / "pacman-bus", ignore_errors=True)
    folder.mkdir()
    (folder / "settings.json").write_text('{"scale": 1}')
    return folder


@pytest.fixture
def play(desktop, wine, users_folder):
    def open_window(*words):
        wine.restart(DISPLAY=desktop.env["DISPLAY"])
        game = wine.start("-m", "pacman", "play", *words)
        search = "search", "--onlyvisible", "--name", TITLE
        window = wait_for(lambda: desktop.xdotool(*search).split(), SECONDS)[0]
        desktop.xdotool("windowmove", window, "0", "0", "windowfocus", "--sync", window)
        return game

    yield open_window
    wine.restart()  # before its display goes


def press_until_logged(desktop, key, folder, logs):
    """Wine may show a window before it gives it the keyboard."""

    def press():
        desktop.xdotool("key", key, "sleep", "0.2")
        return any(b'"event":"command"' in log.read_bytes() for log in folder.glob(logs))

    wait_for(press, SECONDS)


@pytest.mark.parametrize("rules", NAMES)
def test_each_system_writes_the_same_log_and_windows_verifies_it(cli, windows, tmp_path, rules):
    game = "simulate", "--rules", rules, "--frames", 1500, "--json", "--log"
    ours = json.loads(cli(*game, tmp_path / "linux.jsonl").out)
    assert json.loads(windows(*game, "windows 日志.jsonl"))["digest"] == ours["digest"]
    assert (tmp_path / "windows 日志.jsonl").read_bytes() == (tmp_path / "linux.jsonl").read_bytes()
    assert "the final digest" in windows("replay", "linux.jsonl", "--verify")


@pytest.mark.parametrize("game", ["snake", "eatbean", "quickhit", "ufo"])
def test_a_small_game_has_the_same_digest(cli, windows, game):
    words = "simulate", game, "--frames", 600, "--json", "--no-log"
    assert json.loads(windows(*words))["digest"] == json.loads(cli(*words).out)["digest"]


def test_a_real_key_steers_and_the_log_is_locked_but_can_be_read(
    play, desktop, wine, windows, cli, tmp_path
):
    game = play("--rules", "arcade", "--seed", 1, "--log", "log")
    press_until_logged(desktop, "Right", tmp_path, "log")
    follower = wine.start("-m", "pacman", "explain", "log", "--follow")
    wait_for(lambda: desktop.latest_frame()["pacman"]["pos"] == [21, 26], SECONDS)  # at a wall
    wait_for(lambda: count(desktop.screenshot(), palette.WALL), SECONDS)
    desktop.xdotool("key", "p")
    wait_for(lambda: desktop.shows("PAUSED", palette.CYAN, cell=16), SECONDS)

    assert "this log is in use" in windows("simulate", "--log", "log", status=2)
    assert "arcade" in windows("explain", "log")
    assert follower.poll() is None
    desktop.xdotool("key", "Escape")
    output_of(game)
    output_of(follower)
    assert lines_of(read_log(tmp_path / "log"), "command")[0]["direction"] == "right"
    assert "the final digest" in cli("replay", "log", "--verify").out


def test_a_setting_a_score_and_a_log_go_to_the_users_folder(
    play, desktop, windows, write, users_folder
):
    write("map.txt", "%%%%\n%P.%\n%%%%\n")
    game = play("--config", write("config.json", json.dumps(config_data())).name)
    press_until_logged(desktop, "Up", users_folder, "Logs/*.jsonl")
    desktop.xdotool("key", "m", "Right")
    assert "You win!" in output_of(game)

    assert json.loads((users_folder / "settings.json").read_text())["muted"] is True
    [table] = users_folder.glob("scores/course-*.json")
    [score] = json.loads(table.read_text())["scores"]
    assert score["points"] == 100
    assert "the final digest" in windows("replay", "last", "--verify")
