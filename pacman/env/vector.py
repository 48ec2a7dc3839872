"""The vector observation: numbers from 0 to 1, each with a name.

It is joined from the bytes of float32s, so that the parts that repeat are packed only once.
"""

import struct
from array import array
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
OUT_OF_SIGHT: Final = TILES_IN_SIGHT + 1  # steps
TILES_KEPT: Final = 2**23  # the tiles that sights are kept from, times the tiles of the maze

Neighbours = Callable[[Tile], Iterable[Tile]]


def _packer(count: int) -> Callable[..., bytes]:
    return struct.Struct(f"{count}f").pack


def _one_of(choices: Sequence[str]) -> dict[str | None, bytes]:
    """For each choice, and for None: a 1 in that choice's place, among 0s."""
    pack = _packer(len(choices))
    return {chosen: pack(*[one == chosen for one in choices]) for chosen in (*choices, None)}


def _nearness(steps: int) -> float:
    return HALF_NEAR / (HALF_NEAR + steps)


PACK_WAY: Final = _packer(1 + len(THINGS))
PACK_CLOCKS: Final = _packer(1 + len(CLOCKS))
PACK_PLACE: Final = _packer(4)
NO_WAY: Final = PACK_WAY(0, *[0] * len(THINGS))
NO_GHOST: Final = bytes(struct.calcsize("f") * len(ACTOR + QUEUED + MODES))
WAY_MARKS: Final = _one_of(DIRECTIONS)
MODE_MARKS: Final = _one_of(MODES)
NEARNESS: Final = [*map(_nearness, range(OUT_OF_SIGHT)), 0.0]  # by steps


class Sight:
    """What lies one way from a tile. Tiles go by their numbers in `Sights`."""

    def __init__(self, tiles: int) -> None:
        self.steps = array("H", [OUT_OF_SIGHT]) * (tiles + 1)  # the last stands for any wall
        self.pellets: list[int] = []  # eaten or not, the nearest first
        self.power_pellets: list[int] = []

    def first_left(self, pellets: list[int], state: State) -> float:
        left = state.pellets
        for index in pellets:
            if left[index]:
                return NEARNESS[self.steps[index]]
        return 0.0

    def nearest(self, tiles: list[int]) -> float:
        least = OUT_OF_SIGHT
        for tile in tiles:
            if (steps := self.steps[tile]) < least:
                least = steps
        return NEARNESS[least]


class Sights:
    """A board's sights, each found when it is first needed."""

    def __init__(self, board: Board) -> None:
        self.board = board
        tiles = dict.fromkeys([*board.pellet_at, *board.maze.exits])
        self._numbers = {tile: n for n, tile in enumerate(tiles)}  # a pellet's is its index
        self._found: dict[tuple[Tile, bool], dict[Direction, Sight]] = {}

    def number_of(self, tile: Tile) -> int:
        return self._numbers.get(tile, -1)

    def at(self, origin: Tile, is_ghost: bool) -> dict[Direction, Sight]:
        if (sights := self._found.get((origin, is_ghost))) is None:
            if len(self._found) * len(self._numbers) > TILES_KEPT:
                self._found.clear()
            neighbours = _neighbours(self.board.maze, is_ghost)
            sights = self._found[origin, is_ghost] = {
                way: self._look(origin, first, neighbours)
                for way, first in self.board.maze.exits[origin].items()
                if first in neighbours(origin)
            }
        return sights

    def _look(self, origin: Tile, first: Tile, neighbours: Neighbours) -> Sight:
        """By paths that do not come back through `origin`."""
        sight, pellets = Sight(len(self._numbers)), self.board.pellets
        search = Search([first], lambda tile: () if tile == origin else neighbours(tile))
        for tile in islice(search, TILES_IN_SIGHT):
            number = self._numbers[tile]
            sight.steps[number] = search.steps[tile] + 1
            if tile != origin and number < len(pellets):
                is_power = pellets[number].kind.power
                (sight.power_pellets if is_power else sight.pellets).append(number)
        sight.steps[self._numbers[origin]] = 0
        return sight


