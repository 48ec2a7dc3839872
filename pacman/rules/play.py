"""What a feature, a mod's command or a pellet's effect may know of the game, and do to it."""

import math
import operator
from dataclasses import replace
from typing import Any

from pacman.bus.events import Event, Mode, Phase, is_users_event
from pacman.bus.maze_events import FruitAppeared, FruitEaten, FruitVanished, GhostEaten, Position
from pacman.core import UNITS_PER_TILE, Direction, Tile
from pacman.core.distances import steps_to
from pacman.core.grid import HALF_TILE
from pacman.entities import Ghost, PacMan
from pacman.entities.targeting import as_tile
from pacman.entities.thing import FRUITS, Thing, thing_id
from pacman.rules import modes
from pacman.rules.level import Level
from pacman.rules.rule_set import RuleSet
from pacman.rules.state import State

PACMAN = "pacman"
GHOST_POINTS = (200, 400, 800, 1600)  # within one blue time; the last repeats
REST_SECONDS = 1  # of an eaten ghost that has no house to revive in
FRUIT_EVENTS = (FruitAppeared, FruitEaten, FruitVanished)


class Play:
    """The game, in the middle of a frame. Only what docs/mods.md lists is public.

    Everyone is named by an id, so that a feature keeps nothing that a fork would have to replace.
    Arguments are `Any` because they come from users' code, and are checked here.
    """

    __slots__ = ("ate", "level", "rules", "state")

    def __init__(self, state: State, level: Level, rules: RuleSet, ate: bool = False) -> None:
        self.state = state
        self.level = level
        self.rules = rules
        self.ate = ate  # Pac-Man has eaten a pellet on this frame

    @property
    def frame(self) -> int:
        return self.state.frame

    @property
    def score(self) -> int:
        return self.state.score

    @property
    def lives(self) -> int:
        return self.state.lives

    @property
    def level_no(self) -> int:
        return self.level.number

    @property
    def pellets_left(self) -> int:
        return self.state.pellets_left

    @property
    def pellets_eaten(self) -> int:
        return len(self.state.pellets) - self.state.pellets_left

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def mode(self) -> Mode:
        return self.state.mode

    @property
    def mode_clock(self) -> int:
        """The frames of play in this life, without those of blue time."""
        return self.state.mode_clock

    @property
    def actors(self) -> list[str]:
        """Pac-Man, and each ghost that is neither eaten nor kept in the house."""
        return [PACMAN, *[ghost.name for ghost in self.state.ghosts if ghost.state == "roaming"]]

    @property
    def tunnels(self) -> list[Tile]:
        return [tile for tile in self.level.board.maze.mouths() if self.can_reach(tile)]

    def can_reach(self, tile: Any) -> bool:
        return self.level.board.maze.pacman_can_reach(as_tile(tile))

    def distance(self, start: Any, goal: Any) -> int | float:
        """The steps through the maze, or infinity."""
        steps = steps_to(self.level.board.maze, as_tile(goal)).get(as_tile(start))
        return math.inf if steps is None else steps

    def frames(self, seconds: Any) -> int:
        return self.rules.frames(_amount(seconds, "expected a number of seconds"))

    def tiles(self, kind: str) -> tuple[Tile, ...]:
        if (known := self.level.board.thing_kinds.get(kind)) is None or known.moves:
            raise ValueError(f"there is no tile {kind!r}; add it with mods.tile")
        return self.level.board.tiles.get(kind, ())

    def things(self, kind: str) -> list[str]:
        self._check_thing(kind)
        return [thing.name for thing in self.state.things if thing.kind == kind]

    def tile_of(self, who: str) -> Tile:
        return self._find(who).tile(self.level.board.maze)

    def position_of(self, who: str) -> Position:
        return self._find(who).position

    def heading_of(self, who: str) -> Direction | None:
        return self._find(who).heading

    def mode_of(self, who: str) -> str:
        return self._ghost(who).mode(self.state.clock_mode)

    def touches(self, who: str, other: str = PACMAN) -> bool:
        return are_near(self._find(who), self._find(other))

    def feature(self, kind: Any) -> Any:
        if (found := self.state.feature(kind)) is None:
            raise ValueError(f"this game has no feature {kind!r}; add it with mods.feature")
        return found

    def random(self, count: Any) -> int:
        if not 1 <= operator.index(count) <= 2**32:
            raise ValueError(f"random takes a whole number from 1 to 2**32, and not {count!r}")
        return self.state.rng.below(int(count))

    def emit(self, event: Any) -> None:
        if not isinstance(event, Event):
            raise TypeError(f"emit takes an instance of a subclass of Event, and not {event!r}")
        kind: type = type(event)
        if not (kind in FRUIT_EVENTS or is_users_event(kind)):
            raise TypeError(
                f"emit takes an event of your own or a fruit's, and not {kind.__name__}"
            )
        self.state.emit(replace(event, frame=self.state.frame))

    def add_points(self, points: Any) -> None:
        if operator.index(points) < 0:
            raise ValueError(f"points are 0 or more, and not {points!r}")
        self.state.add_points(int(points))

    def add_life(self) -> None:
        self.state.add_life()

    def lose_life(self, cause: Any) -> None:
        """He dies when the ghosts have next moved. `cause` stands where a ghost's id would."""
        if not (isinstance(cause, str) and cause.isprintable() and 0 < len(cause) <= 40):
            raise ValueError(f"a cause is a short name, such as 'spikes', and not {cause!r}")
        self.state.fatal = str(cause)

    def end(self, outcome: Any) -> None:
        """The game ends with this frame."""
        if outcome not in ("won", "lost"):
            raise ValueError(f"an outcome is 'won' or 'lost', and not {outcome!r}")
        self.state.ending = outcome

    def eat(self, who: str) -> None:
        """Score a ghost, blue or not, and send it home."""
        ghost = self._ghost(who)
        if who not in self.actors:
            raise ValueError(f"{who} is eaten or kept in the house, and cannot be eaten")
        self.score_ghost(ghost)

    def score_ghost(self, ghost: Ghost) -> None:
        state = self.state
        points = GHOST_POINTS[min(state.ghosts_eaten, len(GHOST_POINTS) - 1)]
        state.ghosts_eaten += 1
        state.emit(GhostEaten(ghost.name, points, ghost.position, frame=state.frame))
        state.add_points(points)
        self.rules.send_home(ghost, self.level.board, self.rules.frames(REST_SECONDS))

    def frighten(self, seconds: Any = None) -> None:
        frames = self.level.blue_frames if seconds is None else self.frames(seconds)
        modes.frighten(self.state, self.rules, frames)
        self.state.shortcuts.drop()  # a second blue time emits no event

    def turn_ghosts_back(self) -> None:
        modes.turn_ghosts_back(self.state)
        self.state.shortcuts.drop()

    def set_speed(self, who: str, times: Any) -> None:
        """Multiply Pac-Man's or a ghost's usual speed, until the life ends."""
        if isinstance(self._find(who), Thing):
            raise ValueError(f"'{who}' has no speed of its own; move it with walk")
        others = [pair for pair in self.state.speeds if pair[0] != who]
        own = [(who, _amount(times, "set_speed takes a number"))] if times != 1 else []
        self.state.speeds = tuple(sorted(others + own))
        self.state.shortcuts.drop()

    def move(self, who: str, tile: Any) -> None:
        """Put someone on the centre of a tile, with the same heading."""
        entity, (x, y) = self._find(who), self._open(as_tile(tile))
        if isinstance(entity, Thing):
            entity.position = float(x), float(y)
            return
        if who not in self.actors:
            raise ValueError(f"{who} is eaten or kept in the house, and cannot be moved")
        entity.x, entity.y = x * UNITS_PER_TILE, y * UNITS_PER_TILE
        entity.begin_frame(0)
        if isinstance(entity, Ghost):
            entity.next_turn = entity.stay = None
        self.state.shortcuts.drop()

    def add(self, kind: str, place: Any) -> str:
        """Put a new thing in the maze, and return its id."""
        self._check_thing(kind)
        known, things, (x, y) = self.level.board.thing_kinds.get(kind), self.state.things, place
        name = thing_id(kind, [thing.name for thing in things])
        start, is_fruit = self._open(Tile(round(x), round(y))), known.is_fruit if known else True
        things.append(Thing(start, name, kind, (float(x), float(y)), is_fruit))
        return name

    def remove(self, who: str) -> None:
        self.state.things.remove(self._thing(who))

    def walk(self, who: str, tiles: Any, goal: Any = None) -> bool:
        """Move a thing by a shortest path, or with no goal at random. Return whether it stopped."""
        thing, maze = self._thing(who), self.level.board.maze
        steps = None if goal is None else steps_to(maze, as_tile(goal))

        def turn(tile: Tile) -> Direction | None:
            exits = maze.pacman_exits.get(tile, {})
            if steps is not None:
                nearer = steps.get(tile, 0) - 1
                return next((way for way in exits if steps.get(exits[way]) == nearer), None)
            onward = [way for way in exits if way.opposite is not thing.heading] or list(exits)
            return self.state.rng.choice(onward) if onward else None

        return thing.walk(maze, _amount(tiles, "walk takes a number of tiles"), turn)

    def _open(self, tile: Tile) -> Tile:
        if tile not in self.level.board.maze.exits:
            raise ValueError(f"({tile.x}, {tile.y}) is a wall, or outside the maze")
        return tile

    def _check_thing(self, kind: str) -> None:
        known = self.level.board.thing_kinds.get(kind)
        if not (known.moves if known else kind in FRUITS):
            raise ValueError(f"there is no thing {kind!r}; add it with mods.thing")

    def _ghost(self, who: str) -> Ghost:
        if not isinstance(ghost := self._find(who), Ghost):
            raise ValueError(f"'{who}' is no ghost")
        return ghost

    def _thing(self, who: str) -> Thing:
        if not isinstance(thing := self._find(who), Thing):
            raise ValueError(f"'{who}' is no thing: the rules move Pac-Man and the ghosts")
        return thing

    def _find(self, who: str) -> PacMan | Ghost | Thing:
        state = self.state
        if who == PACMAN:
            return state.pacman
        for thing in state.things:
            if thing.name == who:
                return thing
        for ghost in state.ghosts:
            if ghost.name == who:
                return ghost
        known = [PACMAN, *[g.name for g in state.ghosts], *[t.name for t in state.things]]
        raise ValueError(f"there is no {who!r} in the maze; choose from: {', '.join(known)}")


def are_near(one: PacMan | Ghost | Thing, other: PacMan | Ghost | Thing) -> bool:
    """Within half a tile, across plus down, so that he also reaches a corner that he cuts."""
    (x, y), (other_x, other_y) = _units(one), _units(other)
    return abs(x - other_x) + abs(y - other_y) <= HALF_TILE


def _units(entity: PacMan | Ghost | Thing) -> tuple[int, int]:
    if not isinstance(entity, Thing):
        return entity.x, entity.y
    x, y = entity.position
    return round(x * UNITS_PER_TILE), round(y * UNITS_PER_TILE)


def _amount(number: Any, wanted: str) -> float:
    if not (isinstance(number, (int, float)) and 0 <= number < math.inf):
        raise ValueError(f"{wanted}, 0 or more, and not {number!r}")
    return float(number)
