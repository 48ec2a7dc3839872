"""How a ghost picks the tile that it heads for."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, NamedTuple

from pacman.bus.events import GhostDecided, GhostMode, Mode
from pacman.core import Colour, Corner, Direction, Maze, Rng, Tile
from pacman.core.distances import steps_to
from pacman.entities.ghost import Ghost
from pacman.entities.junctions import Junctions
from pacman.entities.pacman import PacMan

MOST_ANSWERS_LOGGED: Final = 12  # in one decision; the rest are only counted


class Sight:
    """What a target rule may read. Each value that it reads is put in `inputs`, for the log.

    Arguments are `Any` because they come from users' code, and are checked here.
    """

    def __init__(
        self,
        maze: Maze,
        junctions: Junctions,
        pacman: PacMan,
        ghosts: Sequence[Ghost],
        ghost: Ghost,
        tile: Tile,
        corners: Mapping[Corner, Tile],
        clock_mode: Mode,
        rng: Rng,
        inputs: dict[str, object],
    ) -> None:
        self.tile = tile  # where the ghost will turn; the log has this anyway
        self._maze = maze
        self._junctions = junctions
        self._pacman = pacman
        self._ghosts = ghosts
        self._ghost = ghost
        self._corners = corners
        self._clock_mode = clock_mode
        self._rng = rng
        self.inputs = inputs
        self._answers = self._draws = 0
        self._has_way: bool | None = None  # whether any distance was finite, if one was asked for
        self.questions_left = -1  # `hunt` sets a limit, to stop a rule that would ask for ever

    def copy(self) -> "Sight":
        """An unread sight of this moment, which later frames do not change."""
        ghosts = [ghost.copy() for ghost in self._ghosts]
        return Sight(
            self._maze,
            self._junctions,
            self._pacman.copy(),
            ghosts,
            next(ghost for ghost in ghosts if ghost.name == self.ghost_id),
            self.tile,
            self._corners,
            self._clock_mode,
            self._rng.copy(),
            {},
        )

    @property
    def ghost_id(self) -> str:
        return self._ghost.name

    @property
    def found_no_way(self) -> bool:
        """Whether the ghost is outside the house, and every distance that it asked was infinite."""
        return self._has_way is False and self._maze.pacman_can_reach(self.tile)

    @property
    def pacman_tile(self) -> Tile:
        tile = self.inputs["pacman_tile"] = self._pacman.tile(self._maze)
        return tile

    @property
    def pacman_heading(self) -> Direction:
        heading = self.inputs["pacman_heading"] = self._pacman.facing
        return heading

    @property
    def blinky_tile(self) -> Tile:
        """With no Blinky in the maze, this is the ghost's own tile."""
        blinkies = [ghost for ghost in self._ghosts if ghost.name == "blinky"]
        tile = blinkies[0].tile_for_inky(self._maze) if blinkies else self.tile
        self.inputs["blinky_tile"] = tile
        return tile

    @property
    def corner(self) -> Tile:
        corner = self.inputs["corner"] = self._corners[self._ghost.corner]
        return corner

    @property
    def corners(self) -> tuple[Tile, ...]:
        """Top left, top right, bottom left and bottom right. They follow from the map."""
        return tuple([self._corners[corner] for corner in Corner])

    @property
    def heading(self) -> Direction | None:
        """With which the ghost comes to `tile`. None before its first move."""
        heading = self.inputs["heading"] = self._ghost.heading
        return heading

    @property
    def ways(self) -> dict[Direction, Tile]:
        """Where each way that the ghost may take leads. The log has these as `options`."""
        junction = self._junctions.at(self.tile, self._ghost.heading, False)
        exits, ways = self._maze.exits[self.tile], junction.open or (junction.last_resort(),)
        return {way: exits[way] for way in ways if way}

    @property
    def ghosts(self) -> tuple["OtherGhost", ...]:
        return tuple([OtherGhost(self, one) for one in self._ghosts if one is not self._ghost])

    def is_wall(self, tile: Any) -> bool:
        """What lies outside the maze counts as wall."""
        place = as_tile(tile)
        is_wall = place not in self._maze.exits
        self._note(f"is_wall({place.x}, {place.y})", is_wall)
        return is_wall

    def distance(self, start: Any, goal: Any) -> int | float:
        """The steps through the maze, or infinity. JSON has no infinity, so that is logged null."""
        one, other = as_tile(start), as_tile(goal)
        steps = steps_to(self._maze, other).get(one)
        self._has_way = self._has_way or steps is not None
        self._note(f"distance(({one.x}, {one.y}), ({other.x}, {other.y}))", steps)
        return math.inf if steps is None else steps

    def random(self, count: Any) -> int:
        """A whole number from 0 to `count` - 1, by the game's own chance."""
        limit = int(operator.index(count))
        if not 1 <= limit <= 2**32:
            raise ValueError(f"random takes a whole number from 1 to 2**32, and not {count!r}")
        number = self._rng.below(limit)
        self._draws += 1
        self._note(f"random({limit})" + (f" #{self._draws}" if self._draws > 1 else ""), number)
        return number

    def _note(self, question: str, answer: object) -> None:
        self.questions_left -= 1
        if not self.questions_left:
            raise RuntimeError("it keeps asking its sight, and seems never to return")
        if question in self.inputs:
            return
        self._answers += 1
        if self._answers <= MOST_ANSWERS_LOGGED:
            self.inputs[question] = answer
        else:
            self.inputs["more_answers"] = self._answers - MOST_ANSWERS_LOGGED


class OtherGhost:
    """A ghost as another ghost's rule sees it. Only what the rule reads is logged."""

    def __init__(self, sight: Sight, ghost: Ghost) -> None:
        self.id = ghost.name
        self._sight = sight
        self._ghost = ghost

    @property
    def tile(self) -> Tile:
        tile = self._ghost.tile(self._sight._maze)
        self._sight._note(f"{self.id}_tile", tile)
        return tile

    @property
    def heading(self) -> Direction | None:
        self._sight._note(f"{self.id}_heading", self._ghost.heading)
        return self._ghost.heading

    @property
    def mode(self) -> GhostMode:
        mode = self._ghost.mode(self._sight._clock_mode)
        self._sight._note(f"{self.id}_mode", mode)
        return mode


def as_tile(place: Any) -> Tile:
    try:
        x, y = place
        return Tile(int(operator.index(x)), int(operator.index(y)))
    except (TypeError, ValueError):
        raise TypeError(f"a tile is two whole numbers, and not {place!r}") from None


class TargetRule(NamedTuple):
    """`explain` words the target with `describe` if there is one, and otherwise with `words`."""

    name: str  # in the log
    target: Callable[[Sight], Tile]
    words: str | None = None  # "3 behind Pac-Man"; logged with each decision
    describe: Callable[[GhostDecided, Tile], str] | None = None  # from a decision and its target


class Personality(NamedTuple):
    """What sets one kind of ghost apart from another."""

    name: str
    chase: TargetRule
    corner: Corner | None = None  # None: drawn at random
    colour: Colour | None = None  # None: the view chooses
    scatter: TargetRule | None = None  # None: its corner


def _pacman_tile(sight: Sight) -> Tile:
    return sight.pacman_tile


def _corner(sight: Sight) -> Tile:
    return sight.corner


AT_PACMAN = TargetRule("pacman", _pacman_tile)
AT_CORNER = TargetRule("corner", _corner)
ELROY = TargetRule("elroy", _pacman_tile)
NAMELESS = Personality("ghost", AT_PACMAN)
