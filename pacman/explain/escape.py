"""Could Pac-Man have got away? A search for the last moment at which a person could have.

A person presses at most one key on each beat. The search goes back from the catch one beat at a
time, and tries every way on from there, depth first.
"""

import math
from collections.abc import Generator, Hashable, Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple, cast

from pacman.bots.key_script import Script
from pacman.bus.view_updates import WayOut
from pacman.commands import Move
from pacman.core import Area, Direction, Tile
from pacman.core.words import counted, place
from pacman.explain.sketch import ARROWS, LEGEND, PAGE_WIDTH, sketch, wrap
from pacman.files import InputError
from pacman.rules.game import MazeGame
from pacman.runtime.recording import Recording

BEAT_SECONDS = Fraction(1, 5)
MOST_SECONDS_BACK = 10
SAFE_SECONDS = 3  # after the catch
SAFE_TILES = 2  # at the end, every dangerous ghost is farther off than this
LEAD_SECONDS = 1.5  # of play that are shown before an escape
BUDGET = 1_000_000  # steps: some ten seconds
FEWER_KEYS_BUDGET = 20_000  # more steps, once there is an escape
MEMORY = 100_000_000  # bytes, for the states that have no escape
STATE_BYTES = 1500  # beside one for each pellet
IN_PLAY = ("playing", "scoring")

Keys = dict[int, Direction]  # by frame


class Escape(NamedTuple):
    way: WayOut
    seconds_before: float
    steered: list[str]  # ghosts that someone was steering; the escape sends them nothing more
    start: MazeGame  # the game on the frame before the first beat
    played: Recording  # the whole game, with this escape at its end

    @property
    def first_frame_shown(self) -> int:
        """A little before the escape, but after any earlier catch or level."""
        start = self.way.from_frame
        earlier = (event.frame + 1 for event in self.played.milestones if event.frame < start)
        return max(1, start - round(LEAD_SECONDS / self.played.game.frame_seconds), *earlier)

    @property
    def keys(self) -> str:
        """The keys as `--keys` takes them."""
        return str(Script({frame: [Move(key)] for frame, key in self.way.keys}))


class _BudgetMetError(Exception):
    pass


