"""Making a case smaller, one change at a time, for as long as it shows the same thing.

Hypothesis shrinks the random choices that made a case. It cannot shrink a logged game, nor start
a game from a later position, which is the step that saves most.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import ceil, floor, inf
from typing import Any, Generic, TypeVar

from pacman.commands import SteerGhost
from pacman.core import Area, Direction, Maze, Tile
from pacman.core.distances import steps_to
from pacman.core.search import Search
from pacman.files import InputError
from pacman.files.map_file import COURSE, LAYOUT, MapFormat
from pacman.rules.game import MazeGame
from pacman.rules.play import PACMAN
from pacman.testing.case import Case

Seen = TypeVar("Seen")
Item = TypeVar("Item")
Line = tuple[int, int]  # 0 for a column or 1 for a row, and its index

KEPT = ("rules", "skip_ready")
BY_ACTOR = ("positions", "headings", "corners", "turns")
AS_LAYOUT = str.maketrans("01234567zpgbsic", " %%%%%%.oPGGGGG")
FRAMES_BACK = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024)
PLACES_TRIED = 30  # for an actor
SEEDS_TRIED = 300
FRAMES_A_TILE = 2  # loading a maze takes as long as playing this many frames for each tile


class Shrinker(Generic[Seen]):
    """`case` is always the smallest so far, and `seen` is what `test` returned for it.

    The `budget` is in frames and not in seconds, so that every machine ends with the same case.
    """

    def __init__(
        self,
        case: Case,
        seen: Seen,
        load: Callable[[Case], MazeGame],
        test: Callable[[Case], Seen | None],
        budget: int,
    ) -> None:
        self.case, self.seen = case, seen
        self._load, self._test, self._budget = load, test, budget
        self._game = load(case)
        self._tried = {repr(case)}

    def drop_unneeded(self) -> None:
        """Drop ghosts, pellets, keys and arguments. The walls and the frames stay."""
        self._repeat(self._drop_ghosts, self._drop_arguments, self._drop_keys, self._drop_pellets)

    def shrink(self) -> None:
        """Also drop frames, and make the maze smaller if the rules take other mazes."""
        steps = [self._end_sooner, self._start_later, self._drop_ghosts, self._drop_arguments]
        steps += [self._drop_keys, self._drop_pellets]
        if not self._game.setup.rule_set.refusal:
            steps += [self._start_on_the_map, self._wall_up, self._drop_lines, self._bring_together]
            steps += [self._straighten]
        self._repeat(*steps)
        if self.case.arguments.get("seed", 0) > SEEDS_TRIED:
            self._first(self._with(seed=seed) for seed in range(2, SEEDS_TRIED))

    def _repeat(self, *steps: Callable[[], object]) -> None:
        before = None
        while before is not self.case:
            before = self.case
            for step in steps:
                step()

    def _try(self, case: Case | None) -> bool:
        if not case or self._budget < 0 or repr(case) in self._tried:
            return False
        self._tried.add(repr(case))
        self._budget -= case.last_frame + FRAMES_A_TILE * len("".join(case.rows))
        with suppress(InputError):  # it cannot be set up
            if seen := self._test(case):
                game = self._load(case)
                if _could_happen(case, game) or not _could_happen(self.case, self._game):
                    self.case, self.seen, self._game = case, seen, game
                    return True
        return False

    def _first(self, cases: Iterable[Case | None]) -> bool:
        return any(map(self._try, cases))

    def _drop(
        self, listed: Callable[[], Sequence[Item]], without: Callable[[Sequence[Item]], Case | None]
    ) -> None:
        """Try without all of the items, then without each half, and so on down to each one."""
        size = len(items := listed())
        while size:
            at = 0
            while at < len(items):
                if self._try(without(items[at : at + size])):
                    items = listed()
                else:
                    at += size
            size = min(2 if size == 3 else size // 2, len(items))  # never skip pairs

    # Frames, keys and arguments

    def _end_sooner(self) -> None:
        size = self.case.frames
        while size:
            if size > self.case.frames or not self._try(
                self.case.until(self.case.last_frame - size)
            ):
                size //= 2

    def _start_later(self) -> None:
        case, positions = self.case, []
        starts = {case.last_frame - back for back in FRAMES_BACK if back < case.frames}
        game = self._load(case)
        with suppress(InputError):
            for _ in case.until(max(starts, default=0)).play(game):
                if game.frame in starts and game.state.phase == "playing":
                    positions.append(game.fork())
        self._first(self._from(game) for game in reversed(positions))

    def _from(self, game: MazeGame) -> Case | None:
        state, blue = game.state, {}
        if state.blue_left and all(ghost.blue for ghost in state.ghosts if ghost.decides):
            blue = {"mode": "frightened", "mode_clock": state.blue_frames - state.blue_left}
            for ghost in state.ghosts:  # or the position would leave them out
                ghost.blue = False
        case = self.case.from_position(game)
        case = case._replace(arguments={**case.arguments, **blue, "seed": 0})
        with suppress(InputError):
            return _with_chance_of(game, case, self._load(case))
        return None

    def _drop_keys(self) -> None:
        def without(keys: Sequence[object]) -> Case:
            return self.case._replace(moves=[move for move in self.case.moves if move not in keys])

        self._drop(lambda: self.case.moves, without)

    def _drop_arguments(self) -> None:
        def without_entries(key: str, entries: Sequence[object]) -> Case:
            value = self.case.arguments[key]
            rest = [entry for entry in value if entry not in entries]
            return self._with(**{key: {k: value[k] for k in rest} if key != "eaten" else rest})

        for key in ("mode_clock", "mode_lengths", "arcade"):  # `mode` may say the same more plainly
            if key in self.case.arguments and "mode" not in self.case.arguments:
                self._try(self._with(mode="chase", **{key: None}))
        self._drop(
            lambda: [key for key in self.case.arguments if key not in KEPT],
            lambda keys: self._with(**dict.fromkeys(keys)),
        )
        for key, value in self.case.arguments.items():
            if isinstance(value, Mapping | list):
                self._drop(partial(self._entries, key), partial(without_entries, key))

    def _entries(self, key: str) -> list[object]:
        return list(self.case.arguments.get(key, ()))

    def _with(self, **changes: Any) -> Case:
        """None, or an empty collection, drops the argument."""
        both = {**self.case.arguments, **changes}
        if not both.get("config"):  # it names the maps
            both["maps"] = None
        return self.case._replace(
            arguments={key: value for key, value in both.items() if value not in (None, {}, [])}
        )

    # Actors

    def _drop_ghosts(self) -> None:
        def without(names: Sequence[str]) -> Case | None:
            return self._with_starts({n: at for n, at in self._starts.items() if n not in names})

        self._drop(lambda: [name for name in self._starts if name != PACMAN], without)
        if self._format is COURSE:  # a layout is easier to read
            self._try(self._renamed(tuple(row.translate(AS_LAYOUT) for row in self.case.rows)))

    def _start_on_the_map(self) -> None:
        """Draw each actor where it is, in place of giving it a position."""
        for index in range(len(self._starts)):
            name = list(self._starts)[index]
            if position := self.case.arguments.get("positions", {}).get(name):
                tile = self._maze.area.wrap(*map(round, position))
                tiles = [tile, *self._maze.exits[tile].values()]
                self._first(self._moved(name, tile, keeps_position=False) for tile in tiles)

    def _bring_together(self) -> None:
        """Move each actor nearer to the others, so that the way between them can be walled up."""
        for index in range(len(self._starts)):
            name, start = list(self._starts.items())[index]
            others = [steps_to(self._maze, tile) for tile in self._occupied() - {start}]
            steps = {tile: sum(to.get(tile, inf) for to in others) for tile in self._maze.exits}
            nearer = sorted((t for t in steps if steps[t] < steps[start]), key=steps.__getitem__)
            spaced = nearer[:: 1 + len(nearer) // PLACES_TRIED]
            self._first(self._moved(name, tile, keeps_position=True) for tile in spaced)

    def _moved(self, name: str, tile: Tile, *, keeps_position: bool) -> Case | None:
        if tile in self._maze.doors or tile in self._maze.starts - {self._starts[name]}:
            return None
        positions = dict(self.case.arguments.get("positions", {}))
        if not keeps_position:
            del positions[name]
        return self._with_starts({**self._starts, name: tile}, self._with(positions=positions))

    def _with_starts(self, starts: Mapping[str, Tile], case: Case | None = None) -> Case | None:
        marks = dict.fromkeys(self._starts.values(), self._format.empty)
        for name, tile in starts.items():
            marks[tile] = self.case.rows[self._starts[name].y][self._starts[name].x]
        case = self._redrawn(marks, case)
        return self._renamed(case.rows, starts, case)

    def _renamed(
        self,
        rows: tuple[str, ...],
        starts: Mapping[str, Tile] | None = None,
        case: Case | None = None,
    ) -> Case | None:
        """A ghost's id depends on the map's other ghosts, so look each one up by its start."""
        case = case or self.case
        try:
            game = self._load(case._replace(rows=rows, replaced={}))
        except InputError:
            return None
        found = {tile: name for name, tile in _starts_in(game).items()}
        ids = {name: found[at] for name, at in (starts or self._starts).items() if at in found}

        def renamed(values: Mapping[str, Item]) -> dict[str, Item]:
            return {ids[name]: value for name, value in values.items() if name in ids}

        arguments = {k: renamed(v) if k in BY_ACTOR else v for k, v in case.arguments.items()}
        moves = [
            (at, replace(move, ghost=ids[move.ghost]) if isinstance(move, SteerGhost) else move)
            for at, move in case.moves
            if getattr(move, "ghost", PACMAN) in ids
        ]
        case = Case(rows, arguments, moves, case.last_frame, renamed(case.replaced))
        return _with_chance_of(self._game, case, game)

    # The maze

    def _drop_pellets(self) -> None:
        self._drop(
            lambda: self._far_first(self._game.level.board.pellet_at),
            lambda tiles: self._redrawn(dict.fromkeys(tiles, self._format.empty)),
        )

    def _wall_up(self) -> None:
        def without(tiles: Sequence[Tile]) -> Case | None:
            closed = {*tiles, *self._reached(()) - self._reached(set(tiles))}
            if closed & self._occupied():
                return None
            return self._redrawn(dict.fromkeys(closed, self._format.wall))

        self._drop(lambda: self._far_first(self._maze.exits.keys() - self._occupied()), without)

    def _straighten(self) -> None:
        """Try only straight corridors from each actor to Pac-Man, each with one bend."""
        him = self._starts[PACMAN]
        for across_first in (False, True):
            dug = {near for at in self._occupied() for near in self._maze.exits[at].values()}
            for tile in self._occupied():
                bend = Tile(him.x, tile.y) if across_first else Tile(tile.x, him.y)
                dug.update(*(Area.around([end, bend]).tiles() for end in (tile, him)))
            if len(dug) < len(self._maze.exits):
                marks = dict.fromkeys(self._maze.exits, self._format.wall)
                marks |= dict.fromkeys(dug, self._format.empty)
                self._try(self._redrawn({t: marks[t] for t in marks.keys() - self._maze.starts}))

    def _drop_lines(self) -> None:
        self._drop(self._spare_lines, self._without_lines)

    def _spare_lines(self) -> list[Line]:
        """Those that are neither an actor's nor the outer wall.

        Columns and rows alternate, so that a diagonal can get shorter and stay a diagonal.
        """
        numbered: list[tuple[int, Line]] = []
        for axis, length in enumerate((len(self.case.rows[0]), len(self.case.rows))):
            first, count = self._maze.area[axis::2]
            needed = {first, first + count - 1, *(tile[axis] for tile in self._occupied())}
            numbered += enumerate((axis, at) for at in range(length) if at not in needed)
        return [line for _, line in sorted(numbered)]

    def _without_lines(self, lines: Sequence[Line]) -> Case:
        def shifted(place: Sequence[float]) -> tuple[float, ...]:
            return tuple(
                to - sum(a == axis and at < to for a, at in lines) for axis, to in enumerate(place)
            )

        def kept(items: Sequence[str], axis: int) -> list[str]:
            return [item for at, item in enumerate(items) if (axis, at) not in lines]

        lost = [tile for tile in self._maze.exits if (0, tile.x) in lines or (1, tile.y) in lines]
        case = self._redrawn(dict.fromkeys(lost, self._format.wall))
        arguments = dict(case.arguments)
        if "positions" in arguments:
            arguments["positions"] = {n: shifted(at) for n, at in arguments["positions"].items()}
        rows = tuple("".join(kept(row, 0)) for row in kept(case.rows, 1))
        return case._replace(rows=rows, arguments=arguments)

    def _redrawn(self, marks: Mapping[Tile, str], case: Case | None = None) -> Case:
        """A map needs a pellet. If none is left, put one where Pac-Man will come to it last."""
        case = case or self.case
        eaten = [tile for tile in case.arguments.get("eaten", ()) if tile not in marks]
        if self._game.level.board.pellet_at.keys() <= {*marks, *eaten}:
            tiles = filter(self._maze.pacman_can_reach, self._far_first(self._maze.exits))
            free = (t for t in tiles if marks.get(t, case.rows[t.y][t.x]) == self._format.empty)
            if tile := next(free, None):
                marks = {**marks, tile: self._format.pellet}
        arguments = {**case.arguments, "eaten": eaten}
        if not eaten:
            del arguments["eaten"]
        return case._replace(rows=redrawn(case.rows, marks), arguments=arguments)

    def _reached(self, closed: Iterable[Tile]) -> set[Tile]:
        exits = self._maze.exits
        search = Search(
            [self._starts[PACMAN]], lambda at: [t for t in exits[at].values() if t not in closed]
        )
        return set(search.all_steps())

    def _far_first(self, tiles: Iterable[Tile]) -> list[Tile]:
        position = self.case.arguments.get("positions", {}).get(PACMAN, self._starts[PACMAN])
        steps = steps_to(self._maze, self._maze.area.wrap(*map(round, position)))
        return sorted(tiles, key=lambda tile: (-steps.get(tile, inf), tile))

    def _occupied(self) -> set[Tile]:
        """The actors' starts, and the tiles under their positions."""
        places = [*self._starts.values(), *self.case.arguments.get("positions", {}).values()]
        return {self._maze.area.wrap(to(x), to(y)) for x, y in places for to in (floor, ceil)}

    @property
    def _maze(self) -> Maze:
        return self._game.level.board.maze.seen

    @property
    def _starts(self) -> dict[str, Tile]:
        return _starts_in(self._game)

    @property
    def _format(self) -> MapFormat:
        return format_of(self.case.rows)


