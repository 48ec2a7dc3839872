"""The real program in a real window, with real keys. These tests wait on the wall clock."""

import json
import os
import shutil
import signal
import struct
import subprocess
import sys
import time

import pygame
import pytest

from pacman.cli import main
from pacman.ui import palette
from tests.support.files import QUICK_WIN, ROOT, config_data, lines_of
from tests.support.pixels import count, find_text

pytestmark = pytest.mark.window


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)
    return result


class Desktop:
    def __init__(self, folder, display):
        self.folder = folder
        self.env = {key: value for key, value in os.environ.items() if not key.startswith("SDL_")}
        self.env |= {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self.program = None

    def start(self, *words):
        command = [sys.executable, "-m", "pacman", *words, "--log", self.folder / "log"]
        self.program = subprocess.Popen(
            command, cwd=ROOT, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )
        search = ("search", "--onlyvisible", "--class", "pacman-bus")
        self.window = wait_for(lambda: self.xdotool(*search).split())[0]
        self.xdotool("windowmove", self.window, "0", "0", "windowfocus", "--sync", self.window)

    def xdotool(self, *words):
        done = subprocess.run(["xdotool", *words], env=self.env, capture_output=True, timeout=30)
        return done.stdout.decode()

    def log(self):
        *whole_lines, _ = (self.folder / "log").read_text().split("\n")
        return [json.loads(line) for line in whole_lines]

    def latest_frame(self):
        return lines_of(self.log(), "frame")[-1]

    def screenshot(self):
        """Xvfb keeps its screen in this file, in the format of xwd."""
        data = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", data[:100])
        size, start = (header[4], header[5]), header[0] + 12 * header[19]
        pixels = bytearray(data[start : start + 4 * size[0] * size[1]])
        pixels[0::4], pixels[2::4] = pixels[2::4], pixels[0::4]
        return pygame.image.frombytes(bytes(pixels), size, "RGBX")

    def shows(self, text, colour):
        return find_text(self.screenshot(), text, colour, cell=8)

    def exit_status(self):
        _, errors = self.program.communicate(timeout=30)
        assert errors == b""
        return self.program.returncode


@pytest.fixture
def desktop(tmp_path):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1000x1200x24"]
    with subprocess.Popen(
        [*command, "-fbdir", tmp_path], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        desktop = Desktop(tmp_path, ":" + server.stdout.readline().decode().strip())
        yield desktop
        if desktop.program and desktop.program.returncode is None:
            desktop.program.kill()
            desktop.program.communicate()
        server.terminate()


def test_real_keys_steer_and_the_log_and_the_screen_agree(desktop, write):
    [level] = config_data()["levels"]
    still_ghosts = [{**level, "ghostSpeed": {"chase": 0, "scatter": 0}}]
    config = write("config.json", json.dumps(config_data(levels=still_ghosts)))
    desktop.start("play", "--config", config, "--map", ROOT / "config/map.txt")
    assert "448x576" in desktop.xdotool("getwindowgeometry", desktop.window)
    wait_for(lambda: find_text(desktop.screenshot(), "READY!", palette.YELLOW))

    # From (13, 26) each key takes him to the next wall.
    for key, wall in [("Left", [9, 26]), ("w", [9, 23]), ("Right", [12, 23])]:
        desktop.xdotool("key", key)
        wait_for(lambda wall=wall: desktop.latest_frame()["pacman"]["pos"] == wall)
    # The three legs have 4, 3 and 3 pellets.
    wait_for(lambda: find_text(desktop.screenshot(), "1000", palette.WHITE))
    assert count(desktop.screenshot(), palette.YELLOW, (12 * 16, 23 * 16, 16, 16))
    assert count(desktop.screenshot(), palette.WALL, (0, 5 * 16, 16, 16))

    desktop.xdotool("windowsize", desktop.window, "896", "1152")
    wait_for(lambda: count(desktop.screenshot(), palette.YELLOW, (12 * 32, 23 * 32, 32, 32)))

    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    log = desktop.log()
    commands = [line.get("direction", line["name"]) for line in lines_of(log, "command")]
    assert commands == ["left", "up", "right", "quit"]
    assert (log[-1]["event"], log[-1]["reason"]) == ("stopped", "quit")


def test_the_arcade_game_needs_no_file_and_an_energizer_turns_the_ghosts_blue(desktop):
    desktop.start("play", "--rules", "arcade", "--seed", "1")
    route = [("Left", [6, 26]), ("Down", [6, 29]), ("Left", [1, 29]), ("Right", None)]
    for key, wall in [*route, ("Up", [3, 26]), ("Left", [1, 26])]:
        desktop.xdotool("key", key)
        wait_for(lambda wall=wall: wall in (None, desktop.latest_frame()["pacman"]["pos"]))
    wait_for(lambda: count(desktop.screenshot(), palette.BLUE_GHOST) > 4 * 200)
    assert count(desktop.screenshot(), palette.RED, (400, 34 * 16, 48, 32))  # the cherry
    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    assert main(["replay", str(desktop.folder / "log"), "--verify"]) == 0


def test_the_end_screen_stays_and_then_the_program_exits(desktop, write):
    write("map.txt", QUICK_WIN)
    desktop.start("play", "--config", write("config.json", json.dumps(config_data())))
    wait_for(lambda: find_text(desktop.screenshot(), "YOU WIN!", palette.GREEN))
    assert desktop.program.poll() is None
    assert desktop.exit_status() == 0
    assert desktop.log()[-1]["reason"] == "game_over"


def test_ctrl_c_leaves_a_complete_log(desktop):
    desktop.start("play")
    desktop.program.send_signal(signal.SIGINT)
    assert desktop.exit_status() == 130
    assert desktop.log()[-1]["reason"] == "interrupted"


def test_losing_focus_pauses_and_the_overlay_steps_frame_by_frame(desktop):
    desktop.start("play")
    desktop.xdotool("key", "F3")
    wait_for(lambda: lines_of(desktop.log(), "command"))
    desktop.xdotool("windowfocus", desktop.xdotool("search", "--maxdepth", "0", "").strip())
    pause = wait_for(lambda: lines_of(desktop.log(), "command")[1:])[0]
    assert pause["name"] == "pause"
    wait_for(lambda: desktop.shows(f"FRAME {pause['frame']}", palette.CYAN))
    desktop.xdotool("windowfocus", "--sync", desktop.window, "key", "period", "period")
    wait_for(lambda: desktop.shows(f"FRAME {pause['frame'] + 2}", palette.CYAN))
    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    assert desktop.log()[-1]["frame"] == pause["frame"] + 2


def test_a_replay_is_dragged_stepped_and_taken_over_into_a_log_that_replays(desktop, ambush_log):
    desktop.start("replay", ambush_log)
    desktop.xdotool("key", "p", "End")
    wait_for(lambda: desktop.shows("FRAME 261/261", palette.WHITE))
    # The track runs from x = 12 to 436, so 224 is half-way.
    drag = ("mousemove", "400", "586", "mousedown", "1", "mousemove", "224", "500", "mouseup", "1")
    desktop.xdotool(*drag)
    wait_for(lambda: desktop.shows("FRAME 131/261", palette.WHITE))
    desktop.xdotool("key", "Left", "Left", "Right")
    wait_for(lambda: desktop.shows("FRAME 130/261", palette.WHITE))

    desktop.xdotool("key", "t")
    wait_for(lambda: desktop.shows("P TO PLAY ON", palette.WHITE))
    assert desktop.latest_frame()["frame"] == 130
    desktop.xdotool("key", "Right")
    wait_for(lambda: lines_of(desktop.log(), "game_over"))
    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    assert lines_of(desktop.log(), "game_over")[0]["outcome"] == "won"
    assert main(["replay", str(desktop.folder / "log"), "--verify"]) == 0
