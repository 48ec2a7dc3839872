import os
from collections.abc import Callable

import pygame

from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.ui import art
from pacman.ui.keyboard import REPEAT_DELAY_MS, REPEAT_INTERVAL_MS
from pacman.ui.layout import Size
from pacman.ui.sprite import Sprite, paint

TITLE = "pacman-bus"

# Without vertical sync, motion is even only if we draw twice for each refresh of a 60 Hz display.
LEAST_REFRESH_RATE = 120
# The most that a scaled window takes, to leave room for a title bar and a task bar.
DESKTOP_SHARE = 0.92

_HEADLESS_DRIVERS = ("offscreen", "dummy")


def has_display() -> bool:
    """Start SDL's display, and return whether it can show a window.

    SDL falls back to a headless driver. That counts only if SDL_VIDEODRIVER asked for it.
    """
    # Without this variable, SDL's probe for Wayland prints a misleading error.
    unset = "XDG_RUNTIME_DIR" not in os.environ
    os.environ.setdefault("XDG_RUNTIME_DIR", os.devnull)
    try:
        pygame.display.init()
    except pygame.error:
        return False
    finally:
        if unset:
            del os.environ["XDG_RUNTIME_DIR"]
    driver = pygame.display.get_driver()
    return driver not in _HEADLESS_DRIVERS or driver == os.environ.get("SDL_VIDEODRIVER")


def close_display() -> None:
    pygame.display.quit()


class Window:
    """The operating system's window. Call `has_display` first."""

    def __init__(self) -> None:
        self._wanted: tuple[Size, int, bool] | None = None
        self._given_size: Size | None = None

    @property
    def is_open(self) -> bool:
        return self._wanted is not None

    @property
    def size(self) -> Size:
        return pygame.display.get_surface().get_size()

    @property
    def refresh_rate(self) -> int:
        ask_display = getattr(pygame.display, "get_current_refresh_rate", None)  # pygame-ce only
        return max(LEAST_REFRESH_RATE, ask_display() if ask_display and self.is_open else 0)

    def fit(self, natural_size: Callable[[Size], Size], preferences: Preferences) -> None:
        """Open or resize the window.

        A size that the user dragged stays until they change the scale.
        """
        desktop = pygame.display.get_desktop_sizes()[0]
        before = self._wanted
        (width, height), scale = natural_size(desktop), preferences.scale
        self._wanted = (width, height), scale, preferences.full_screen
        if before is None:
            self._set_title_and_icon()
        elif self._wanted == before or (
            self._wanted[1:] == before[1:] and self.size != self._given_size
        ):
            return
        if preferences.full_screen:
            self._given_size = None
            pygame.display.set_mode(desktop, pygame.FULLSCREEN)
        else:
            room = DESKTOP_SHARE * min(desktop[0] / width, desktop[1] / height)
            factor = max(1, min(scale, room))
            self._given_size = round(width * factor), round(height * factor)
            pygame.display.set_mode(self._given_size, pygame.RESIZABLE)
            # On leaving full screen, pygame ignores the first new size.
            if self.size != self._given_size:
                pygame.display.set_mode(self._given_size, pygame.RESIZABLE)
        pygame.key.set_repeat(REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)

    def accept_text(self, wanted: bool) -> None:
        """Turn text input on or off. While it is on, an input method may take WASD."""
        (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def show(self, sprites: list[Sprite]) -> None:
        paint(pygame.display.get_surface(), sprites)
        pygame.display.flip()

    def _set_title_and_icon(self) -> None:
        if pygame.display.get_driver() == "x11":
            # Give X our pixels directly. By default SDL goes through OpenGL, which is slow without
            # a GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(art.pacman(64, Direction.RIGHT))
