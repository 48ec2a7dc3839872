"""Goes for the food if it could still reach its tail afterwards, and else follows its tail."""

from collections import deque

from pacman.bots.paths import traced
from pacman.bus import EventBus, GameStarted
from pacman.commands import Move
from pacman.commands.start import Start
from pacman.core import DIRECTIONS, Area, Direction, Tile
from pacman.games.snake.events import BoardLaid, SnakeFrame

Body = tuple[Tile, ...]

PATIENCE = 2  # times the board's cells, of moves with no food; then it takes a risk


class SnakeBot:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._exits: dict[Tile, dict[Tile, Direction]] = {}
        self._path: list[Tile] = []  # the cells to come
        self._seen: Body = ()
        self._hunger = 0
        bus.subscribe(GameStarted, lambda _: bus.publish(Start()))
        bus.subscribe(BoardLaid, self._on_board)
        bus.subscribe(SnakeFrame, self._on_frame)

    def _on_board(self, board: BoardLaid) -> None:
        cells = set(Area(0, 0, board.width, board.height).tiles()).difference(board.rocks)
        for x, y in cells:
            ways = {Tile(x + way.dx, y + way.dy): way for way in DIRECTIONS}
            self._exits[Tile(x, y)] = {cell: way for cell, way in ways.items() if cell in cells}

    def _on_frame(self, frame: SnakeFrame) -> None:
        if frame.body == self._seen or frame.food is None:
            return
        self._hunger = 0 if len(frame.body) > len(self._seen) else self._hunger + 1
        self._seen = frame.body
        self._path = self._path or self._plan(frame.body, frame.food)
        if self._path and (way := self._exits[frame.head][self._path.pop(0)]) is not frame.heading:
            self._bus.publish(Move(way))

    def _plan(self, body: Body, food: Tile) -> list[Tile]:
        if path := self._way(body, food):
            fed = (*reversed(path), *body)[: len(body) + 1]
            desperate = self._hunger > PATIENCE * len(self._exits)
            if desperate or len(fed) == len(self._exits) or self._way(fed, fed[-1]):
                return path

        def room(cell: Tile) -> int:
            """The long way round to its tail straightens its coils."""
            moved = (cell, *(body if cell == food else body[:-1]))
            return len(self._way(moved, moved[-1]))

        steps = [cell for cell in self._exits[body[0]] if cell not in body[:-1]]
        return [max(steps, key=room)] if steps else []

    def _way(self, body: Body, goal: Tile) -> list[Tile]:
        """A shortest one, which may cross a node that will have moved on by then."""
        free_after = {cell: len(body) - place for place, cell in enumerate(body)}
        came_from, frontier = {body[0]: body[0]}, deque([(body[0], 1)])
        while frontier and goal not in came_from:
            here, moves = frontier.popleft()
            for cell in self._exits[here]:
                if cell not in came_from and free_after.get(cell, 0) <= moves:
                    came_from[cell] = here
                    frontier.append((cell, moves + 1))
        return traced(came_from, goal)
