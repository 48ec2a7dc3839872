from pacman.core import UNITS_PER_TILE, Direction, Maze
from pacman.core.direction import DOWN, LEFT, RIGHT, UP
from pacman.core.grid import HALF_TILE
from pacman.entities.actor import Actor, Diagonal

CORNER_CUT = HALF_TILE  # how far before a centre a turn may begin: 4 arcade pixels


class PacMan(Actor):
    heading: Direction
    waiting_turn: Direction | None

    def reset(self) -> None:
        super().reset()
        self.heading = LEFT
        self.waiting_turn = None

    def reverse_if_asked(self, maze: Maze) -> None:
        """Reversing is the one turn that needs no junction."""
        back = self.heading.opposite
        if self.waiting_turn is back and (
            not self.at_centre or back in maze.pacman_exits[self.tile(maze)]
        ):
            self.heading, self.waiting_turn = back, None

    def move(self, maze: Maze, speed: int) -> None:
        if self.rest:
            self.rest, speed = self.rest - 1, 0
        if not (left_over := self.run(maze, speed)):
            return
        exits = maze.pacman_exits[self.tile(maze)]
        if self.waiting_turn and self.waiting_turn in exits:
            self.heading, self.waiting_turn = self.waiting_turn, None
        if self.heading in exits:
            self._slide(maze, self.heading, left_over)


class CorneringPacMan(PacMan):
    """He turns early, and goes both ways at full speed until he is on the new corridor's line."""

    def reverse_if_asked(self, maze: Maze) -> None:
        if not self._drift():  # a key waits for the corner to be cut
            super().reverse_if_asked(maze)

    def run(self, maze: Maze, speed: int) -> int:
        if self.waiting_turn is self.heading.opposite:
            self.reverse_if_asked(maze)
        drift, turn = self._drift(), self.waiting_turn
        if turn and not drift and (to_centre := self._distance_to(UNITS_PER_TILE)):
            run_up = to_centre - CORNER_CUT if to_centre > CORNER_CUT else 0
            if run_up < speed and turn in maze.pacman_exits[self.tile_ahead(maze)]:
                self.begin_frame(speed)
                self._slide(maze, self.heading, run_up)
                drift = self.heading, to_centre - run_up
                self.heading, self.waiting_turn = turn, None
                return self._cut(maze, drift, speed - run_up)
        if drift:
            self.begin_frame(speed)
            return self._cut(maze, drift, speed)
        return PacMan.run(self, maze, speed)

    def _cut(self, maze: Maze, drift: tuple[Direction, int], distance: int) -> int:
        way, cut = drift[0], min(distance, drift[1])
        if cut:
            self._slide(maze, Diagonal(way.dx + self.heading.dx, way.dy + self.heading.dy), cut)
        return self._run_to(maze, UNITS_PER_TILE, distance - cut)

    def _drift(self) -> tuple[Direction, int] | None:
        """Which way, and how far, it is to the line that he should be on."""
        sideways = self.heading.dy != 0
        past = (self.x if sideways else self.y) % UNITS_PER_TILE
        if past > HALF_TILE:
            return RIGHT if sideways else DOWN, UNITS_PER_TILE - past
        return (LEFT if sideways else UP, past) if past else None
