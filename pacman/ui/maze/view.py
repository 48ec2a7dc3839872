from collections.abc import Iterable

from pacman.bus import EventBus, GameOver
from pacman.bus.maze_events import LevelStarted
from pacman.commands import Command
from pacman.core import Area
from pacman.core.grid import COURSE_AREA
from pacman.files.preferences import Preferences
from pacman.ui.draw.layout import Size, lay_out, opening_size
from pacman.ui.draw.sprite import Sprite
from pacman.ui.game_view import GameView
from pacman.ui.input.press import Press
from pacman.ui.maze.actors_view import ActorsView
from pacman.ui.maze.catch import Catch
from pacman.ui.maze.maze_view import MazeView
from pacman.ui.maze.message_view import message
from pacman.ui.maze.motion import Motion
from pacman.ui.maze.overlay_view import OverlayView
from pacman.ui.maze.pause_panel import pause_panel
from pacman.ui.maze.prizes_view import PrizesView
from pacman.ui.maze.soundtrack import MazeSoundtrack
from pacman.ui.maze.status_view import StatusView
from pacman.ui.maze.things_view import things, with_layers
from pacman.ui.maze.way_view import shown_way, way_sprites
from pacman.ui.sound.speaker import Speaker


class MazeGameView(GameView):
    """Pac-Man's view. It stacks the layers, each of which is drawn by a file of its own."""

    has_overlay = has_escapes = True
    rival: tuple[str, int] | None = None  # a name and a score, to show in place of the best

    def __init__(self, bus: EventBus) -> None:
        super().__init__(bus)
        self._maze = MazeView(bus, self.latest)
        self._status = StatusView(bus, self.latest)
        self._motion = motion = Motion(bus)
        self._catch = Catch(bus, self.latest)
        self._actors = ActorsView(bus, self.latest, motion, self._catch)
        self._prizes = PrizesView(bus, motion)
        self._overlay = OverlayView(bus, self.latest, motion)

    @classmethod
    def add_sound(cls, bus: EventBus, speaker: Speaker, silent_until: int) -> None:
        MazeSoundtrack(bus, speaker, silent_until)

    @property
    def area(self) -> Area:
        level = self.latest.of(LevelStarted)
        return level.maze.seen.area if level else COURSE_AREA

    def claims(self, press: Press) -> bool:
        return self._mods_command(press) is not None

    def on_key(self, press: Press) -> Command | None:
        return self._mods_command(press) or press.command

    def _mods_command(self, press: Press) -> Command | None:
        level = self._motion.level
        return level.additions.keys.get(press.name) if level else None

    def natural_size(self, desktop: Size) -> Size:
        return opening_size(self.area, desktop)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        layout, overlay = lay_out(size, self.area), self.latest.controls.overlay
        actors = list(self._actors.sprites(layout, progress, preferences, self.ghost_player))
        # Draw Pac-Man last, or the ghost that catches him would hide him.
        if overlay or self._catch.is_in_view():
            actors.sort(key=lambda sprite: sprite.name == "pacman")
        paused = self.latest.controls.paused
        way, over = shown_way(self.latest), self.latest.of(GameOver, since=LevelStarted)
        panel = self.shows_pause and not (overlay or way or over)
        steady = overlay or self.covered or paused
        words: Iterable[Sprite] = ()
        if panel:
            words = pause_panel(size, preferences.keys, actors, by_pad=self.by_pad)
        elif not self._catch.picture():
            words = message(self.latest, layout)
        figures = [*things(self._motion, layout, progress), *self._prizes.around(actors, layout)]
        return [
            *self._maze.sprites(layout, steady=steady, flashing=preferences.flashing),
            *self._status.sprites(
                layout, self.rival, hide_best=overlay, say_paused=paused and not panel
            ),
            *(self._overlay.under_actors(layout, progress) if overlay else ()),
            *(way_sprites(*way, layout) if way else ()),
            *with_layers(figures, self._motion, layout, progress),
            *words,
            *(self._overlay.over_actors(layout, progress, figures) if overlay else ()),
        ]
