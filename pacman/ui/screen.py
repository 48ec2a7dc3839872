import pygame

from pacman.bus import EventBus
from pacman.core import Area
from pacman.ui.layout import COURSE_AREA, DEFAULT_SIZE, Size, lay_out
from pacman.ui.views.actors_view import ActorsView
from pacman.ui.views.maze_view import MazeView
from pacman.ui.views.message_view import MessageView
from pacman.ui.views.piece import Piece
from pacman.ui.views.status_view import StatusView


class Screen:
    """What the player sees of the events on a bus. It needs no window and no game."""

    def __init__(self, bus: EventBus) -> None:
        self._maze = MazeView(bus)
        self._status = StatusView(bus)
        self._message = MessageView(bus)
        self._actors = ActorsView(bus)

    def shown(self) -> list[str]:
        """What is drawn: each text, and "maze", "pacman", a ghost's id or "life" for a picture."""
        return [piece.name for piece in self.pieces(DEFAULT_SIZE) if piece.name]

    def surface(self, size: Size = DEFAULT_SIZE) -> pygame.Surface:
        """The pixels, as a window of this size would show them."""
        surface = pygame.Surface(size, 0, 32)
        paint(surface, self.pieces(size))
        return surface

    @property
    def area(self) -> Area:
        return self._maze.maze.area if self._maze.maze else COURSE_AREA

    def pieces(self, size: Size, progress: float = 1) -> list[Piece]:
        """Back to front. `progress` is how far actors have come from the frame before."""
        layout = lay_out(size, self.area)
        return [
            *self._maze.pieces(layout),
            *self._status.pieces(layout),
            *self._message.pieces(layout),
            *self._actors.pieces(layout, progress),
        ]


def paint(surface: pygame.Surface, pieces: list[Piece]) -> None:
    for _, image, at, part in pieces:
        surface.blit(image, at, part)