class EscapeSearch:
    """The search for one death of a game of Pac-Man. The first death is number 1."""

    def __init__(self, played: Recording, death: int, budget: int = BUDGET) -> None:
        self.death, self.catch = death, played.deaths[death - 1]
        self.escape: Escape | None = None
        self.budget_met = False
        self.seconds_ruled_out = 0.0  # no escape begins this near to the catch
        self.steps = 0
        at_catch = _game_at(played, self.catch.frame)
        self.caught_at = at_catch.state.pacman.tile(at_catch.level.board.maze)
        self._ghosts_at_catch = at_catch.state.ghosts
        self._played, self._budget = played, budget
        rules = played.game.setup.rule_set
        self._beat: int = rules.frames(BEAT_SECONDS)
        self._most_frames_back: int = rules.frames(MOST_SECONDS_BACK)
        self._safe_frame: int = self.catch.frame + rules.frames(SAFE_SECONDS)
        # A state holds its frame, so what is learnt from one start holds for every other start.
        self._hopeless: set[Hashable] = set()

    def run(self) -> Iterator[None]:
        """Search, and yield after each beat that is played, so that other work can be done."""
        try:
            for start in reversed(self._starts()):
                seconds = round((self.catch.frame - start.frame) * start.frame_seconds, 3)
                if (keys := (yield from self._search(start))) is not None:
                    keys = yield from self._with_fewer_keys(start, keys)
                    self.escape = self._prove(start, keys, seconds)
                    return
                self.seconds_ruled_out = seconds
        except _BudgetMetError:
            self.budget_met = True
        finally:
            self._hopeless.clear()

    def _starts(self) -> list[MazeGame]:
        """The game on each beat before the catch, since play last began."""
        played, caught = self._played, self.catch.frame
        game = _game_at(played, max(0, caught - self._most_frames_back))
        starts: list[MazeGame] = []
        while game.frame < caught:
            if game.state.phase not in IN_PLAY:
                starts.clear()
            elif (caught - game.frame) % self._beat == 0:
                starts.append(game.fork())
            game.step(played.commands.get(game.frame + 1, ()))
        return starts

    def _search(
        self, game: MazeGame, most_keys: int | None = None
    ) -> Generator[None, None, Keys | None]:
        """Return keys that escape from the start of a beat, or None if there are none."""
        if game.state.phase not in IN_PLAY:
            return None if game.state.pellets_left or _is_threatened(game) else {}
        if game.frame == self._safe_frame:
            return None if _is_threatened(game) else {}
        if (situation := _situation(game)) in self._hopeless:
            return None
        for key in (None,) if most_keys == 0 else _choices(game):
            after = self._after_beat(game, key)
            yield
            if key and key is after.state.pacman.queued_turn and _can_wait(game, key):
                continue
            keys = yield from self._search(after, most_keys and most_keys - bool(key))
            if keys is not None:
                return {game.frame + 1: key, **keys} if key else keys
        room = MEMORY // (STATE_BYTES + len(game.state.pellets))
        if most_keys is None and len(self._hopeless) < room:
            self._hopeless.add(situation)
        return None

    def _after_beat(self, before: MazeGame, key: Direction | None) -> MazeGame:
        if self.steps >= self._budget:
            raise _BudgetMetError
        game = before.fork()
        state, end = game.state, min(game.frame + self._beat, self._safe_frame)
        game.step([Move(key)] if key else ())
        while state.frame < end and state.phase in IN_PLAY:
            game.step()
        self.steps += state.frame - before.frame
        return game

    def _with_fewer_keys(self, start: MazeGame, keys: Keys) -> Generator[None, None, Keys]:
        self._budget = self.steps + FEWER_KEYS_BUDGET
        try:
            while keys and (fewer := (yield from self._search(start, len(keys) - 1))) is not None:
                keys = fewer
        except _BudgetMetError:
            pass
        return keys

    def _prove(self, start: MazeGame, keys: Keys, seconds: float) -> Escape:
        """Play the keys in the game itself, and note where they take him."""
        played = self._played.branch(start.frame)
        game = played.game
        places = [game.state.pacman.position]
        while game.frame < self._safe_frame and game.state.phase in IN_PLAY:
            commands = [Move(key)] if (key := keys.get(game.frame + 1)) else []
            played.add_frame(commands)
            places.append(game.state.pacman.position)
        if len(played.deaths) >= self.death:
            raise InputError(
                "the escape failed when it was played again: a mod keeps state outside a feature"
            )
        played.way_out = WayOut(start.frame, tuple(places), tuple(keys.items()))
        ghosts = (*start.state.ghosts, *self._ghosts_at_catch)
        steered = sorted({ghost.name for ghost in ghosts if ghost.steered})
        return Escape(played.way_out, seconds, steered, start, played)


def _game_at(played: Recording, frame: int) -> MazeGame:
    return cast(MazeGame, played.branch(frame).game)


def _is_threatened(game: MazeGame) -> bool:
    here = game.state.pacman.position
    dangerous = (ghost for ghost in game.state.ghosts if not ghost.blue and ghost.state != "eyes")
    return any(math.dist(here, ghost.position) <= SAFE_TILES for ghost in dangerous)


def _choices(game: MazeGame) -> list[Direction | None]:
    """No key, and then each key that would change something."""
    pacman = game.state.pacman
    same = pacman.queued_turn or pacman.facing
    return [None, *(key for key in Direction if key is not same or key is pacman.facing.opposite)]


def _can_wait(game: MazeGame, unused_key: Direction) -> bool:
    """Whether a turn that stayed queued for a whole beat could as well be pressed on the next."""
    pacman = game.state.pacman
    return not pacman.queued_turn and unused_key is not pacman.facing.opposite


def _situation(game: MazeGame) -> Hashable:
    """The state, less a queued turn to one side: the next key can make or cancel any such turn."""
    pacman = game.state.pacman
    queued = pacman.queued_turn
    if queued is not pacman.facing.opposite:
        pacman.queued_turn = None
    situation = game.state.key()
    pacman.queued_turn = queued
    return situation


