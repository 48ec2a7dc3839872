import io

import pygame

from pacman.bus import EventBus
from pacman.core import Area
from pacman.core.grid import COURSE_AREA
from pacman.settings.preferences import Preferences
from pacman.ui.layout import DEFAULT_SIZE, Size, lay_out, opening_size
from pacman.ui.motion import Motion
from pacman.ui.views.actors_view import ActorsView
from pacman.ui.views.maze_view import MazeView
from pacman.ui.views.message_view import MessageView
from pacman.ui.views.overlay_view import OverlayView
from pacman.ui.views.piece import Piece, paint
from pacman.ui.views.prizes_view import PrizesView
from pacman.ui.views.status_view import StatusView
from pacman.ui.views.timeline_view import SHARE, TimelineView

USUAL = Preferences()


class Screen:
    """What the player sees of the events on a bus. It needs no window and no game."""

    def __init__(self, bus: EventBus) -> None:
        self._maze = MazeView(bus)
        self._status = StatusView(bus)
        self._message = MessageView(bus)
        motion = Motion(bus)
        self._actors = ActorsView(bus, motion)
        self._prizes = PrizesView(bus, motion)
        self._overlay = OverlayView(bus, motion)
        self.timeline = TimelineView(bus)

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
            return opening_size(self.area, desktop)
        width, height = opening_size(self.area, (desktop[0], self.timeline.box(desktop).top))
        return width, height * SHARE // (SHARE - 1)

    @property
    def area(self) -> Area:
        return self._maze.maze.area if self._maze.maze else COURSE_AREA

    def scenery(self, size: Size, progress: float, look: Preferences) -> list[Piece]:
        """The maze and who is in it, with no words."""
        layout = lay_out(size, self.area)
        return [
            *self._maze.pieces(layout, steady=True, flashing=look.flashing),
            *self._actors.pieces(layout, progress, look, even_if_over=False),
        ]

    def pieces(
        self, size: Size, progress: float = 1, look: Preferences = USUAL, *, covered: bool = False
    ) -> list[Piece]:
        """Back to front. `progress` is how far actors have come from the frame before."""
        layout = lay_out((size[0], self.timeline.box(size).top), self.area)
        overlay = self._overlay
        actors = list(self._actors.pieces(layout, progress, look, even_if_over=overlay.on))
        if overlay.on:  # a catch is what people study, and the ghost would hide him
            actors.sort(key=lambda piece: piece.name == "pacman")
        return [
            *self._maze.pieces(layout, steady=overlay.on or covered, flashing=look.flashing),
            *self._status.pieces(layout, crowded_above=overlay.on),
            *overlay.under_actors(layout, progress),
            *self._prizes.around(actors, layout),
            *self._message.pieces(
                layout, look.keys, studying=overlay.on or self.timeline.on or covered
            ),
            *overlay.over_actors(layout, progress, actors),
            *self.timeline.pieces(size),
        ]