def format_of(rows: Sequence[str]) -> MapFormat:
    return LAYOUT if LAYOUT.pacman in "".join(rows) else COURSE


def redrawn(rows: Sequence[str], marks: Mapping[Tile, str]) -> tuple[str, ...]:
    tiles = list(map(list, rows))
    for (x, y), mark in marks.items():
        tiles[y][x] = mark
    return tuple(map("".join, tiles))


def _starts_in(game: MazeGame) -> dict[str, Tile]:
    board = game.level.board
    return {PACMAN: board.pacman.start, **{ghost.name: ghost.start for ghost in board.ghosts}}


def _with_chance_of(model: MazeGame, case: Case, loaded: MazeGame) -> Case:
    """Choose the seed with which `case` draws the numbers that `model` would draw next.

    Loading draws a corner for some ghosts, and each draw adds a constant to the state.
    """
    if "seed" not in case.arguments:
        return case
    seed = (loaded.seed + model.state.rng.state - loaded.state.rng.state) % 2**64
    return case._replace(arguments={**case.arguments, "seed": seed})


def _could_happen(case: Case, game: MazeGame) -> bool:
    """Whether a sound rule must cope: no ghost is walled off, and nobody has come out of a wall."""
    maze, starts = game.level.board.maze, _starts_in(game)
    positions = case.arguments.get("positions", {})
    places = (maze.area.wrap(*map(round, at)) for at in (*starts.values(), *positions.values()))
    if not steps_to(maze, starts[PACMAN]).keys() >= set(places):
        return False
    for name, heading in case.arguments.get("headings", {}).items():
        if heading and name not in positions:
            ways = {*maze.exits[starts[name]]}
            if name == PACMAN:  # he may have just turned, and he starts facing left
                ways |= {Direction.RIGHT, *(way.opposite for way in ways)}
            if heading.opposite not in ways:
                return False
    return True
