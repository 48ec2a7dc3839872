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
# The most that a window with no fixed scale takes. It grows in eighths, so tiles stay even.
COMFORTABLE_SHARE, STEPS = 0.88, 8

_HEADLESS_DRIVERS = ("offscreen", "dummy")


def has_display() -> bool:
    """Start SDL's display, and return whether it can show a window.

    SDL falls back to a headless driver. That counts only if SDL_VIDEODRIVER asked for it.
    """
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's list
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


def _scaled(size: Size, scale: int | None, desktop: Size) -> Size:
    room = min(desktop[0] / size[0], desktop[1] / size[1])
    if scale:
        factor = max(1, min(scale, DESKTOP_SHARE * room))
    else:
        factor = max(1, int(STEPS * COMFORTABLE_SHARE * room) / STEPS)
    return round(size[0] * factor), round(size[1] * factor)


class Window:
    """The operating system's window. Call `has_display` first."""

    def __init__(self) -> None:
        self._preferences: Preferences | None = None
        self._given_size: Size = (0, 0)  # by `fit`
        self._windowed_size: Size = (0, 0)  # the same, unless the user has dragged the window

    @property
    def is_open(self) -> bool:
        return self._preferences is not None

    @property
    def size(self) -> Size:
        return pygame.display.get_surface().get_size()

    @property
    def refresh_rate(self) -> int:
        ask_display = getattr(pygame.display, "get_current_refresh_rate", None)  # pygame-ce only
        return max(LEAST_REFRESH_RATE, ask_display() if ask_display and self.is_open else 0)

    def fit(self, natural_size: Callable[[Size], Size], preferences: Preferences) -> None:
        """Open the window, or follow a change of page or settings.

        Its size lasts through full screen, until the scale is changed. Only a window with a fixed
        scale follows each page's own size, and only until the user drags it.
        """
        desktop, scale = pygame.display.get_desktop_sizes()[0], preferences.scale
        before, self._preferences = self._preferences, preferences
        if before is None:
            self._set_title_and_icon()
        elif not before.full_screen:
            self._windowed_size = self.size
        size_now = self._windowed_size
        if not before or scale != before.scale or (scale and size_now == self._given_size):
            self._windowed_size = self._given_size = _scaled(natural_size(desktop), scale, desktop)
        mode_changes = not before or before.full_screen != preferences.full_screen
        if preferences.full_screen:
            if mode_changes:
                pygame.display.set_mode(desktop, pygame.FULLSCREEN)
        elif mode_changes or self._windowed_size != size_now:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
            # On leaving full screen, pygame ignores the first new size.
            if self.size != self._windowed_size:
                pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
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
