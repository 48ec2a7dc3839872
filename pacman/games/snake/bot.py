"""Snake's autopilot. It goes for food if its tail stays in reach, or else follows its tail."""

from pacman.bus import EventBus, GameStarted
from pacman.commands import Move
from pacman.commands.start import Start
from pacman.core import DIRECTIONS, Area, Direction, Tile
from pacman.core.search import Search
from pacman.games.snake.events import BoardLaid, SnakeFrame

Cell = int  # a tile's number: a search over numbers is much quicker than one over tiles
Body = tuple[Cell, ...]

# After this many moves per cell of the board without food, the bot takes an unsafe path to it.
PATIENCE = 2


class SnakeBot:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._cells: dict[Tile, Cell] = {}  # without the rocks
        self._ways: list[dict[Cell, Direction]] = []  # from each cell to its neighbours
        self._exits: list[list[Cell]] = []  # the same neighbours, for the search
        self._path: list[Cell] = []  # the cells to come
        self._last_body: tuple[Tile, ...] = ()
        self._moves_without_food = 0
        bus.subscribe(GameStarted, lambda _: bus.publish(Start()))
        bus.subscribe(BoardLaid, self._on_board)
        bus.subscribe(SnakeFrame, self._on_frame)

    def _on_board(self, board: BoardLaid) -> None:
        tiles = set(Area(0, 0, board.width, board.height).tiles()).difference(board.rocks)
        self._cells = cells = {tile: number for number, tile in enumerate(tiles)}
        ways = ({Tile(x + way.dx, y + way.dy): way for way in DIRECTIONS} for x, y in cells)
        self._ways = [{cells[t]: way for t, way in each.items() if t in cells} for each in ways]
        self._exits = [list(each) for each in self._ways]

    def _on_frame(self, frame: SnakeFrame) -> None:
        if frame.body == self._last_body or frame.food is None:
            return
        has_eaten = len(frame.body) > len(self._last_body)
        self._moves_without_food = 0 if has_eaten else self._moves_without_food + 1
        self._last_body, cells = frame.body, self._cells
        ways = self._ways[cells[frame.head]]
        if not self._path or self._path[0] not in ways:  # another's key may have turned the snake
            self._path = self._plan(tuple([cells[tile] for tile in frame.body]), cells[frame.food])
        if self._path and (way := ways[self._path.pop(0)]) is not frame.heading:
            self._bus.publish(Move(way))

    def _plan(self, body: Body, food: Cell) -> list[Cell]:
        if path := self._shortest_path(body, food):
            grown = (*reversed(path), *body)[: len(body) + 1]
            waited_enough = self._moves_without_food > PATIENCE * len(self._cells)
            wins = len(grown) == len(self._cells)
            if waited_enough or wins or self._shortest_path(grown, grown[-1]):
                return path

        def distance_to_tail(cell: Cell) -> int:
            moved = (cell, *(body if cell == food else body[:-1]))
            return len(self._shortest_path(moved, moved[-1]))

        # Taking the longest way to the tail straightens the snake.
        steps = [cell for cell in self._exits[body[0]] if cell not in body[:-1]]
        return [max(steps, key=distance_to_tail)] if steps else []

    def _shortest_path(self, body: Body, goal: Cell) -> list[Cell]:
        """Return the cells to `goal`, or none. A path may cross a node that will have left."""
        free_after = {cell: len(body) - place for place, cell in enumerate(body)}
        beside_body = {cell for node in body for cell in self._exits[node]}
        exits = self._exits.copy()
        search = Search(body[:1], exits.__getitem__)
        for here in search:
            if here == goal:
                return search.path_to(goal)[1:]
            if here in beside_body:  # close the exits that the body will still block
                moves = search.steps[here] + 1
                exits[here] = [cell for cell in exits[here] if free_after.get(cell, 0) <= moves]
        return []
