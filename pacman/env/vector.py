"""The vector observation: numbers from 0 to 1, each with a name."""

import struct
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import Final

from pacman.bots.view import MAZES_KEPT
from pacman.core import DIRECTIONS, UNITS_PER_TILE, Direction, Maze, Tile
from pacman.core.search import Search
from pacman.entities import Ghost
from pacman.entities.actor import Actor
from pacman.env.turns import next_tile, open_ways
from pacman.factories import Board
from pacman.rules.arcade.fruit import fruit_frames_left
from pacman.rules.game import MazeGame
from pacman.rules.level import Level
from pacman.rules.state import State

THINGS = ("pellet", "power_pellet", "fruit", "dangerous_ghost", "edible_ghost", "pacman")
CLOCKS = ("chase", "mode_left", "blue_left", "fruit_left", "pellets_left", "lives", "level_no")
ACTOR = ("present", "is_agent", "x", "y", *(f"heading_{way}" for way in DIRECTIONS))
QUEUED = tuple(f"queued_{way}" for way in DIRECTIONS)
MODES = ("scatter", "chase", "frightened", "eyes", "waiting", "leaving")

HALF_NEAR: Final = 4  # a thing this many steps away reads 0.5
# These, and anything greater, read 1.
MOST_SECONDS: Final = 20
MOST_LIVES: Final = 10
MOST_LEVELS: Final = 20
TILES_IN_SIGHT: Final = 500  # each way; more than a maze of the usual size has
ORIGINS_KEPT: Final = 1024  # of each maze

Neighbours = Callable[[Tile], Iterable[Tile]]


def _one_of(choices: Sequence[str]) -> dict[str | None, list[float]]:
    """For each choice, and for None: a 1 in that choice's place, among 0s."""
    return {chosen: [float(one == chosen) for one in choices] for chosen in (*choices, None)}


def _nearness(steps: int) -> float:
    return HALF_NEAR / (HALF_NEAR + steps)


NOTHING: Final = [0.0] * len(THINGS)
WAY_MARKS: Final = _one_of(DIRECTIONS)
MODE_MARKS: Final = _one_of(MODES)
NEARNESS: Final = [_nearness(steps) for steps in range(TILES_IN_SIGHT + 1)]  # for sights to share


class Sight:
    """What lies one way from a tile, by paths that do not come back through that tile."""

    def __init__(self, board: Board, origin: Tile, first: Tile, neighbours: Neighbours) -> None:
        self.nearness: dict[Tile, float] = {}
        self.pellets: list[int] = []  # their indexes, the nearest first
        self.power_pellets: list[int] = []
        self._all_pellets = board.pellets
        search = Search([first], lambda tile: () if tile == origin else neighbours(tile))
        for tile in islice(search, TILES_IN_SIGHT):
            self.nearness[tile] = NEARNESS[search.steps[tile] + 1]
            if tile != origin and (index := board.pellet_at.get(tile)) is not None:
                is_power = board.pellets[index].kind.power
                (self.power_pellets if is_power else self.pellets).append(index)
        self.nearness[origin] = 1.0

    def first_left(self, pellets: list[int], state: State) -> float:
        for index in pellets:
            if state.pellets[index]:
                return self.nearness[self._all_pellets[index].start]
        return 0.0

    def nearest(self, tiles: list[Tile]) -> float:
        greatest = 0.0
        for tile in tiles:
            if (nearness := self.nearness.get(tile, 0.0)) > greatest:
                greatest = nearness
        return greatest


Sights = dict[tuple[Tile, bool], dict[Direction, Sight]]  # by a tile, and whether a ghost looks


@lru_cache(MAZES_KEPT)
def _sights_of(maze: Maze) -> Sights:
    """Games on one maze share its sights, and add to them as they play."""
    return {}