MARGIN = 3  # tiles that are drawn around the way


def escape_as_json(search: EscapeSearch) -> dict[str, object]:
    escape = search.escape
    return {
        "death": search.death,
        "frame": search.catch.frame,
        "escape": escape
        and {
            "from_frame": escape.way.from_frame,
            "seconds_before": escape.seconds_before,
            "keys": escape.keys,
        },
        "budget_met": search.budget_met,
        "seconds_ruled_out": search.seconds_ruled_out,
    }


def escape_text(search: EscapeSearch) -> Iterator[str]:
    catch, seconds = search.catch, f"{search.seconds_ruled_out:.1f} s"
    yield f"Death {search.death}: {catch.ghost} caught Pac-Man at frame {catch.frame}."
    if search.escape:
        yield from _escape_lines(search, search.escape)
    elif search.budget_met:
        yield f"The search met its budget, after playing {search.steps:,} frames."
        yield f"No escape begins in the last {seconds} before the catch. An earlier one may exist."
    elif search.seconds_ruled_out:
        yield f"There was no escape: no keys in the last {seconds} get him clear of the ghosts."
    else:
        yield "There was no escape: he was caught less than 0.2 s after play began."


def _escape_lines(search: EscapeSearch, escape: Escape) -> Iterator[str]:
    way, end = escape.way, escape.played.game
    yield (
        f"He could have got away as late as frame {way.from_frame}, "
        f"{escape.seconds_before:.1f} s before the catch, "
        + (f"with {counted(len(way.keys), 'key')}:" if way.keys else "by pressing no more keys.")
    )
    yield from (f"  frame {frame:>6}  {key}" for frame, key in way.keys)
    if end.state.pellets_left:
        yield f"Played so, he is still free at frame {end.frame}, {SAFE_SECONDS} s after the catch."
    else:
        yield f"Played so, he clears the level at frame {end.frame}."
    for ghost in escape.steered:
        yield f"{ghost} was steered. Here it gets no new direction after frame {way.from_frame}."
    yield ""
    yield from _map(way, escape.start, search.caught_at)


def _map(way: WayOut, start: MazeGame, caught_at: Tile) -> Iterator[str]:
    maze = start.level.board.maze
    tiles = [maze.tiles[round(y)][round(x)] for x, y in way.places]
    marks = dict.fromkeys(tiles, ".")
    view = _around([*tiles, caught_at], maze.area)
    heading = start.state.pacman.facing
    for tile, following in pairwise(tiles):
        exits = maze.exits.get(tile, {})
        turn = next((key for key in exits if exits[key] == following), heading)
        if turn is not heading:
            marks[tile], heading = ARROWS[turn], turn
    marks |= {caught_at: "X", tiles[-1]: "E"}
    marks |= {ghost.tile(maze): "G" for ghost in start.state.ghosts}
    marks[tiles[0]] = "P"

    def where(tile: Tile, mark: str) -> str:
        return mark if marks[tile] == mark else f"{place(tile)}, under {marks[tile]}"

    yield from (row.rstrip() for row in sketch(maze, marks, view))
    yield ""
    yield from wrap(
        f"P is Pac-Man at frame {way.from_frame}, and each G a ghost. The dots are his way, "
        f"and each arrow a turn. The way ends at {where(tiles[-1], 'E')}. "
        f"He was caught at {where(caught_at, 'X')}.",
        PAGE_WIDTH,
    )
    if not all(map(view.holds, marks)):
        yield LEGEND[1]


def _around(tiles: list[Tile], area: Area) -> Area:
    xs, ys = zip(*tiles, strict=True)
    left, top = max(min(xs) - MARGIN, area.left), max(min(ys) - MARGIN, area.top)
    right = min(max(xs) + MARGIN + 1, area.left + area.width)
    bottom = min(max(ys) + MARGIN + 1, area.top + area.height)
    return Area(left, top, right - left, bottom - top)
