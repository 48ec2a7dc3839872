from collections.abc import Iterator
from functools import lru_cache

import pygame

from pacman.bus import EventBus, FrameAdvanced, GameOver, PhaseChanged
from pacman.bus.maze_events import LevelStarted
from pacman.bus.view_updates import ControlsChanged
from pacman.core import Maze, Tile
from pacman.files.preferences import Bindings
from pacman.ui import palette
from pacman.ui.game_view import resume_hint
from pacman.ui.language import _
from pacman.ui.layout import Layout
from pacman.ui.sprite import Sprite, centred, label, small_cell, tag

ROOM_NEEDED = 10  # tiles, for the longest message


class MessageView:
    """READY!, PAUSED, GAME OVER and YOU WIN!"""

    def __init__(self, bus: EventBus) -> None:
        self._ready = self._paused = False
        self._ending: str | None = None
        self._row: int | None = None
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(PhaseChanged, self._on_phase)
        bus.subscribe(FrameAdvanced, self._on_phase)
        bus.subscribe(ControlsChanged, self._on_controls)
        bus.subscribe(GameOver, self._on_over)

    def sprites(self, layout: Layout, keys: Bindings, *, hide_pause: bool) -> Iterator[Sprite]:
        """Draw the message, if any.

        `hide_pause` leaves PAUSED out, so that the maze can be seen.
        """
        paused = self._paused and not hide_pause and not self._ending
        if not (self._ending or self._ready or paused):
            return
        text, colour = {
            "ready": (_("READY!"), palette.YELLOW),
            "paused": (_("PAUSED"), palette.CYAN),
            "lost": (_("GAME OVER"), palette.RED),
            "won": (_("YOU WIN!"), palette.GREEN),
        }[self._ending or ("paused" if paused else "ready")]
        unit, x = layout.unit, layout.size[0] // 2
        if self._row is not None:
            y = layout.centre_of(0, self._row)[1]
        else:
            y = (layout.top + layout.bottom) // 2
        message = label(text, colour, unit, x + unit // 16, y - unit * 7 // 16, align=0.5)
        background = _black_box(message.image.get_width() + unit // 2, unit * 5 // 4)
        yield centred("", background, (x, y))
        yield message
        if paused:
            below = x, y + unit * 5 // 4
            hint = resume_hint(keys)
            yield tag(hint, palette.WHITE, palette.BLACK, small_cell(unit), below)

    def _on_controls(self, event: ControlsChanged) -> None:
        self._paused = event.paused

    def _on_level(self, event: LevelStarted) -> None:
        self._ending, self._ready = None, True
        self._row = _clearest_row(event.maze)

    def _on_phase(self, event: PhaseChanged | FrameAdvanced) -> None:
        self._ready = event.phase == "ready"

    def _on_over(self, event: GameOver) -> None:
        self._ending = event.outcome


@lru_cache(maxsize=4)
def _black_box(width: int, height: int) -> pygame.Surface:
    """Return a background that keeps a message readable over walls or pellets."""
    return pygame.Surface((width, height), 0, 32)


@lru_cache(maxsize=1)
def _clearest_row(maze: Maze) -> int:
    """Find the row near the middle where a message hides the fewest actors, and then walls."""
    area = maze.area
    first = area.left + (area.width - ROOM_NEEDED) // 2
    middle = area.top + area.height // 2

    def hidden(y: int) -> tuple[int, float]:
        tiles = [Tile(x, y) for x in range(first, first + ROOM_NEEDED)]
        closed = sum(not maze.pacman_can_reach(tile) for tile in tiles)
        # The half row breaks a tie in favour of the row below the middle, as players expect.
        return sum(tile in maze.starts for tile in tiles), 2 * closed + abs(y - middle - 0.5)

    return min(range(area.top, area.top + area.height), key=hidden)
