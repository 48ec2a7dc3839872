"""READY!, GAME OVER and YOU WIN!"""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from pacman.bus import FrameAdvanced, GameOver, PhaseChanged
from pacman.bus.maze_events import LevelStarted
from pacman.core import Maze, Tile
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Layout
from pacman.ui.draw.sprite import Sprite, label, rounded_box
from pacman.ui.game_view import ending_of
from pacman.ui.latest import Latest

ROOM_NEEDED = 10  # tiles, for the longest message


def message(latest: Latest, layout: Layout) -> Iterator[Sprite]:
    level, end = latest.of(LevelStarted), latest.of(GameOver, since=LevelStarted)
    newest = latest.newest(LevelStarted, PhaseChanged, FrameAdvanced)
    if end:
        text, colour = ending_of(end.outcome)
    elif newest and (newest is level or newest.phase == "ready"):
        text, colour = _("READY!"), palette.YELLOW
    else:
        return
    unit, x, y = layout.unit, layout.size[0] // 2, (layout.top + layout.bottom) // 2
    if level:
        y = layout.centre_of(0, _clearest_row(level.maze))[1]
    line = label(text, colour, unit, x + unit // 16, y - unit * 7 // 16, align=0.5)
    # The black box keeps the message readable over walls or pellets.
    box = pygame.Rect(0, 0, line.box.width + unit // 2, unit * 5 // 4)
    box.center = x, y
    yield rounded_box(box, palette.BLACK, None, 0)
    yield line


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
