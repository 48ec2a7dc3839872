from dataclasses import dataclass
from typing import Final

from pacman.core import UNITS_PER_TILE, Direction, Maze
from pacman.core.grid import HALF_TILE
from pacman.entities.actor import DOWN, LEFT, RIGHT, UP, Actor, Diagonal

CORNER_CUT: Final = HALF_TILE  # how far before a centre a turn may begin: 4 arcade pixels


@dataclass(slots=True)
class PacMan(Actor):
    queued_turn: Direction | None = None

    @property
    def facing(self) -> Direction:
        """His heading. Unlike a ghost, he always has one."""
        return self.heading or LEFT

    def reset(self) -> None:
        Actor.reset(self)
        self.heading = LEFT
        self.queued_turn = None

    def reverse_if_queued(self, maze: Maze) -> None:
        """Reversing is the one turn that needs no junction."""
        turn = self.queued_turn
        if not turn or turn.opposite is not self.heading:
            return
        if not self.at_centre or turn in maze.pacman_exits[self.tile(maze)]:
            self.heading, self.queued_turn = turn, None

    def move(self, maze: Maze, speed: int) -> None:
        if self.rest:
            self.rest, speed = self.rest - 1, 0
        if not (left_over := self.run(maze, speed)):
            return
        exits = maze.pacman_exits[self.tile(maze)]
        if self.queued_turn and self.queued_turn in exits:
            self.heading, self.queued_turn = self.queued_turn, None
        if self.heading and self.heading in exits:
            self.slide(maze, self.heading, left_over)


class CorneringPacMan(PacMan):
    """He turns early, and moves diagonally until he is on the new corridor's centre line."""

    __slots__ = ()

    def reverse_if_queued(self, maze: Maze) -> None:
        if not self._off_line():  # a reversal waits until he has cut the corner
            super().reverse_if_queued(maze)

    def run(self, maze: Maze, speed: int) -> int:
        heading = self.heading
        across = self.x if heading is UP or heading is DOWN else self.y
        if not (self.queued_turn or across % UNITS_PER_TILE):  # most frames
            return Actor.run(self, maze, speed)
        if self.queued_turn and self.queued_turn.opposite is heading:
            self.reverse_if_queued(maze)
        if off_line := self._off_line():
            self.begin_frame(speed)
            return self._cut(maze, *off_line, speed)
        turn = self.queued_turn
        if turn and (to_centre := self.distance_to(UNITS_PER_TILE)):
            to_cut = to_centre - CORNER_CUT if to_centre > CORNER_CUT else 0
            if to_cut < speed and turn in maze.pacman_exits[self.tile_ahead(maze)]:
                before = self.facing
                self.begin_frame(speed)
                self.slide(maze, before, to_cut)
                self.heading, self.queued_turn = turn, None
                return self._cut(maze, before, to_centre - to_cut, speed - to_cut)
        return Actor.run(self, maze, speed)

    def _cut(self, maze: Maze, sideways: Direction, to_line: int, distance: int) -> int:
        if cut := min(distance, to_line):
            ahead = self.facing
            self.slide(maze, Diagonal(sideways.dx + ahead.dx, sideways.dy + ahead.dy), cut)
        return self.run_to(maze, UNITS_PER_TILE, distance - cut)

    def _off_line(self) -> tuple[Direction, int] | None:
        """The direction and the distance to his corridor's centre line, unless he is on it."""
        vertical = self.heading is UP or self.heading is DOWN
        past = (self.x if vertical else self.y) % UNITS_PER_TILE
        if past > HALF_TILE:
            return RIGHT if vertical else DOWN, UNITS_PER_TILE - past
        return (LEFT if vertical else UP, past) if past else None
