"""How a ghost picks the tile that it heads for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pacman.bus.events import GhostDecided
from pacman.core import Colour, Corner, Direction, Maze, Tile
from pacman.entities.ghost import Ghost
from pacman.entities.pacman import PacMan


class Sight:
    """What a target rule may read. Each value that it reads is put in `inputs`, for the log."""

    def __init__(
        self,
        maze: Maze,
        pacman: PacMan,
        ghosts: Sequence[Ghost],
        tile: Tile,
        corner: Tile,
        inputs: dict[str, object],
    ) -> None:
        self.tile = tile  # where the ghost will turn; the log has this anyway
        self._maze = maze
        self._pacman = pacman
        self._ghosts = ghosts
        self._corner = corner
        self._inputs = inputs

    @property
    def pacman_tile(self) -> Tile:
        tile = self._inputs["pacman_tile"] = self._pacman.tile(self._maze)
        return tile

    @property
    def pacman_heading(self) -> Direction:
        heading = self._inputs["pacman_heading"] = self._pacman.facing
        return heading

    @property
    def blinky_tile(self) -> Tile:
        """With no Blinky in the maze, this is the ghost's own tile."""
        blinkies = [ghost for ghost in self._ghosts if ghost.name == "blinky"]
        tile = self._inputs["blinky_tile"] = blinkies[0].tile(self._maze) if blinkies else self.tile
        return tile

    @property
    def corner(self) -> Tile:
        self._inputs["corner"] = self._corner
        return self._corner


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


def _pacman_tile(sight: Sight) -> Tile:
    return sight.pacman_tile


def _corner(sight: Sight) -> Tile:
    return sight.corner


AT_PACMAN = TargetRule("pacman", _pacman_tile)
AT_CORNER = TargetRule("corner", _corner)
ELROY = TargetRule("elroy", _pacman_tile)
NAMELESS = Personality("ghost", AT_PACMAN)
