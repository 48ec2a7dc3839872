from itertools import product

import pygame

from pacman.bus import EventBus, FrameAdvanced, GameOver, LevelCleared, PhaseChanged
from pacman.bus.jumps import Redraw
from pacman.bus.maze_events import LevelStarted, MazeFrame, PelletEaten
from pacman.bus.view_updates import PelletsRemoved
from pacman.core import Colour, Tile
from pacman.ui.draw import art, palette
from pacman.ui.draw.layout import Layout
from pacman.ui.draw.sprite import Sprite, black
from pacman.ui.draw.walls import picture_of_walls
from pacman.ui.latest import Latest

FLASHES = 3
FLASH_FRAMES = 8  # white for this long, then blue for as long: under two flashes a second
PAUSE_BEATS = 12  # the pause after a level is four still beats, and then four flashes
BLINK_SECONDS = 0.2
POWER_RADIUS, MOD_RADIUS = 0.9, 0.55  # in half tiles
BACKDROP, POWER_PELLET = "maze", "power pellet"  # the sprites' names


class MazeView:
    """Walls and pellets, on a cached backdrop that fills the window."""

    def __init__(self, bus: EventBus, latest: Latest) -> None:
        self._latest = latest
        self._pellets: set[Tile] = set()
        self._flash_left = 0
        self._layout: Layout | None = None
        self._backdrops: dict[Colour, pygame.Surface] = {}
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(PelletEaten, lambda event: self._remove(event.tile))
        bus.subscribe(PelletsRemoved, lambda update: self._remove(*update.tiles))
        bus.subscribe(LevelCleared, self._on_cleared)
        bus.subscribe(GameOver, self._stop_flashing)
        bus.subscribe(Redraw, self._stop_flashing)
        bus.subscribe(PhaseChanged, self._on_phase)
        bus.subscribe(FrameAdvanced, self._on_frame)

    def sprites(self, layout: Layout, *, steady: bool, flashing: bool) -> list[Sprite]:
        """Draw the maze. If `steady`, power pellets do not blink, so a still picture has them.

        Without `flashing` they do not blink either, and the walls keep their colour.
        """
        if not (level := self._latest.of(LevelStarted)):
            return [black(layout.size)]
        if layout != self._layout:
            self._layout = layout
            self._backdrops.clear()
        white = self._flash_left > 0 and (self._flash_left - 1) // FLASH_FRAMES % 2 == 0
        colour = palette.WHITE if white and flashing else level.wall_colour or palette.WALL
        if colour not in self._backdrops:
            self._backdrops[colour] = self._draw(level, layout, colour)
        sprites = [Sprite(BACKDROP, self._backdrops[colour], (0, 0))]
        if steady or not flashing or power_pellets_are_lit(self._latest):
            for tile, look in level.special_pellets.items():
                if look.power and tile in self._pellets:
                    image = art.pellet(layout.tile, POWER_RADIUS, look.colour or palette.PELLET)
                    sprites.append(Sprite(POWER_PELLET, image, layout.box_of(tile)[:2]))
        return sprites

    def _on_level(self, event: LevelStarted) -> None:
        self._pellets = set(event.pellets)
        self._backdrops.clear()

    def _remove(self, *tiles: Tile) -> None:
        self._pellets.difference_update(tiles)
        if self._layout:
            for backdrop, tile in product(self._backdrops.values(), tiles):
                backdrop.fill(palette.BLACK, self._layout.box_of(tile))

    def _on_cleared(self, event: LevelCleared) -> None:
        self._flash_left = (2 * FLASHES - 1) * FLASH_FRAMES

    def _stop_flashing(self, event: GameOver | Redraw) -> None:
        self._flash_left = 0

    def _on_phase(self, event: PhaseChanged) -> None:
        if event.phase == "cleared":  # the walls flash during this pause instead
            self._flash_left = 0

    def _on_frame(self, frame: FrameAdvanced) -> None:
        self._flash_left = max(0, self._flash_left - 1)
        if frame.phase == "cleared" and isinstance(frame, MazeFrame):
            beat = int(frame.pause_done * PAUSE_BEATS)
            self._flash_left = int(PAUSE_BEATS // 3 <= beat < PAUSE_BEATS and beat % 2 == 0)

    def _draw(self, level: LevelStarted, layout: Layout, colour: Colour) -> pygame.Surface:
        backdrop = pygame.Surface(layout.size, 0, 32)
        backdrop.blit(picture_of_walls(level.maze.seen, layout.tile, colour), layout.maze_box)
        for tile in self._pellets:
            if not (look := level.special_pellets.get(tile)):
                backdrop.blit(art.pellet(layout.tile), layout.box_of(tile))
            elif not look.power:
                image = art.pellet(layout.tile, MOD_RADIUS, look.colour or palette.PELLET)
                backdrop.blit(image, layout.box_of(tile))
        return backdrop


def power_pellets_are_lit(latest: Latest) -> bool:
    """Return whether the power pellets are showing, as they blink."""
    level, frame = latest.of(LevelStarted), latest.of(FrameAdvanced, since=LevelStarted)
    if not (level and frame) or frame.phase not in ("playing", "scoring"):
        return True
    return int(frame.frame * level.frame_seconds / BLINK_SECONDS) % 2 == 0
