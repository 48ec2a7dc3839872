"""What a user's bot sees of Snake. docs/games/snake.md describes each member."""

from dataclasses import dataclass
from random import Random

from pacman.bots.bot import move_of
from pacman.bus import EventBus
from pacman.commands import Command, Move
from pacman.core import DIRECTIONS, Area, Direction, Tile
from pacman.games.bot_player import SmallBotPlayer
from pacman.games.snake.events import BoardLaid, SnakeFrame


@dataclass(frozen=True)
class View:
    frame: int
    score: int
    area: Area
    rocks: frozenset[Tile]
    head: Tile
    heading: Direction
    body: tuple[Tile, ...]  # the head first
    food: Tile
    random: Random

    def legal_moves(self, tile: tuple[int, int] | None = None) -> dict[Direction, Tile]:
        """Return the free cells beside a cell. The default is the head."""
        x, y = self.head if tile is None else tile
        near = {way: Tile(x + way.dx, y + way.dy) for way in DIRECTIONS}
        nodes = self.body[:-1]  # the tail moves away
        return {
            way: cell
            for way, cell in near.items()
            if self.area.holds(cell) and cell not in self.rocks and cell not in nodes
        }


class SnakePlayer(SmallBotPlayer[View]):
    """Asks once for each move: Snake queues turns, so a second answer would be a second turn."""

    def watch(self, bus: EventBus) -> None:
        self._asked_at: tuple[Tile, Direction] | None = None
        bus.subscribe(BoardLaid, self._on_board)

    def _on_board(self, board: BoardLaid) -> None:
        self._area, self._rocks = Area(0, 0, board.width, board.height), frozenset(board.rocks)

    def view_of(self, frame: SnakeFrame) -> View | None:
        place = frame.head, frame.heading
        if place == self._asked_at or frame.food is None:
            return None
        self._asked_at = place
        board = self._area, self._rocks
        return View(frame.frame, frame.score, *board, *place, frame.body, frame.food, self.random)

    @staticmethod
    def commands_of(answer: object) -> list[Command]:
        return [move] if (move := move_of(answer)) else []

    def is_needed(self, command: Command) -> bool:
        return not self._asked_at or command != Move(self._asked_at[1])
