"""Gymnasium's render modes: pixels and a window, for a caller that has its own loop."""

import os
import time
import warnings
from weakref import WeakSet

import pygame

from pacman.bus import EventBus
from pacman.core import DIRECTIONS, Area
from pacman.files.preferences import Preferences
from pacman.ui.draw.layout import opening_size
from pacman.ui.draw.sprite import paint
from pacman.ui.input.event_queue import take_events
from pacman.ui.renderer import DEFAULT_PREFERENCES, Renderer
from pacman.ui.window import Window, close_display, has_display, require_main_thread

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
        self.hidden = False
        self._due = 0.0

    def watch(self, bus: EventBus) -> None:
        self._renderer = Renderer(bus)

    def show_in_time(self) -> None:
        """Show the frame one frame's time after the last. Do not catch up if the caller is late."""
        if self in _WINDOW.users:
            time.sleep(max(0, self._due - time.perf_counter()))
        now = time.perf_counter()
        on_time = now - self._due < self._frame_seconds
        self._due = (self._due if on_time else now) + self._frame_seconds
        self.show()

    def show(self) -> None:
        if not self.hidden:
            _WINDOW.show(self, self._renderer)

    def close(self) -> None:
        _WINDOW.leave(self)


class SharedWindow:
    """pygame's one window, which environments share with each other and with other libraries.

    The last environment to leave closes it, unless another library has opened or resized it.
    """

    def __init__(self) -> None:
        self.users: WeakSet[WindowRenderer] = WeakSet()
        self._own_mode: object = None  # as we last saw it; None if the window is not ours
        self._found_started = False  # whether another library had started SDL's display

    def show(self, user: WindowRenderer, renderer: Renderer) -> None:
        require_main_thread()
        if not (pygame.display.get_surface() or self._open(renderer)):
            user.hidden = True
            warnings.warn(NO_DISPLAY, stacklevel=1)
            return
        self.users.add(user)
        if self._close_was_clicked():
            for each in list(self.users):
                each.hidden = True
                self.leave(each)
        else:
            surface = pygame.display.get_surface()
            paint(surface, renderer.sprites(surface.get_size()))
            pygame.display.flip()

    def leave(self, user: WindowRenderer) -> None:
        if user in self.users:
            self.users.remove(user)
            if not self.users and self._is_ours():
                self._close()

    def _is_ours(self) -> bool:
        return self._own_mode is not None and self._own_mode == _display_mode()

    def _close_was_clicked(self) -> bool:
        if not self._is_ours():
            self._own_mode = None
            return bool(pygame.event.peek(pygame.QUIT))  # the events stay for the window's owner
        events = take_events()
        self._own_mode = _display_mode()  # the user may have dragged the window's edge
        return any(event.type == pygame.QUIT for event in events)

    def _open(self, renderer: Renderer) -> bool:
        # Otherwise SDL turns SIGTERM into a QUIT event, and the process does not end.
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
        self._found_started = pygame.display.get_init()
        if not has_display(dpi_aware=False):  # that would shrink the caller's own windows too
            self._close()
            return False
        Window().fit(renderer.natural_size, Preferences(scale=1))
        self._own_mode = _display_mode()
        return True

    def _close(self) -> None:
        self._own_mode = None
        close_display()  # pygame has no other way to close a window
        if self._found_started:
            pygame.display.init()


def _display_mode() -> object:
    """What changes when anyone calls `set_mode`, which reuses the window and its surface."""
    surface = pygame.display.get_surface()
    return surface and (surface, surface.get_size(), surface.get_flags())


_WINDOW = SharedWindow()
