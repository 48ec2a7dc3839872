"""Snake's autopilot. It goes for food if its tail stays in reach, or else follows its tail."""

from collections.abc import Iterable

from pacman.bus import EventBus, GameStarted
from pacman.commands import Move
from pacman.commands.start import Start
from pacman.core import DIRECTIONS, Area, Direction, Tile
from pacman.core.search import Search
from pacman.games.snake.events import BoardLaid, SnakeFrame

Body = tuple[Tile, ...]

# After this many moves per cell of the board without food, the bot takes an unsafe path to it.
PATIENCE = 2


class SnakeBot:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._exits: dict[Tile, dict[Tile, Direction]] = {}
        self._path: list[Tile] = []  # the cells to come
        self._last_body: Body = ()
        self._moves_without_food = 0
        bus.subscribe(GameStarted, lambda _: bus.publish(Start()))
        bus.subscribe(BoardLaid, self._on_board)
        bus.subscribe(SnakeFrame, self._on_frame)

    def _on_board(self, board: BoardLaid) -> None:
        cells = set(Area(0, 0, board.width, board.height).tiles()).difference(board.rocks)
        for x, y in cells:
            ways = {Tile(x + way.dx, y + way.dy): way for way in DIRECTIONS}
            self._exits[Tile(x, y)] = {cell: way for cell, way in ways.items() if cell in cells}

    def _on_frame(self, frame: SnakeFrame) -> None:
        if frame.body == self._last_body or frame.food is None:
            return
        self._moves_without_food = (
            0 if len(frame.body) > len(self._last_body) else self._moves_without_food + 1
        )
        self._last_body = frame.body
        self._path = self._path or self._plan(frame.body, frame.food)
        if self._path and (way := self._exits[frame.head][self._path.pop(0)]) is not frame.heading:
            self._bus.publish(Move(way))

    def _plan(self, body: Body, food: Tile) -> list[Tile]:
        if path := self._shortest_path(body, food):
            grown = (*reversed(path), *body)[: len(body) + 1]
            waited_enough = self._moves_without_food > PATIENCE * len(self._exits)
            if (
                waited_enough
                or len(grown) == len(self._exits)
                or self._shortest_path(grown, grown[-1])
            ):
                return path

        def distance_to_tail(cell: Tile) -> int:
            """Measure the path to the tail. Taking the longest path straightens the snake."""
            moved = (cell, *(body if cell == food else body[:-1]))
            return len(self._shortest_path(moved, moved[-1]))

        steps = [cell for cell in self._exits[body[0]] if cell not in body[:-1]]
        return [max(steps, key=distance_to_tail)] if steps else []

    def _shortest_path(self, body: Body, goal: Tile) -> list[Tile]:
        """Return the cells to `goal`, or none. A path may cross a node that will have left."""
        free_after = {cell: len(body) - place for place, cell in enumerate(body)}

        def neighbours(here: Tile) -> Iterable[Tile]:
            cells = self._exits[here]
            if free_after.keys().isdisjoint(cells):
                return cells
            moves = search.steps[here] + 1
            return [cell for cell in cells if free_after.get(cell, 0) <= moves]

        search = Search(body[:1], neighbours)
        for _ in search:
            if goal in search.steps:
                return search.path_to(goal)[1:]
        return []
