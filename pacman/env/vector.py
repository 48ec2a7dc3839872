"""The vector observation: numbers from 0 to 1, each with a name."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from pacman.core import DIRECTIONS, UNITS_PER_TILE, Direction, Maze, Tile
from pacman.core.search import Search
from pacman.entities import Ghost
from pacman.entities.actor import Actor
from pacman.env.turns import next_tile, open_ways
from pacman.factories import Board
from pacman.rules.arcade.fruit import fruit_frames_left
from pacman.rules.game import MazeGame
from pacman.rules.state import State

THINGS = ("pellet", "power_pellet", "fruit", "dangerous_ghost", "edible_ghost", "pacman")
CLOCKS = ("chase", "mode_left", "blue_left", "fruit_left", "pellets_left", "lives", "level_no")
ACTOR = ("present", "is_agent", "x", "y", *(f"heading_{way}" for way in DIRECTIONS))
QUEUED = tuple(f"queued_{way}" for way in DIRECTIONS)
MODES = ("scatter", "chase", "frightened", "eyes", "waiting", "leaving")

HALF_NEAR = 4  # a thing this many steps away reads 0.5
MOST_SECONDS, MOST_LIVES, MOST_LEVELS = 20, 10, 20  # these, and anything greater, read 1
TILES_IN_SIGHT = 500  # each way; more than a maze of the usual size has
SIGHTS_KEPT = 256


class Sight(NamedTuple):
    """What lies one way from a tile, by paths that do not come back through that tile."""

    steps: dict[Tile, int]
    pellets: list[tuple[int, int]]  # the steps to each, and its index; the nearest first
    power_pellets: list[tuple[int, int]]


class Vector:
    def __init__(self, ghosts: Sequence[str]) -> None:
        """`ghosts` has the id of each ghost that is on any level."""
        self._ghosts = ghosts
        self.names = (
            *(f"{way}.{thing}" for way in DIRECTIONS for thing in ("open", *THINGS)),
            "to_next_tile",
            *CLOCKS,
            *(f"pacman.{name}" for name in (*ACTOR, *QUEUED)),
            *(f"{ghost}.{name}" for ghost in ghosts for name in (*ACTOR, *QUEUED, *MODES)),
        )
        self._board: Board | None = None
        self._sights: dict[tuple[Tile, bool], dict[Direction, Sight]] = {}

    def __reduce__(self) -> tuple[type["Vector"], tuple[Sequence[str]]]:
        return Vector, (self._ghosts,)  # the sights are large, and can be found again

    def observe(self, game: MazeGame, agent: Actor | None) -> list[float]:
        """The numbers, in the order of `names`. `agent` is None for a ghost of another level."""
        state, board = game.state, game.level.board
        if agent:
            values = self._ways(state, board, agent)
            values.append(agent.distance_to(UNITS_PER_TILE) / UNITS_PER_TILE)
        else:
            values = [0.0] * (self.names.index("to_next_tile") + 1)
        values += _clocks(game)
        values += _actor(state.pacman, state.pacman.queued_turn, board.maze, agent)
        ghosts = {ghost.name: ghost for ghost in state.ghosts}
        for name in self._ghosts:
            if ghost := ghosts.get(name):
                values += _actor(ghost, ghost.steered, board.maze, agent)
                values += _one_of(MODES, ghost.mode(state.clock_mode))
            else:
                values += [0.0] * len(ACTOR + QUEUED + MODES)
        return values

    def _ways(self, state: State, board: Board, agent: Actor) -> list[float]:
        maze, is_ghost = board.maze, isinstance(agent, Ghost)
        origin, is_open = next_tile(agent, maze), open_ways(agent, board)
        sights = self._sights_from(board, origin, is_ghost)
        pellets = {way: _first_left(sight.pellets, state) for way, sight in sights.items()}
        if not any(pellets.values()) and len(maze.exits) > TILES_IN_SIGHT:
            pellets = _far_pellet(state, board, origin, _neighbours(maze, is_ghost))
        others = [(g.tile(maze), g) for g in state.ghosts if g is not agent]
        places = (
            [fruit.tile(maze)] if (fruit := state.fruit) else [],
            [tile for tile, ghost in others if not ghost.blue and ghost.state != "eyes"],
            [tile for tile, ghost in others if ghost.blue],
            [state.pacman.tile(maze)] if is_ghost else [],
        )
        values: list[float] = []
        for way in DIRECTIONS:
            values.append(way in is_open)
            if sight := sights.get(way):
                values += pellets.get(way, 0.0), _first_left(sight.power_pellets, state)
                values += [_nearest(tiles, sight) if tiles else 0.0 for tiles in places]
            else:
                values += [0.0] * len(THINGS)
        return values

    def _sights_from(self, board: Board, origin: Tile, is_ghost: bool) -> dict[Direction, Sight]:
        if board is not self._board or len(self._sights) > SIGHTS_KEPT:
            self._board, self._sights = board, {}
        if (origin, is_ghost) not in self._sights:
            neighbours = _neighbours(board.maze, is_ghost)
            self._sights[origin, is_ghost] = {
                way: _sight(board, origin, first, neighbours)
                for way, first in board.maze.exits[origin].items()
                if first in neighbours(origin)
            }
        return self._sights[origin, is_ghost]


Neighbours = Callable[[Tile], Iterable[Tile]]


def _neighbours(maze: Maze, is_ghost: bool) -> Neighbours:
    return maze.ghost_neighbours if is_ghost else lambda tile: maze.pacman_exits[tile].values()


def _sight(board: Board, origin: Tile, first: Tile, neighbours: Neighbours) -> Sight:
    search = Search([first], lambda tile: () if tile == origin else neighbours(tile))
    sight = Sight({}, [], [])
    for tile in islice(search, TILES_IN_SIGHT):
        sight.steps[tile] = steps = search.steps[tile] + 1
        if tile != origin and (index := board.pellet_at.get(tile)) is not None:
            is_power = board.pellets[index].kind.power
            (sight.power_pellets if is_power else sight.pellets).append((steps, index))
    sight.steps[origin] = 0
    return sight


def _far_pellet(
    state: State, board: Board, origin: Tile, neighbours: Neighbours
) -> dict[Direction, float]:
    """With no pellet in sight, the way to the nearest one, however far that is."""

    def has_pellet(tile: Tile) -> bool:
        return (
            tile != origin and tile in board.pellet_at and state.pellets[board.pellet_at[tile]] > 0
        )

    search = Search([origin], neighbours)
    if (found := search.nearest(has_pellet)) is None:
        return {}
    first, exits = search.path_to(found)[1], board.maze.exits[origin]
    return {way: _nearness(search.steps[found]) for way in exits if exits[way] == first}


def _nearness(steps: int) -> float:
    return HALF_NEAR / (HALF_NEAR + steps)


def _first_left(pellets: list[tuple[int, int]], state: State) -> float:
    return next((_nearness(steps) for steps, index in pellets if state.pellets[index]), 0.0)


def _nearest(tiles: list[Tile], sight: Sight) -> float:
    return max([_nearness(sight.steps[tile]) for tile in tiles if tile in sight.steps], default=0.0)


def _clocks(game: MazeGame) -> list[float]:
    state, level = game.state, game.level
    most_frames = MOST_SECONDS / game.frame_seconds
    _, played, length = level.schedule.span_at(state.mode_clock)
    shares = (
        state.clock_mode == "chase",
        1 if length is None else (length - played) / most_frames,
        state.blue_left / most_frames,
        fruit_frames_left(state) / most_frames,
        state.pellets_left / len(state.pellets),
        state.lives / MOST_LIVES,
        level.number / MOST_LEVELS,
    )
    return [min(share, 1.0) for share in shares]


def position_of(actor: Actor, maze: Maze) -> tuple[float, float]:
    """Across and down, as shares of the maze's width and height."""
    return (actor.x - maze.left) / maze.width, (actor.y - maze.top) / maze.height


def _actor(actor: Actor, queued: Direction | None, maze: Maze, agent: Actor | None) -> list[float]:
    ways = _one_of(DIRECTIONS, actor.heading) + _one_of(DIRECTIONS, queued)
    return [1.0, actor is agent, *position_of(actor, maze), *ways]


def _one_of(choices: Sequence[str], chosen: str | None) -> list[float]:
    return [choice == chosen for choice in choices]
