from pacman.core import Direction, Maze
from pacman.entities.actor import Actor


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
        left_over = self._run_to_centre(maze, speed)
        if not left_over:
            return
        tile = self.tile(maze)
        if self.waiting_turn and maze.pacman_may_go(tile, self.waiting_turn):
            self.heading, self.waiting_turn = self.waiting_turn, None
        if maze.pacman_may_go(tile, self.heading):
            self._go(maze, self.heading, left_over)
