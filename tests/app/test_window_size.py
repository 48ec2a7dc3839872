"""The window's size. SDL's headless driver has a desktop of 1024 by 768."""

import pygame
import pytest

from pacman.files.preferences import Preferences
from pacman.ui.window import Window, close_display, has_display

AUTO, FULL_SCREEN = Preferences(), Preferences(full_screen=True)


@pytest.fixture
def fit(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    assert has_display()
    window = Window()

    def size_after(preferences, page=(448, 576)):
        window.fit(lambda _: page, preferences)
        return window.size

    yield size_after
    close_display()


def drag_to(size):
    pygame.display.set_mode(size, pygame.RESIZABLE)


def test_the_first_window_fills_the_desktop_in_eighths_and_stays_between_games(fit):
    assert fit(AUTO) == (504, 648)  # 88% of 768 is 1.17 times 576, so nine eighths
    assert fit(AUTO, page=(800, 600)) == (504, 648)


@pytest.mark.parametrize("scale", [None, 1])
def test_a_dragged_size_outlasts_full_screen_and_other_games(fit, scale):
    fit(Preferences(scale=scale))
    drag_to((700, 500))
    assert fit(Preferences(scale=scale, full_screen=True), page=(800, 600)) == (1024, 768)
    assert fit(Preferences(scale=scale), page=(800, 600)) == (700, 500)


def test_a_fixed_scale_follows_each_game_and_a_new_scale_replaces_a_dragged_size(fit):
    assert fit(Preferences(scale=1)) == (448, 576)
    assert fit(Preferences(scale=1), page=(800, 600)) == (800, 600)
    drag_to((700, 500))
    assert fit(AUTO) == (504, 648)


def test_a_window_that_opened_in_full_screen_leaves_it_at_the_usual_size(fit):
    assert (fit(FULL_SCREEN), fit(AUTO)) == ((1024, 768), (504, 648))
