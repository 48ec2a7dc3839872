"""Scaled desktops, second displays, file names that are not UTF-8, and a pygame with no mixer."""

import ctypes
import os
import struct
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from pacman.bus import EventBus, GameStarted
from pacman.commands.desktop import ChangeSetting, EditMaze, OpenDialog
from pacman.files.locations import mazes_folder
from pacman.files.preferences import Preferences
from pacman.ui.input.event_queue import take_events
from pacman.ui.render_modes import WindowRenderer
from pacman.ui.window import Window, close_display, has_display
from tests.support.files import QUICK_WIN

DPI = "SDL_WINDOWS_DPI_AWARENESS"
LATIN_1 = b"caf\xe9"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's file names")


@pytest.fixture
def dpi_hints(monkeypatch):
    """What SDL finds in the variable each time that its display starts."""
    seen, start = [], pygame.display.init
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.delenv(DPI, raising=False)
    monkeypatch.setattr(pygame.display, "init", lambda: (seen.append(os.getenv(DPI)), start()))
    yield seen
    close_display()


def test_dpi_awareness_is_asked_for_unless_the_user_has_chosen(dpi_hints, monkeypatch):
    assert has_display()
    assert DPI not in os.environ
    monkeypatch.setenv(DPI, "unaware")
    assert has_display()
    assert (dpi_hints, os.environ[DPI]) == (["permonitorv2", "unaware"], "unaware")


def test_gymnasiums_window_leaves_its_host_programs_dpi_alone(dpi_hints, monkeypatch, bus):
    monkeypatch.setenv("SDL_NO_SIGNAL_HANDLERS", "1")
    renderer = WindowRenderer(0)
    renderer.watch(bus)
    renderer.show()
    assert dpi_hints == [None]


def test_the_window_opens_for_the_display_that_pygame_puts_it_on(dpi_hints, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(3840, 2160), (1024, 768)])
    assert has_display()
    window = Window()
    window.fit(lambda _: (448, 576), Preferences())
    assert window.size == (504, 648)
    window.fit(lambda _: (448, 576), Preferences(full_screen=True))
    assert window.size == (1024, 768)


def test_the_largest_scale_follows_the_window_to_another_display(title, monkeypatch):
    sizes = [(1024, 768), (3840, 2160)]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: sizes)
    title.post(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    EventBus().publish(ChangeSetting("scale", 2))
    title.wait()
    assert pygame.display.get_surface().get_height() == 2 * 576
    sizes.pop()
    EventBus().publish(ChangeSetting("scale", 3))
    title.wait()
    assert pygame.display.get_surface().get_height() == 707  # 92% of 768


def drop(data, kind=pygame.DROPFILE):
    """Queue a drop in SDL itself, as bytes. An event from pygame's `post` is never decoded."""
    maps = Path("/proc/self/maps").read_text().splitlines()
    sdl = ctypes.CDLL(next(line.split()[-1] for line in maps if "libSDL2-2" in line))
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(struct.pack("IIP", kind, 0, sdl.SDL_strdup(data)).ljust(56, b"\0"))


@linux_only
def test_a_drop_that_is_not_utf_8_loses_no_other_event(title, write):
    path = write(os.fsdecode(LATIN_1), "")
    pygame.event.post(pygame.event.Event(pygame.KEYUP, key=pygame.K_a))
    drop(LATIN_1, pygame.DROPTEXT)
    drop(os.fsencode(path))
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    before, dropped, after = take_events()
    assert (before.type, dropped.file, after.type) == (pygame.KEYUP, str(path), pygame.QUIT)


@linux_only
def test_files_whose_names_are_not_utf_8_are_refused_played_listed_and_edited(title, write):
    name = os.fsdecode(LATIN_1)
    drop(os.fsencode(write(f"{name}.json", "{")))
    title.wait_for("OK")
    title.press("escape")
    maze = write(mazes_folder() / f"{name}.txt", QUICK_WIN)
    EventBus().publish(OpenDialog("open"))
    title.wait_for(f"{name}.txt")
    drop(os.fsencode(maze))
    title.wait(1)
    assert title.past(GameStarted)
    EventBus().publish(EditMaze(maze))
    title.wait(1)
    assert title.running


def test_a_pygame_with_no_mixer_plays_silently():
    code = """import sys
sys.modules["pygame.mixer"] = None
import pytest
from pacman import load_game
from pacman.app.screens.game import GameScreen
from tests.support.desk import VirtualDesktop
desk = VirtualDesktop(pytest.MonkeyPatch()).start(GameScreen(lambda seed: load_game()))
desk.press("right")
desk.wait(1)
desk.press("escape")
print(desk.running, desk.warnings)
desk.close()"""
    ran = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=Path(__file__).parents[2]
    )
    assert ran.returncode == 0, ran.stderr
    assert ran.stdout.count("no audio device") == 1
    assert ("False [" in ran.stdout, "RuntimeWarning: use" in ran.stderr) == (True, False)
