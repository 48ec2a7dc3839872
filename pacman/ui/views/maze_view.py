import pygame

from pacman.bus import EventBus, FrameAdvanced, GameOver, LevelCleared
from pacman.bus.cues import Jumped
from pacman.core import Maze, Tile
from pacman.games.maze.events import LevelStarted, PelletEaten
from pacman.ui import palette, sprites
from pacman.ui.layout import Layout
from pacman.ui.palette import Colour
from pacman.ui.views.piece import Piece
from pacman.ui.walls import picture_of_walls

FLASHES = 3
FLASH_FRAMES = 8  # on, and as many off: under two flashes a second


class MazeView:
    """Walls and pellets, on a backdrop that fills the window and is seldom drawn afresh."""

    def __init__(self, bus: EventBus) -> None:
        self.maze: Maze | None = None
        self._pellets: set[Tile] = set()
        self._flash_left = 0
        self._layout: Layout | None = None
        self._backdrops: dict[Colour, pygame.Surface] = {}
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(PelletEaten, self._on_pellet)
        bus.subscribe(LevelCleared, self._on_cleared)
        bus.subscribe(GameOver, self._stop_flashing)
        bus.subscribe(Jumped, self._stop_flashing)
        bus.subscribe(FrameAdvanced, self._on_frame)

    def pieces(self, layout: Layout) -> list[Piece]:
        if layout != self._layout:
            self._layout = layout
            self._backdrops.clear()
        flashing = self._flash_left > 0 and (self._flash_left - 1) // FLASH_FRAMES % 2 == 0
        colour = palette.WHITE if flashing else palette.WALL
        if colour not in self._backdrops:
            self._backdrops[colour] = self._draw(layout, colour)
        return [Piece("maze" if self.maze else "", self._backdrops[colour], (0, 0))]

    def _on_level(self, event: LevelStarted) -> None:
        self.maze = event.maze
        self._pellets = set(event.pellets)
        self._backdrops.clear()

    def _on_pellet(self, event: PelletEaten) -> None:
        self._pellets.discard(event.tile)
        if self._layout:
            for backdrop in self._backdrops.values():
                backdrop.fill(palette.BLACK, _box(self._layout, event.tile))

    def _on_cleared(self, event: LevelCleared) -> None:
        self._flash_left = (2 * FLASHES - 1) * FLASH_FRAMES

    def _stop_flashing(self, event: GameOver | Jumped) -> None:
        self._flash_left = 0

    def _on_frame(self, frame: FrameAdvanced) -> None:
        self._flash_left = max(0, self._flash_left - 1)

    def _draw(self, layout: Layout, colour: Colour) -> pygame.Surface:
        backdrop = pygame.Surface(layout.size, 0, 32)
        if self.maze:
            backdrop.blit(picture_of_walls(self.maze, layout.tile, colour), layout.maze_box)
            for tile in self._pellets:
                backdrop.blit(sprites.pellet(layout.tile), _box(layout, tile))
        return backdrop


def _box(layout: Layout, tile: Tile) -> pygame.Rect:
    x, y = tile
    size, area = layout.tile, layout.area
    return pygame.Rect(
        layout.left + (x - area.left) * size, layout.top + (y - area.top) * size, size, size
    )
