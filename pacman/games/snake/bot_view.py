"""What a user's bot sees of Snake. docs/games/snake.md describes each member."""

from pacman.commands import Command, Move
from pacman.core import DIRECTIONS, Area, Direction, Tile
from pacman.games.bot_view import SmallBotPlayer, SmallBotView
from pacman.games.snake.events import BoardLaid, SnakeFrame


class View(SmallBotView):
    def _read(self, board: BoardLaid, frame: SnakeFrame) -> None:
        self.area, self.rocks = Area(0, 0, board.width, board.height), frozenset(board.rocks)
        self.head, self.heading, self.body = frame.head, frame.heading, frame.body
        self.food = frame.food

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


class SnakePlayer(SmallBotPlayer):
    """Asks once for each move: Snake queues turns, so a second answer would be a second turn."""

    view_class = View
    keyframe_class = BoardLaid

    _asked_at: tuple[Tile, Direction] | None = None

    def has_choice(self, frame: SnakeFrame) -> bool:
        before, self._asked_at = self._asked_at, (frame.head, frame.heading)
        return self._asked_at != before

    def is_needed(self, command: Command) -> bool:
        return not self._asked_at or command != Move(self._asked_at[1])
