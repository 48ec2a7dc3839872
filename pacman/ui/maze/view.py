from pacman.bus import EventBus
from pacman.core import Area
from pacman.core.grid import COURSE_AREA
from pacman.files.preferences import Preferences
from pacman.ui.game_view import GameView
from pacman.ui.layout import Size, lay_out, opening_size
from pacman.ui.maze.actors_view import ActorsView
from pacman.ui.maze.maze_view import MazeView
from pacman.ui.maze.message_view import MessageView
from pacman.ui.maze.motion import Motion
from pacman.ui.maze.overlay_view import OverlayView
from pacman.ui.maze.prizes_view import PrizesView
from pacman.ui.maze.soundtrack import MazeSoundtrack
from pacman.ui.maze.status_view import StatusView
from pacman.ui.sound.speaker import Speaker
from pacman.ui.sprite import Sprite


class MazeGameView(GameView):
    """Pac-Man's view. Each layer follows the events for itself, and this class stacks them."""

    has_overlay = True

    def __init__(self, bus: EventBus) -> None:
        self._maze = MazeView(bus)
        self._status = StatusView(bus)
        self._message = MessageView(bus)
        motion = Motion(bus)
        self._actors = ActorsView(bus, motion)
        self._prizes = PrizesView(bus, motion)
        self._overlay = OverlayView(bus, motion)

    @classmethod
    def add_sound(cls, bus: EventBus, speaker: Speaker, silent_until: int) -> None:
        MazeSoundtrack(bus, speaker, silent_until)

    @property
    def area(self) -> Area:
        return self._maze.maze.area if self._maze.maze else COURSE_AREA

    def natural_size(self, desktop: Size) -> Size:
        return opening_size(self.area, desktop)

    def maze_and_actors(
        self, size: Size, progress: float, preferences: Preferences
    ) -> list[Sprite]:
        """Draw only the maze and the actors, with no text."""
        layout = lay_out(size, self.area)
        return [
            *self._maze.sprites(layout, steady=True, flashing=preferences.flashing),
            *self._actors.sprites(layout, progress, preferences, even_if_over=False),
        ]

    def sprites(
        self, size: Size, progress: float, preferences: Preferences, covered: bool, replaying: bool
    ) -> list[Sprite]:
        layout, overlay = lay_out(size, self.area), self._overlay
        actors = list(self._actors.sprites(layout, progress, preferences, even_if_over=overlay.on))
        # Draw Pac-Man last, or the ghost would hide him at the catch that is being studied.
        if overlay.on:
            actors.sort(key=lambda sprite: sprite.name == "pacman")
        return [
            *self._maze.sprites(
                layout, steady=overlay.on or covered, flashing=preferences.flashing
            ),
            *self._status.sprites(layout, hide_best=overlay.on),
            *overlay.under_actors(layout, progress),
            *self._prizes.around(actors, layout),
            *self._message.sprites(
                layout, preferences.keys, hide_pause=overlay.on or replaying or covered
            ),
            *overlay.over_actors(layout, progress, actors),
        ]
