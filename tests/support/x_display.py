"""A real X display, and the real program on it."""

import json
import os
import struct
import subprocess
import sys
import time

import pygame

from pacman.ui.draw import palette
from tests.support.files import ROOT, lines_of
from tests.support.pixels import find_text


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)
    return result


class XDisplay:
    def __init__(self, folder, display):
        self.folder = folder
        self.env = {key: value for key, value in os.environ.items() if not key.startswith("SDL_")}
        self.env |= {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        self.program = None

    def start(self, *words):
        command = [sys.executable, "-m", "pacman", *words]
        command += ["--log", self.folder / "log"] if words else []
        self.program = subprocess.Popen(
            command, cwd=ROOT, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )
        search = ("search", "--onlyvisible", "--class", "pacman-bus")
        self.window = wait_for(lambda: self.xdotool(*search).split())[0]
        self.xdotool("windowmove", self.window, "0", "0", "windowfocus", "--sync", self.window)

    def xdotool(self, *words):
        done = subprocess.run(["xdotool", *words], env=self.env, capture_output=True, timeout=30)
        return done.stdout.decode()

    def set_layout(self, layout):
        subprocess.run(["setxkbmap", layout], env=self.env, check=True, timeout=30)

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

    def shows(self, text, colour, cell=8):
        return find_text(self.screenshot(), text, colour, cell)

    def click(self, x, y, button=1):
        self.xdotool("mousemove", str(x), str(y), "click", str(button))

    def choose(self, text):
        """Click a menu item by its text, in a window of scale 2."""
        x, y = wait_for(lambda: self.shows(text, palette.WHITE, cell=24))
        self.click(x + 12, y + 12)

    def exit_status(self):
        _, errors = self.program.communicate(timeout=30)
        lines = [line for line in errors.splitlines() if not line.startswith(b"Logging to ")]
        assert lines == ([b"Interrupted."] if self.program.returncode == 130 else [])
        return self.program.returncode
