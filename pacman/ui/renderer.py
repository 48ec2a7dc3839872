import pygame

from pacman.bus import EventBus, FrameAdvanced, GameStarted, Notice
from pacman.bus.jumps import with_redraws
from pacman.files.preferences import Preferences
from pacman.ui.draw.layout import DEFAULT_SIZE, Size
from pacman.ui.draw.sprite import Sprite, paint, png_of
from pacman.ui.game_view import GameView
from pacman.ui.maze.view import MazeGameView
from pacman.ui.timeline import Timeline
from pacman.ui.widgets.notice import notice, seconds_to_read

DEFAULT_PREFERENCES = Preferences()
FRAME_SECONDS = 0.034  # for a renderer that has missed the start of its game


class Renderer(Timeline):
    """Draws what a player would see of the events on a bus. It needs no window and no game."""

    def __init__(self, bus: EventBus, view: type[GameView] = MazeGameView) -> None:
        super().__init__(view(with_redraws(bus)))
        self._notice, self._notice_seconds = "", 0.0  # how much longer it stays, in game time
        bus.subscribe(Notice, self._on_notice)
        bus.subscribe(FrameAdvanced, self._on_frame)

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
        sprites = super().sprites(size, progress, preferences)
        if self._notice and self._notice_seconds > 0:
            sprites += notice(self._notice, size)
        return sprites

    def _on_notice(self, message: Notice) -> None:
        self._notice, self._notice_seconds = message.text, seconds_to_read(message.text)

    def _on_frame(self, frame: FrameAdvanced) -> None:
        start = self.view.latest.of(GameStarted)
        self._notice_seconds -= start.frame_seconds if start else FRAME_SECONDS