_sights_of = lru_cache(MAZES_KEPT)(Sights)  # games on one board share them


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
        self._sights: Sights | None = None

    def __reduce__(self) -> tuple[type["Vector"], tuple[Sequence[str], float]]:
        return Vector, (self._ghosts, self._frame_seconds)  # the sights can be found again

    def observe(self, game: MazeGame, agent: Actor | None) -> bytes:
        """The float32s, in the order of `names`. `agent` is None for a ghost of another level."""
        state, level = game.state, game.level
        maze = level.board.maze
        parts = self._ways(state, level.board, agent) if agent else [NO_WAY] * len(DIRECTIONS)
        parts.append(_clocks(state, level, agent, MOST_SECONDS / self._frame_seconds))
        parts.append(_actor(state.pacman, state.pacman.queued_turn, maze, agent))
        ghosts = {ghost.name: ghost for ghost in state.ghosts}
        for name in self._ghosts:
            if ghost := ghosts.get(name):
                parts.append(_actor(ghost, ghost.steered, maze, agent))
                parts.append(MODE_MARKS[ghost.mode(state.clock_mode)])
            else:
                parts.append(NO_GHOST)
        return b"".join(parts)

    def _ways(self, state: State, board: Board, agent: Actor) -> list[bytes]:
        if not self._sights or self._sights.board is not board:
            self._sights = _sights_of(board)
        known, maze, is_ghost = self._sights, board.maze, isinstance(agent, Ghost)
        origin = next_tile(agent, maze)
        sights, is_open = known.at(origin, is_ghost), open_ways(agent, board, origin)
        far = None
        if len(maze.exits) > TILES_IN_SIGHT and not _sees_a_pellet(state, sights.values()):
            far = _far_pellet(state, board, origin, is_ghost)
        fruit = [known.number_of(thing.tile(maze))] if (thing := state.fruit) else []
        pacman = [known.number_of(state.pacman.tile(maze))] if is_ghost else []
        dangerous: list[int] = []
        edible: list[int] = []
        for ghost in state.ghosts:
            if ghost is not agent and ghost.state != "eyes":
                (edible if ghost.blue else dangerous).append(known.number_of(ghost.tile(maze)))
        parts = []
        for way in DIRECTIONS:
            if sight := sights.get(way):
                part = PACK_WAY(
                    way in is_open,
                    far.get(way, 0.0) if far else sight.first_left(sight.pellets, state),
                    sight.first_left(sight.power_pellets, state),
                    sight.nearest(fruit) if fruit else 0.0,
                    sight.nearest(dangerous),
                    sight.nearest(edible) if edible else 0.0,
                    sight.nearest(pacman) if pacman else 0.0,
                )
            else:
                part = NO_WAY
            parts.append(part)
        return parts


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


def _clocks(state: State, level: Level, agent: Actor | None, most_frames: float) -> bytes:
    """`to_next_tile`, and the `CLOCKS`."""
    _, played, length = level.schedule.span_at(state.mode_clock)
    return PACK_CLOCKS(
        agent.distance_to(UNITS_PER_TILE) / UNITS_PER_TILE if agent else 0.0,
        state.clock_mode == "chase",
        1.0 if length is None else _share(length - played, most_frames),
        _share(state.blue_left, most_frames),
        _share(fruit_frames_left(state), most_frames),
        state.pellets_left / len(state.pellets),
        _share(state.lives, MOST_LIVES),
        _share(level.number, MOST_LEVELS),
    )


def _share(part: float, most: float) -> float:
    return part / most if part < most else 1.0


def position_of(actor: Actor, maze: Maze) -> tuple[float, float]:
    """Across and down, as shares of the maze's width and height."""
    return (actor.x - maze.left) / maze.width, (actor.y - maze.top) / maze.height


def _actor(actor: Actor, queued: Direction | None, maze: Maze, agent: Actor | None) -> bytes:
    x, y = position_of(actor, maze)
    return PACK_PLACE(1.0, actor is agent, x, y) + WAY_MARKS[actor.heading] + WAY_MARKS[queued]
