import io

import pygame

from pacman.bus import EventBus
from pacman.files.preferences import Preferences
from pacman.ui.game_view import GameView
from pacman.ui.layout import DEFAULT_SIZE, Size
from pacman.ui.maze.view import MazeGameView
from pacman.ui.piece import Piece, paint
from pacman.ui.timeline_view import SHARE, TimelineView

USUAL = Preferences()


class Screen:
    """What the player sees of the events on a bus. It needs no window and no game."""

    def __init__(self, bus: EventBus, view: type[GameView] = MazeGameView) -> None:
        self.view = view(bus)
        self.timeline = TimelineView(bus, with_overlay=view.has_overlay)

    def shown(self) -> list[str]:
        """What is drawn: each text, and for a picture a name such as "maze" or a ghost's id."""
        return [piece.name for piece in self.pieces(DEFAULT_SIZE) if piece.name]

    def surface(self, size: Size = DEFAULT_SIZE) -> pygame.Surface:
        """The pixels, as a window of this size would show them."""
        surface = pygame.Surface(size, 0, 32)
        paint(surface, self.pieces(size))
        return surface

    def png(self, size: Size = DEFAULT_SIZE) -> bytes:
        file = io.BytesIO()
        pygame.image.save(self.surface(size), file, "png")
        return file.getvalue()

    def natural_size(self, desktop: Size) -> Size:
        if not self.timeline.on:
            return self.view.natural_size(desktop)
        width, height = self.view.natural_size((desktop[0], self.timeline.box(desktop).top))
        return width, height * SHARE // (SHARE - 1)

    def pieces(
        self, size: Size, progress: float = 1, look: Preferences = USUAL, *, covered: bool = False
    ) -> list[Piece]:
        room, replaying = (size[0], self.timeline.box(size).top), self.timeline.on
        return [
            *self.view.pieces(room, progress, look, covered=covered, replaying=replaying),
            *self.timeline.pieces(size),
        ]
