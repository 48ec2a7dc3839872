"""Where a ghost wants to go. Each rule is a strategy that also says what it looked at."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pacman.bus.events import Mode
from pacman.core import Corner, Maze, Tile


class Sight(NamedTuple):
    """What the ghosts know on one frame."""

    frame: int
    maze: Maze
    mode: Mode
    pacman_tile: Tile


class Aim(NamedTuple):
    rule: str
    inputs: Mapping[str, object]
    target: Tile


TargetRule = Callable[[Sight, Corner], Aim]


def at_pacman(sight: Sight, corner: Corner) -> Aim:
    return Aim("pacman", {"pacman_tile": sight.pacman_tile}, sight.pacman_tile)


def at_corner(sight: Sight, corner: Corner) -> Aim:
    tile = sight.maze.corners[corner]
    return Aim("corner", {"corner": tile}, tile)
