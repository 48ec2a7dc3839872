"""`hunt`: playing varied games until a mod shows a fault, and then shrinking that game."""

import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from functools import partial
from textwrap import dedent
from typing import Any, NamedTuple, cast

from pacman.app.wiring import wire
from pacman.bots.key_script import parse_keys
from pacman.bus import Event, EventBus
from pacman.commands import Move
from pacman.core import DIRECTIONS, Rng
from pacman.core.distances import steps_to
from pacman.core.global_random import GlobalRandom
from pacman.core.words import counted
from pacman.entities.targeting import Personality
from pacman.explain.sketch import PAGE_WIDTH, wrap
from pacman.files import InputError
from pacman.files.config import MAX_LEVELS
from pacman.game import FilePath
from pacman.loading.game_list import PACMAN, GameOptions
from pacman.loading.mods import Mods, listed, replaced_ghosts
from pacman.loading.players import player_for
from pacman.rules.arcade.levels import PLACES_ON_THE_MAZE
from pacman.rules.game import MazeGame
from pacman.rules.maze_generator import generate, generate_irregular
from pacman.rules.state import READY_FRAMES
from pacman.runtime.signals import raise_if_interrupted
from pacman.testing.case import Case, Moves, level_arguments
from pacman.testing.faults import Check, CodeUnderTest, Fault
from pacman.testing.shrinking import Shrinker, format_of, redrawn
from pacman.testing.source_code import arguments_of_hunt, item

FRAMES = 2000  # of one game
SHRINKING_BUDGET = 3_000_000  # in frames
PLAYERS = ("autopilot", "random", "random", "keys", "keys", "idle")


class Found(NamedTuple):
    seed: int
    frame: int  # of that seed's game
    case: Case
    fault: Fault  # as `case` shows it

    def as_json(self) -> dict[str, object]:
        what = {"kind": self.fault.kind, "text": f"{self.fault.text}\n{self.fault.words}"}
        case = {"maze": self.case.rows, "frames": self.case.frames}
        return {**what, "seed": self.seed, "frame": self.frame, **case}

    def lines(self) -> list[str]:
        size = counted(self.case.frames, "frame")
        where = f"Found on frame {self.frame} of seed {self.seed}. It shows in {size} of play here:"
        return [self.fault.text, where, "", *_shown(self.case, self.fault)]


class Hunt:
    """All that a worker needs to play any seed. It can be pickled."""

    def __init__(
        self,
        options: GameOptions,
        mods: Mods | FilePath | None,
        ghosts: Mapping[str, str],
        check: Check | FilePath | None,
    ) -> None:
        self._options, self._ghosts, self._code = options, ghosts, CodeUnderTest(mods, check)
        self.found: Found | None = None  # the smallest case so far
        self.warnings = self._chosen(1)[0].setup.file_warnings

    def play(self, seed: int) -> Found | None:
        raise_if_interrupted()
        chance = Rng(seed)
        with redirect_stdout(io.StringIO()):  # a mod may print on each decision
            case, player = self._case(seed, chance), chance.choice(PLAYERS)
            if player == "keys":
                case = case._replace(moves=_random_keys(chance))
            play = None if player in ("keys", "idle") else partial(_played_by, player, case.moves)
            try:
                fault = self._code.fault_in(case, play)
            except InputError as error:
                raise InputError(f"{error} (seed {seed})") from None
        if not fault:
            return None
        # A rule's memory shows only after the game, and may depend on any frame of it.
        last_frame = FRAMES if fault.kind == "not_repeatable" else fault.frame
        return Found(seed, fault.frame, case.until(last_frame), fault)

    def shrink(self, found: Found, on_try: Callable[[Case], None] = lambda _: None) -> Found:
        """Even if this is interrupted, `self.found` has the smallest case so far."""

        def test(case: Case) -> Fault | None:
            on_try(shrinker.case)
            fault = self._code.fault_in(case)
            return fault if fault and fault.identity == found.fault.identity else None

        def load(case: Case) -> MazeGame:
            return case.load(self._code.mods())

        self.found = found
        with redirect_stdout(io.StringIO()), GlobalRandom("shrinking").in_use():
            shrinker = Shrinker(found.case, found.fault, load, test, SHRINKING_BUDGET)
            try:
                shrinker.shrink()
            finally:
                self.found = found._replace(case=shrinker.case, fault=shrinker.seen)
        return self.found

    def _chosen(self, seed: int) -> tuple[MazeGame, Mods]:
        mods = (self._code.mods() or Mods()).replacing(self._ghosts)
        return cast(MazeGame, replace(self._options, mods=mods).load(seed)), mods

    def _case(self, seed: int, chance: Rng) -> Case:
        """One of the chosen game's levels, on its own maze or on a new one."""
        game, mods = self._chosen(seed)
        setup, replaced = game.setup, replaced_ghosts(mods)
        level = chance.below(min(len(setup.levels.table), setup.levels.total or MAX_LEVELS))
        rows = setup.next_map(level, seed) if level else game.state.rows
        arguments = {**level_arguments(game, level), "seed": seed}
        if chance.below(2):  # a mod's ghost decides only in chase mode
            arguments["mode_lengths"] = {**arguments.get("mode_lengths", {}), "scatter": 0}
        board = setup.board_of(rows)
        ghosts = [rows[y][x] for x, y in (ghost.start for ghost in board.ghosts)]
        own = [mod.character for mod in listed(mods) if isinstance(mod.kind, Personality)]
        absent = [] if replaced else [mark for mark in own if mark not in ghosts]
        if self._options.map is None and setup.rule_set.takes_any_map and chance.below(4):
            others = ["g" if mark in "G1234" else mark for mark in ghosts if mark not in own]
            if chance.below(2):
                others = chance.shuffled(others)[: chance.below(len(others) + 1)]
            guests = [mark for mark in own if mark in ghosts or mark in absent]
            new = _on_a_new_maze(Case(rows, arguments, [], FRAMES, replaced), others, chance)
            with suppress(InputError):  # a ghost that a mod replaces is not among them
                return _with_ghosts(new, guests, mods, chance)
        return _with_ghosts(Case(rows, arguments, [], FRAMES, replaced), absent, mods, chance)