class Vector:
    def __init__(self, ghosts: Sequence[str], frame_seconds: float) -> None:
        """`ghosts` has the id of each ghost that is on any level."""
        self._ghosts, self._frame_seconds = ghosts, frame_seconds
        self.names = (
            *(f"{way}.{thing}" for way in DIRECTIONS for thing in ("open", *THINGS)),
            "to_next_tile",
            *CLOCKS,
            *(f"pacman.{name}" for name in (*ACTOR, *QUEUED)),
            *(f"{ghost}.{name}" for ghost in ghosts for name in (*ACTOR, *QUEUED, *MODES)),
        )
        self._pack = struct.Struct(f"{len(self.names)}f").pack
        self._maze: Maze | None = None
        self._sights: Sights = {}

    def __reduce__(self) -> tuple[type["Vector"], tuple[Sequence[str], float]]:
        return Vector, (self._ghosts, self._frame_seconds)  # the sights can be found again

    def observe(self, game: MazeGame, agent: Actor | None) -> bytes:
        """The float32s, in the order of `names`. `agent` is None for a ghost of another level."""
        state, level = game.state, game.level
        maze = level.board.maze
        if agent:
            values = self._ways(state, level.board, agent)
            values.append(agent.distance_to(UNITS_PER_TILE) / UNITS_PER_TILE)
        else:
            values = [0.0] * (self.names.index("to_next_tile") + 1)
        values += _clocks(state, level, MOST_SECONDS / self._frame_seconds)
        _add_actor(values, state.pacman, state.pacman.queued_turn, maze, agent)
        ghosts = {ghost.name: ghost for ghost in state.ghosts}
        for name in self._ghosts:
            if ghost := ghosts.get(name):
                _add_actor(values, ghost, ghost.steered, maze, agent)
                values += MODE_MARKS[ghost.mode(state.clock_mode)]
            else:
                values += [0.0] * len(ACTOR + QUEUED + MODES)
        return self._pack(*values)

    def _ways(self, state: State, board: Board, agent: Actor) -> list[float]:
        maze, is_ghost = board.maze, isinstance(agent, Ghost)
        origin = next_tile(agent, maze)
        sights, is_open = self._sights_from(board, origin, is_ghost), open_ways(agent, board)
        far = None
        if len(maze.exits) > TILES_IN_SIGHT and not _sees_a_pellet(state, sights.values()):
            far = _far_pellet(state, board, origin, is_ghost)
        fruit = [thing.tile(maze)] if (thing := state.fruit) else []
        pacman = [state.pacman.tile(maze)] if is_ghost else []
        dangerous: list[Tile] = []
        edible: list[Tile] = []
        for ghost in state.ghosts:
            if ghost is not agent and (ghost.blue or ghost.state != "eyes"):
                (edible if ghost.blue else dangerous).append(ghost.tile(maze))
        values: list[float] = []
        for way in DIRECTIONS:
            values.append(1.0 if way in is_open else 0.0)
            if sight := sights.get(way):
                values += [
                    far.get(way, 0.0) if far else sight.first_left(sight.pellets, state),
                    sight.first_left(sight.power_pellets, state),
                    sight.nearest(fruit) if fruit else 0.0,
                    sight.nearest(dangerous),
                    sight.nearest(edible) if edible else 0.0,
                    sight.nearest(pacman) if pacman else 0.0,
                ]
            else:
                values += NOTHING
        return values

    def _sights_from(self, board: Board, origin: Tile, is_ghost: bool) -> dict[Direction, Sight]:
        if board.maze is not self._maze:
            self._maze, self._sights = board.maze, _sights_of(board.maze)
        if (sights := self._sights.get((origin, is_ghost))) is None:
            if len(self._sights) >= ORIGINS_KEPT:
                self._sights.clear()
            neighbours = _neighbours(board.maze, is_ghost)
            sights = self._sights[origin, is_ghost] = {
                way: Sight(board, origin, first, neighbours)
                for way, first in board.maze.exits[origin].items()
                if first in neighbours(origin)
            }
        return sights


def _neighbours(maze: Maze, is_ghost: bool) -> Neighbours:
    return maze.ghost_neighbours if is_ghost else lambda tile: maze.pacman_exits[tile].values()


def _sees_a_pellet(state: State, sights: Iterable[Sight]) -> bool:
    return any(sight.first_left(sight.pellets, state) for sight in sights)


def _far_pellet(state: State, board: Board, origin: Tile, is_ghost: bool) -> dict[Direction, float]:
    """The way to the nearest pellet, however far that is."""

    def has_pellet(tile: Tile) -> bool:
        return (
            tile != origin and tile in board.pellet_at and state.pellets[board.pellet_at[tile]] > 0
        )

    search = Search([origin], _neighbours(board.maze, is_ghost))
    if (found := search.nearest(has_pellet)) is None:
        return {}
    first, exits = search.path_to(found)[1], board.maze.exits[origin]
    return {way: _nearness(search.steps[found]) for way in exits if exits[way] == first}


def _clocks(state: State, level: Level, most_frames: float) -> list[float]:
    _, played, length = level.schedule.span_at(state.mode_clock)
    return [
        1.0 if state.clock_mode == "chase" else 0.0,
        1.0 if length is None else _share(length - played, most_frames),
        _share(state.blue_left, most_frames),
        _share(fruit_frames_left(state), most_frames),
        state.pellets_left / len(state.pellets),
        _share(state.lives, MOST_LIVES),
        _share(level.number, MOST_LEVELS),
    ]


def _share(part: float, most: float) -> float:
    return part / most if part < most else 1.0


def position_of(actor: Actor, maze: Maze) -> tuple[float, float]:
    """Across and down, as shares of the maze's width and height."""
    return (actor.x - maze.left) / maze.width, (actor.y - maze.top) / maze.height


def _add_actor(
    values: list[float], actor: Actor, queued: Direction | None, maze: Maze, agent: Actor | None
) -> None:
    x, y = position_of(actor, maze)
    values += [1.0, 1.0 if actor is agent else 0.0, x, y]
    values += WAY_MARKS[actor.heading]
    values += WAY_MARKS[queued]
