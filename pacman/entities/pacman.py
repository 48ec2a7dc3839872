from pacman.core import UNITS_PER_TILE, Direction, Maze
from pacman.entities.actor import HALF_TILE, Actor, Diagonal

CORNER_CUT = HALF_TILE  # how far before a centre a turn may begin: 4 arcade pixels


class PacMan(Actor):
    heading: Direction
    waiting_turn: Direction | None

    def reset(self) -> None:
        super().reset()
        self.heading = Direction.LEFT
        self.waiting_turn = None

    def steer(self, direction: Direction) -> None:
        """The latest key replaces a waiting turn, and the present direction cancels it."""
        self.waiting_turn = None if direction is self.heading else direction

    def reverse_if_asked(self, maze: Maze) -> None:
        """Reversing is the one turn that needs no junction."""
        back = self.heading.opposite
        if self.waiting_turn is back and (
            not self.at_centre or maze.pacman_may_go(self.tile(maze), back)
        ):
            self.heading, self.waiting_turn = back, None

    def move(self, maze: Maze, speed: int) -> None:
        if self.rest:
            self.rest, speed = self.rest - 1, 0
        self._begin_frame(speed)
        self._walk(maze, speed)

    def _walk(self, maze: Maze, distance: int) -> None:
        left_over = self._run_to(maze, UNITS_PER_TILE, distance)
        if not left_over:
            return
        tile = self.tile(maze)
        if self.waiting_turn and maze.pacman_may_go(tile, self.waiting_turn):
            self.heading, self.waiting_turn = self.waiting_turn, None
        if maze.pacman_may_go(tile, self.heading):
            self._go(maze, self.heading, left_over)


class CorneringPacMan(PacMan):
    """He turns early, and goes both ways at full speed until he is on the new corridor's line."""

    def reverse_if_asked(self, maze: Maze) -> None:
        if not self._drift():  # a key waits for the corner to be cut
            super().reverse_if_asked(maze)

    def _walk(self, maze: Maze, distance: int) -> None:
        self.reverse_if_asked(maze)
        drift, turn = self._drift(), self.waiting_turn
        if turn and not drift and (to_centre := self._distance_to(UNITS_PER_TILE)):
            run_up = max(0, to_centre - CORNER_CUT)
            if run_up < distance and maze.pacman_may_go(self.tile_ahead(maze), turn):
                self._go(maze, self.heading, run_up)
                drift, distance = (self.heading, to_centre - run_up), distance - run_up
                self.heading, self.waiting_turn = turn, None
        if drift and distance:
            way, cut = drift[0], min(distance, drift[1])
            self._slide(maze, Diagonal(way.dx + self.heading.dx, way.dy + self.heading.dy), cut)
            distance -= cut
        super()._walk(maze, distance)

    def _drift(self) -> tuple[Direction, int] | None:
        """Which way, and how far, it is to the line that he should be on."""
        sideways = self.heading.dy != 0
        past = (self.x if sideways else self.y) % UNITS_PER_TILE
        if past > HALF_TILE:
            return Direction.RIGHT if sideways else Direction.DOWN, UNITS_PER_TILE - past
        return (Direction.LEFT if sideways else Direction.UP, past) if past else None
