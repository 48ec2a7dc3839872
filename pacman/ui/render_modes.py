"""Gymnasium's render modes: pixels and a window, for a caller that has its own loop."""

import os
import time
import warnings

import pygame

from pacman.bus import EventBus
from pacman.core import DIRECTIONS, Area
from pacman.files.preferences import Preferences
from pacman.ui.event_queue import take_events
from pacman.ui.layout import opening_size
from pacman.ui.renderer import DEFAULT_PREFERENCES, Renderer
from pacman.ui.sprite import paint
from pacman.ui.window import Window, close_display, has_display

LARGEST = (1600, 1600)
STEADY = Preferences(flashing=False)
PLAY_KEYS = {
    **dict(
        zip((pygame.K_UP, pygame.K_LEFT, pygame.K_DOWN, pygame.K_RIGHT), DIRECTIONS, strict=True)
    ),
    **dict(zip(map(ord, "wasd"), DIRECTIONS, strict=True)),
}
NO_DISPLAY = (
    "render_mode='human' found no display, so the game plays unseen and at full speed; "
    "use render_mode='rgb_array' for pictures, or log the episode and replay it elsewhere"
)


class ArrayRenderer:
    """Draws frames of a fixed size. For an agent they are half size, and nothing blinks."""

    def __init__(self, area: Area, *, for_an_agent: bool) -> None:
        width, height = (side // (1 + for_an_agent) for side in opening_size(area, LARGEST))
        self.shape = (height, width, 3)
        self._preferences = STEADY if for_an_agent else DEFAULT_PREFERENCES
        self._surface = pygame.Surface((width, height), 0, 32)

    def watch(self, bus: EventBus) -> None:
        self._renderer = Renderer(bus)

    def pixels(self) -> bytes:
        """Return each pixel's red, green and blue, row by row."""
        size = self._surface.get_size()
        paint(self._surface, self._renderer.sprites(size, preferences=self._preferences))
        return pygame.image.tobytes(self._surface, "RGB")


class WindowRenderer:
    """A window that opens on first use. Once the user closes it, there is no drawing or waiting."""

    def __init__(self, frame_seconds: float) -> None:
        self._frame_seconds = frame_seconds
        self._window: Window | None = None
        self._hidden = False
        self._due = 0.0

    def watch(self, bus: EventBus) -> None:
        self._renderer = Renderer(bus)

    def show_in_time(self) -> None:
        """Show the frame one frame's time after the last. Do not catch up if the caller is late."""
        if self._window:
            time.sleep(max(0, self._due - time.perf_counter()))
        now = time.perf_counter()
        on_time = now - self._due < self._frame_seconds
        self._due = (self._due if on_time else now) + self._frame_seconds
        self.show()

    def show(self) -> None:
        if self._hidden:
            return
        # A process has only one window, and another WindowRenderer may have closed it.
        if not (self._window and pygame.display.get_surface()):
            self._open()
        if not self._window:
            return
        if any(event.type == pygame.QUIT for event in take_events()):
            self.close()
            self._hidden = True
        else:
            self._window.show(self._renderer.sprites(self._window.size))

    def close(self) -> None:
        if self._window:
            self._window = None
            close_display()

    def _open(self) -> None:
        # Otherwise SDL turns SIGTERM into a QUIT event, and the process does not end.
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
        if has_display(dpi_aware=False):  # that would shrink the caller's own windows too
            self._window = Window()
            self._window.fit(self._renderer.natural_size, Preferences(scale=1))
        else:
            close_display()
            self._window, self._hidden = None, True
            warnings.warn(NO_DISPLAY, stacklevel=1)
