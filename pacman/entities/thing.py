"""Entities that a rule adds to the maze: tiles that stay, and things that can move."""

import math
from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import NamedTuple

from pacman.bus.maze_events import Look, Position
from pacman.core import Direction, Maze, Tile
from pacman.entities.entity import Entity

FRUITS = ("cherry", "strawberry", "peach", "apple", "melon", "galaxian", "bell", "key")


class ThingKind(NamedTuple):
    name: str
    look: Look
    moves: bool  # or else it is a tile, which is part of the board
    is_fruit: bool = False  # views, bots and agents then know it as the fruit
    is_entrance: bool = False  # Pac-Man can get to it, even if no corridor leads there


@dataclass(slots=True)
class Thing(Entity):
    name: str  # its id: "mouse-2"
    kind: str
    position: Position
    is_fruit: bool = False
    heading: Direction | None = None

    def tile(self, maze: Maze) -> Tile:
        x, y = self.position
        return maze.area.wrap(math.floor(x + 0.5), math.floor(y + 0.5))

    def walk(self, maze: Maze, tiles: float, turn: Callable[[Tile], Direction | None]) -> bool:
        """Go this far, asking `turn` at each centre. Return whether it stopped the walk."""
        while tiles > 0:
            x, y = self.position
            if not (x % 1 or y % 1):
                if not (way := turn(self.tile(maze))):
                    return True
                self.heading = way
            elif not (self.heading and (x if self.heading.dx else y) % 1):  # put between tiles
                self.heading = Direction.LEFT if x % 1 else Direction.UP
            dx, dy = self.heading.dx, self.heading.dy
            step = min(tiles, -(x * dx + y * dy) % 1 or 1)
            left, top, width, height = maze.area
            x = (x + dx * step - left + 0.5) % width + left - 0.5
            y = (y + dy * step - top + 0.5) % height + top - 0.5
            self.position, tiles = (round(x, 4), round(y, 4)), round(tiles - step, 4)
        return False


def thing_id(kind: str, taken: Container[str]) -> str:
    name, number = kind, 1
    while name in taken:
        number += 1
        name = f"{kind}-{number}"
    return name
