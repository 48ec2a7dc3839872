"""Work that most frames can skip. It halves the cost of a frame, and changes no result.

A shortcut holds only while speeds stay the same and actors move by the rules. `State.emit`
drops all shortcuts at any event that could mean otherwise, so no rule needs to know of them.
"""

from collections.abc import Iterator

from pacman.core import UNITS_PER_TILE
from pacman.core.grid import HALF_TILE
from pacman.entities import Ghost, PacMan
from pacman.entities.contact import clearance
from pacman.factories import Board
from pacman.rules.level import Level


class Coast:
    """The coming frames in which a ghost only goes straight on, by `dx` and `dy` each."""

    def __init__(self, ghost: Ghost) -> None:
        self.ghost = ghost
        self.frames = 0
        self.dx = 0
        self.dy = 0

    def plan(self, board: Board) -> None:
        """Count the frames to the next centre, after a frame that was played in full."""
        ghost, maze = self.ghost, board.maze
        heading, speed = ghost.heading, ghost.speed
        # A faster ghost may have left a tunnel within this frame, and so be about to speed up.
        if not (heading and 0 < speed <= HALF_TILE):
            return
        dx, dy = heading.dx, heading.dy
        room = -(ghost.x * dx + ghost.y * dy) % UNITS_PER_TILE
        x, y = ghost.x + dx * room, ghost.y + dy * room
        if not (maze.left < x < maze.right and maze.top < y < maze.bottom):
            return
        if slow := board.slow_tiles:
            x, y = x // UNITS_PER_TILE, y // UNITS_PER_TILE
            if maze.tiles[y][x] in slow or maze.tiles[y - dy][x - dx] in slow:
                return
        self.frames, self.dx, self.dy = room // speed, dx * speed, dy * speed


class Shortcuts:
    def __init__(self) -> None:
        self.mode_holds_until = 0  # on the mode clock; until then the schedule is not read
        self._coasts: list[Coast] = []
        self._safe_frames = 0  # in which no ghost can reach Pac-Man

    def drop(self) -> None:
        self.mode_holds_until = self._safe_frames = 0
        self._coasts = []

    def to_move(self, ghosts: list[Ghost], board: Board) -> Iterator[Ghost]:
        """Move each ghost that only goes straight on. Yield the others for the caller to move."""
        self._coasts = self._coasts or [Coast(ghost) for ghost in ghosts]
        for coast in self._coasts:
            ghost = coast.ghost
            if coast.frames:
                coast.frames -= 1
                if coast.dx:
                    ghost.x += coast.dx
                else:
                    ghost.y += coast.dy
                ghost.legs = None
            elif ghost.state != "waiting":
                was_roaming = ghost.state == "roaming"  # a ghost changes speed as it starts to roam
                yield ghost
                if was_roaming:
                    coast.plan(board)

    def may_touch(self, pacman: PacMan, ghosts: list[Ghost], level: Level) -> bool:
        """Whether a ghost is near enough to Pac-Man for the exact test to be needed."""
        if self._safe_frames > 0:
            self._safe_frames -= 1
            return False
        self._safe_frames = clearance(level.board.maze, pacman, ghosts) // level.top_closing_speed
        return self._safe_frames <= 0
