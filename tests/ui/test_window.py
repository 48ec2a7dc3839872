"""The window on SDL's unseen driver. test_real_window.py has the real thing."""

import pygame
import pytest

from pacman.bus import ScoreChanged
from pacman.commands import Command, Move, Pause, Quit, Step, TogglePause
from pacman.commands.control import ChangeSpeed, ToggleOverlay
from pacman.ui import palette
from pacman.ui.window import Window, close_display, has_display
from tests.support.pixels import find_text


@pytest.fixture
def window(bus, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    assert has_display()
    window = Window(bus)
    window.refresh(1)
    yield window
    close_display()


def press(key=0, scancode=0):
    return pygame.event.Event(pygame.KEYDOWN, key=key, scancode=scancode)


@pytest.mark.parametrize(
    ("event", "commands"),
    [
        (press(pygame.K_UP), [Move("up")]),
        (press(pygame.K_LEFT), [Move("left")]),
        (press(pygame.K_DOWN), [Move("down")]),
        (press(pygame.K_RIGHT), [Move("right")]),
        (press(pygame.K_z, pygame.KSCAN_W), [Move("up")]),  # on a French keyboard
        (press(pygame.K_a, pygame.KSCAN_A), [Move("left")]),
        (press(pygame.K_s, pygame.KSCAN_S), [Move("down")]),
        (press(pygame.K_d, pygame.KSCAN_D), [Move("right")]),
        (press(pygame.K_ESCAPE), [Quit()]),
        (pygame.event.Event(pygame.QUIT), [Quit()]),
        (press(pygame.K_p), [TogglePause()]),
        (press(pygame.K_PERIOD), [Step()]),
        (press(pygame.K_MINUS), [ChangeSpeed(-1)]),
        (press(pygame.K_F3), [ToggleOverlay()]),
        (pygame.event.Event(pygame.WINDOWFOCUSLOST), [Pause()]),
        (press(pygame.K_x, pygame.KSCAN_X), []),
        (pygame.event.Event(pygame.KEYUP, key=pygame.K_UP), []),
    ],
)
def test_input_becomes_commands(bus, window, event, commands):
    published = []
    bus.subscribe(Command, published.append)
    pygame.event.post(event)
    window.refresh(1)
    assert published == commands


def test_a_held_key_goes_on_stepping_but_not_toggling(bus, window):
    published = []
    bus.subscribe(Command, published.append)
    release = pygame.event.Event(pygame.KEYUP, key=pygame.K_p)
    for event in (
        [press(pygame.K_p)] * 3 + [release, press(pygame.K_p)] + [press(pygame.K_PERIOD)] * 2
    ):
        pygame.event.post(event)
    window.refresh(1)
    assert published == [TogglePause(), TogglePause(), Step(), Step()]


def test_the_window_opens_at_448_by_576_and_can_be_resized(window):
    surface = pygame.display.get_surface()
    assert surface.get_size() == (448, 576)
    assert surface.get_flags() & pygame.RESIZABLE


def test_the_window_is_drawn_again_only_when_something_changed(bus, window, monkeypatch):
    flips = []
    monkeypatch.setattr(pygame.display, "flip", lambda: flips.append(1))
    window.refresh(1)
    assert not flips
    bus.publish(ScoreChanged(score=4200, delta=100))
    window.refresh(1)
    assert flips
    assert find_text(pygame.display.get_surface(), "4200", palette.WHITE)
