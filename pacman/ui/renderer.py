import pygame

from pacman.bus import EventBus
from pacman.files.preferences import Preferences
from pacman.ui.draw.layout import DEFAULT_SIZE, Size
from pacman.ui.draw.sprite import Sprite, paint, png_of
from pacman.ui.game_view import GameView
from pacman.ui.maze.view import MazeGameView
from pacman.ui.pages.replay_page import ReplayPage

DEFAULT_PREFERENCES = Preferences()


class Renderer(ReplayPage):
    """Draws what a player would see of the events on a bus. It needs no window and no game."""

    def __init__(self, bus: EventBus, view: type[GameView] = MazeGameView) -> None:
        super().__init__(bus, view, escape=None)

    def shown(self) -> list[str]:
        """List what is drawn: each text, and picture names such as "maze" or a ghost's id."""
        return [sprite.name for sprite in self.sprites(DEFAULT_SIZE) if sprite.name]

    def surface(self, size: Size = DEFAULT_SIZE) -> pygame.Surface:
        """Return the pixels, as a window of this size would show them."""
        surface = pygame.Surface(size, 0, 32)
        paint(surface, self.sprites(size))
        return surface

    def png(self, size: Size = DEFAULT_SIZE) -> bytes:
        return png_of(self.surface(size))

    def sprites(
        self, size: Size, progress: float = 1, preferences: Preferences = DEFAULT_PREFERENCES
    ) -> list[Sprite]:
        return super().sprites(size, progress, preferences)