def _on_a_new_maze(case: Case, ghosts: list[str], chance: Rng) -> Case:
    arguments = dict(case.arguments)
    if section := arguments.get("arcade"):
        arguments["arcade"] = {k: v for k, v in section.items() if k not in PLACES_ON_THE_MAZE}
    rows = generate_irregular(chance, ghosts) if chance.below(6) else generate(chance)
    return case._replace(rows=rows, arguments=arguments)


def _with_ghosts(case: Case, marks: list[str], mods: Mods, chance: Rng) -> Case:
    """Add ghosts where they have a way to Pac-Man, and if possible where there is no pellet."""
    board, kind = case.load(mods).level.board, format_of(case.rows)
    tiles = chance.shuffled(steps_to(board.maze.seen, board.pacman.start))
    free = [t for mark in (kind.empty, kind.pellet) for t in tiles if case.rows[t.y][t.x] == mark]
    if len(free) < len(marks):
        raise InputError("the map has no free tile for the mod's ghost; draw it, or use --ghost")
    return case._replace(rows=redrawn(case.rows, dict(zip(free, marks, strict=False))))


def _random_keys(chance: Rng) -> Moves:
    """Unlike the bots, these turn Pac-Man back between tiles, and leave him standing at walls."""
    frames = range(READY_FRAMES + 1, FRAMES, 3 + chance.below(20))
    return [(frame, Move(chance.choice(DIRECTIONS))) for frame in frames]


def _played_by(bot: str, moves: Moves, game: MazeGame) -> Iterator[list[Event]]:
    """Let a bot play, and add its keys to `moves`."""
    bus = EventBus.private()
    simulation = wire(game, bus, players=[player_for(PACMAN, bot)])
    bus.subscribe(Move, lambda move: moves.append((game.frame + 1, move)))
    simulation.begin()
    while simulation.running and game.frame < FRAMES:
        yield simulation.advance()
        bus.raise_failures()


def _shown(case: Case, fault: Fault) -> list[str]:
    arguments = arguments_of_hunt(case).items()
    set_up = [line for key, value in arguments for line in item(f"{key}=", value, "  ")]
    rows = (f"  {row}" for row in case.rows)
    return [*rows, "", *set_up, "", *wrap(fault.words, PAGE_WIDTH)]


def hunt(
    mods: Mods | FilePath | None = None,
    *,
    ghosts: Mapping[str, str] | None = None,
    check: Check | FilePath | None = None,
    games: int = 100,
    seed: int = 1,
    config: FilePath | None = None,
    map: FilePath | None = None,
    rules: str | None = None,
    lives: int | None = None,
    levels: int | None = None,
    level: int | None = None,
) -> None:
    """Play this many varied games. At the first fault, fail with the shrunk case."""
    __tracebackhide__ = True
    options = GameOptions(
        config=config, map=map, rules=rules, lives=lives, levels=levels, level=level
    )
    if games < 1:
        raise ValueError(f"games is 1 or more, and not {games!r}")
    search = Hunt(options, mods, ghosts or {}, check)
    for each in range(seed, seed + games):
        if found := search.play(each):
            raise AssertionError("\n".join(search.shrink(found).lines()))


def assert_no_fault(
    maze: str | Sequence[str],
    *,
    frames: int,
    mods: Mods | FilePath | None = None,
    ghosts: Mapping[str, str] | None = None,
    check: Check | FilePath | None = None,
    keys: str = "",
    **arguments: Any,
) -> None:
    """Play one case for this many frames after `READY!`, and fail at what `hunt` would find."""
    __tracebackhide__ = True
    code = CodeUnderTest(mods, check)
    moves: Any = [(at, key) for at, sent in parse_keys(keys).commands.items() for key in sent]
    replaced = {**replaced_ghosts(code.mods()), **(ghosts or {})}
    rows = dedent(maze).strip("\n").splitlines() if isinstance(maze, str) else maze
    case = Case(tuple(rows), arguments, moves, READY_FRAMES + frames, replaced)
    if fault := code.fault_in(case):
        raise AssertionError("\n".join([fault.text, "", *_shown(case, fault)]))
