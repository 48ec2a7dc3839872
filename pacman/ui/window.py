import os

import pygame

from pacman.bus import Event, EventBus
from pacman.core import Direction
from pacman.ui import sprites
from pacman.ui.keyboard import command_for
from pacman.ui.layout import opening_size
from pacman.ui.screen import Screen, paint
from pacman.ui.views.piece import Piece

TITLE = "pacman-bus"

# Without vertical sync, drawing twice per refresh of a common display is what keeps motion even.
LEAST_REFRESH_RATE = 120

_UNSEEN_DRIVERS = ("offscreen", "dummy")


def has_display() -> bool:
    """SDL falls back to a driver that shows nothing. That counts only if it was asked for."""
    # Without this variable, SDL's probe for Wayland prints an error that would only mislead.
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
    return driver not in _UNSEEN_DRIVERS or driver == os.environ.get("SDL_VIDEODRIVER")


class Window:
    """Shows a Screen, and publishes the player's keys as commands. Check `has_display` first."""

    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._screen = Screen(bus)
        self._on_display: list[Piece] = []
        bus.subscribe(Event, self._forget_display)

    def close(self) -> None:
        pygame.display.quit()

    @property
    def refresh_rate(self) -> int:
        ask_display = getattr(pygame.display, "get_current_refresh_rate", None)  # pygame-ce only
        return max(LEAST_REFRESH_RATE, ask_display() if ask_display else 0)

    def refresh(self, progress: float) -> None:
        """Pass on the keys pressed, and draw if anything has changed."""
        if pygame.display.get_surface() is None:
            self._open()  # not sooner: its size depends on the maze
        for event in pygame.event.get():
            if command := command_for(event):
                self._bus.publish(command)
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._forget_display()
        surface = pygame.display.get_surface()
        pieces = self._screen.pieces(surface.get_size(), progress)
        if pieces != self._on_display:
            self._on_display = pieces
            paint(surface, pieces)
            pygame.display.flip()

    def _open(self) -> None:
        if pygame.display.get_driver() == "x11":
            # X takes our pixels as they are. SDL's detour through OpenGL is slow without a GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(sprites.pacman(64, Direction.RIGHT))
        size = opening_size(self._screen.area, pygame.display.get_desktop_sizes()[0])
        pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.key.stop_text_input()  # or an input method would swallow WASD

    def _forget_display(self, event: Event | None = None) -> None:
        self._on_display = []
