"""Work that most frames can skip. It halves the cost of a frame, and changes no result.

A shortcut holds only while speeds stay the same and actors move by the rules. `State.emit`
drops all shortcuts at any event that could mean otherwise, so no rule needs to know of them.
Commands emit no event, so `MazeGame` drops the shortcuts when a command changes a ghost.
"""

from collections.abc import Callable
from typing import TypeVar

from pacman.core import UNITS_PER_TILE
from pacman.core.direction import LEFT
from pacman.core.grid import HALF_TILE
from pacman.entities import Ghost, PacMan
from pacman.entities.contact import clearance
from pacman.entities.pixels import PIXEL, PixelGhost, tile_at
from pacman.factories import Board
from pacman.rules.level import Level

State = TypeVar("State")  # the real class holds a `Shortcuts`, so it cannot be imported here


class Coast:
    """The coming frames in which a ghost only goes straight on, by `dx` and `dy` each."""

    def __init__(self, ghost: Ghost) -> None:
        self.ghost = ghost
        self.frames = 0
        self.dx = 0
        self.dy = 0

    def plan(self, board: Board) -> None:
        """Count the frames to the next centre at which anything happens."""
        ghost, maze, slow = self.ghost, board.maze, board.slow_tiles
        heading, speed = ghost.heading, ghost.speed
        # A faster ghost may have entered or left a tunnel within this frame.
        if not (heading and 0 < speed <= HALF_TILE):
            return
        dx, dy = heading.dx, heading.dy
        room = -(ghost.x * dx + ghost.y * dy) % UNITS_PER_TILE
        x, y = (ghost.x + dx * room) // UNITS_PER_TILE, (ghost.y + dy * room) // UNITS_PER_TILE
        tile = maze.tiles[y][x]
        if tile != (x, y):  # it is about to cross the edge of the maze
            return
        if slow and (tile in slow) != (maze.tiles[y - dy][x - dx] in slow):
            return  # its speed changes between these two tiles
        straight = 0 if ghost.turning_back else board.junctions.straight_on[heading].get(tile, 0)
        if ghost.looks_ahead and not ghost.steered:  # it has a decision to make one tile sooner
            straight = straight - 1 if straight and ghost.next_turn is heading else 0
        elif ghost.next_turn:
            straight = 0
        room += straight * UNITS_PER_TILE
        self.frames, self.dx, self.dy = room // speed, dx * speed, dy * speed


class Run:
    """Like `Coast`, for the 1980 machine: the pixels for which a ghost only goes straight on."""

    def __init__(self, ghost: PixelGhost) -> None:
        self.ghost = ghost
        self.pixels = 0
        self.dx = 0
        self.dy = 0

    def plan(self, board: Board, is_queued: bool) -> None:
        """`is_queued`: the ghost will decide its next turn at the end of this frame."""
        ghost, heading = self.ghost, self.ghost.heading or LEFT
        room = -(ghost.x * heading.dx + ghost.y * heading.dy) % UNITS_PER_TILE
        tile = tile_at(board.maze, ghost.x + heading.dx * room, ghost.y + heading.dy * room)
        if (is_queued or ghost.next_turn) and not (ghost.turning_back or ghost.steered):
            straight = board.junctions.straight_on[heading].get(tile, 1) - 1
            room += straight * UNITS_PER_TILE
        self.pixels, self.dx, self.dy = room // PIXEL, heading.dx * PIXEL, heading.dy * PIXEL


class Shortcuts:
    def __init__(self) -> None:
        self.mode_holds_until = 0  # on the mode clock; until then the schedule is not read
        self.level: Level | None = None
        self._coasts: list[Coast] = []
        self.runs: list[Run] = []
        self.has_eyes = True  # False once it is known that no ghost is eyes
        self.safe_frames = 0  # in which no ghost can reach Pac-Man

    def drop(self) -> None:
        self.mode_holds_until = self.safe_frames = 0
        self._coasts, self.runs, self.level, self.has_eyes = [], [], None, True

    def move_ghosts(
        self,
        ghosts: list[Ghost],
        move: Callable[[State, Level, Ghost], None],
        state: State,
        level: Level,
    ) -> None:
        """Call `move` for each ghost in turn, unless the ghost waits or only goes straight on."""
        if not self._coasts:
            self._coasts = list(map(Coast, ghosts))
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
                move(state, level, ghost)
                if was_roaming:
                    coast.plan(level.board)

    def may_touch(self, pacman: PacMan, ghosts: list[Ghost], level: Level) -> bool:
        """Whether a ghost is so near that the exact test is needed. Sets `safe_frames`."""
        solid = [ghost for ghost in ghosts if ghost.state != "eyes"]
        self.safe_frames = clearance(level.board.maze, pacman, solid) // level.top_closing_speed
        return self.safe_frames <= 0
