import os
import sys
import threading
from collections.abc import Callable

import pygame

from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.ui.draw import art
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite, paint
from pacman.ui.input.keyboard import REPEAT_DELAY_MS, REPEAT_INTERVAL_MS

TITLE = "pacman-bus"

# Without vertical sync, motion is even only if we draw twice for each refresh of a 60 Hz display.
LEAST_REFRESH_RATE = 120
# The most that a scaled window takes, to leave room for a title bar and a task bar.
DESKTOP_SHARE = 0.92
# The most that a window with no fixed scale takes. It grows in eighths, so tiles stay even.
COMFORTABLE_SHARE, STEPS = 0.88, 8

WHOLE_DISPLAY = (0, 0)  # to `set_mode`, the size of the display that the window is on

_HEADLESS_DRIVERS = ("offscreen", "dummy")


def require_main_thread() -> None:
    """macOS aborts a process that uses a window on any other thread."""
    if sys.platform == "darwin" and threading.current_thread() is not threading.main_thread():
        raise RuntimeError(
            "on macOS, only the main thread can use a window; "
            "show the game from the main thread, and move your other work to a thread"
        )


def has_display(*, dpi_aware: bool = True) -> bool:
    """Start SDL's display, and return whether it can show a window.

    SDL falls back to a headless driver. That counts only if SDL_VIDEODRIVER asked for it.
    Unless `dpi_aware`, Windows stretches the window on a scaled desktop, which blurs it. Windows
    keeps that choice for the whole process.
    """
    require_main_thread()
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's list
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "pacman-bus"  # or task bars call it "__main__.py"
    # Without this variable, SDL's probe for Wayland prints a misleading error.
    wanted = {"XDG_RUNTIME_DIR": os.devnull}
    if dpi_aware:
        wanted["SDL_WINDOWS_DPI_AWARENESS"] = "permonitorv2"
    added = {name: value for name, value in wanted.items() if name not in os.environ}
    os.environ.update(added)
    try:
        pygame.display.init()
    except pygame.error:
        return False
    finally:
        for name in added:  # so that child processes do not inherit them
            del os.environ[name]
    driver = pygame.display.get_driver()
    return driver not in _HEADLESS_DRIVERS or driver == os.environ.get("SDL_VIDEODRIVER")


def close_display() -> None:
    pygame.display.quit()


def _opening_display() -> int:
    """Return the number of the display where pygame opens a window, or of one of the same size.

    pygame takes the display that has the pointer, and tells only by the size of a full window.
    """
    sizes = pygame.display.get_desktop_sizes()
    if len(set(sizes)) == 1 or pygame.display.get_surface():
        return 0
    size = pygame.display.set_mode(WHOLE_DISPLAY, pygame.HIDDEN | pygame.NOFRAME).get_size()
    close_display()  # or the real window would keep this one's place, in the display's corner
    has_display(dpi_aware=False)  # the first call has made that choice
    return sizes.index(size) if size in sizes else 0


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
        self.display = 0  # the number of the display that the window is on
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
        before, self._preferences = self._preferences, preferences
        if before is None:
            self._prepare()
        elif not before.full_screen:
            self._windowed_size = self.size
        desktop, scale, size_now = self._desktop_size(), preferences.scale, self._windowed_size
        if not before or scale != before.scale or (scale and size_now == self._given_size):
            self._windowed_size = self._given_size = _scaled(natural_size(desktop), scale, desktop)
        mode_changes = not before or before.full_screen != preferences.full_screen
        if preferences.full_screen:
            if mode_changes:
                pygame.display.set_mode(WHOLE_DISPLAY, pygame.FULLSCREEN)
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

    def _desktop_size(self) -> Size:
        sizes = pygame.display.get_desktop_sizes()
        return sizes[self.display if self.display < len(sizes) else 0]  # it may have been unplugged

    def _prepare(self) -> None:
        if pygame.display.get_driver() == "x11":
            # Give X our pixels directly. By default SDL goes through OpenGL, which is slow without
            # a GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            # By default SDL asks the desktop to stop compositing, which affects every window.
            os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
        self.display = _opening_display()
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(art.pacman(64, Direction.RIGHT))
