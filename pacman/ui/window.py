import os

import pygame

from pacman.bus import Event, EventBus
from pacman.bus.cues import Cue
from pacman.commands.replay import Seek
from pacman.core import Direction
from pacman.ui import sprites
from pacman.ui.keyboard import PLAY_KEYS, REPEAT_DELAY_MS, REPEAT_INTERVAL_MS, Keyboard, Keys
from pacman.ui.screen import Screen, paint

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


def close_display() -> None:
    """The display outlives a Window, so that a game can take over a replay's."""
    pygame.display.quit()


class Window:
    """Shows a Screen, and publishes the player's input as commands. Check `has_display` first."""

    def __init__(self, bus: EventBus, keys: Keys = PLAY_KEYS) -> None:
        self._bus = bus
        self._keyboard = Keyboard(keys)
        self._dragging = False
        self._drawn_at: float | None = None  # the progress of the picture on display
        self._screen = Screen(bus)
        bus.subscribe(Event, self._forget_display)
        bus.subscribe(Cue, self._forget_display)

    @property
    def refresh_rate(self) -> int:
        ask_display = getattr(pygame.display, "get_current_refresh_rate", None)  # pygame-ce only
        return max(LEAST_REFRESH_RATE, ask_display() if ask_display else 0)

    def refresh(self, progress: float) -> None:
        """Pass on the keys pressed, and draw if anything has changed."""
        if pygame.display.get_surface() is None:
            self._open()  # not sooner: its size depends on the maze
        for event in pygame.event.get():
            if command := self._keyboard.command_for(event) or self._drag(event):
                self._bus.publish(command)
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._forget_display()
        if progress != self._drawn_at:
            self._drawn_at = progress
            surface = pygame.display.get_surface()
            paint(surface, self._screen.pieces(surface.get_size(), progress))
            pygame.display.flip()

    def _drag(self, event: pygame.event.Event) -> Seek | None:
        timeline, size = self._screen.timeline, pygame.display.get_surface().get_size()
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._dragging = timeline.box(size).collidepoint(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        elif event.type != pygame.MOUSEMOTION:
            return None
        return Seek(timeline.frame_at(event.pos[0], size)) if self._dragging else None

    def _open(self) -> None:
        if pygame.display.get_driver() == "x11":
            # X takes our pixels as they are. SDL's detour through OpenGL is slow without a GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(sprites.pacman(64, Direction.RIGHT))
        size = self._screen.natural_size(pygame.display.get_desktop_sizes()[0])
        pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.key.stop_text_input()  # or an input method would swallow WASD
        pygame.key.set_repeat(REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)

    def _forget_display(self, news: Event | Cue | None = None) -> None:
        self._drawn_at = None
