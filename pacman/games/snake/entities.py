"""The snake, the food and the rocks, and the creator of each."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from pacman.core import DIRECTIONS, Area, Direction, Rng, Tile
from pacman.core.search import Search
from pacman.entities import Entity
from pacman.factories.creators import Creator

FIRST_LENGTH = 3
MOST_QUEUED_TURNS = 2  # so that two quick keys make a U-turn, one cell apart


class Rock(Entity):
    """Hitting a rock ends the game."""


@dataclass
class Food(Entity):
    """Eating food adds a node to the snake."""


@dataclass
class Snake(Entity):
    body: tuple[Tile, ...]  # the head first
    heading: Direction = Direction.RIGHT
    turns: tuple[Direction, ...] = ()  # queued, the next first

    def steer(self, way: Direction) -> None:
        """Queue a turn. It is compared with the turn before it, so the snake can never reverse."""
        before = self.turns[-1] if self.turns else self.heading
        if way not in (before, before.opposite) and len(self.turns) < MOST_QUEUED_TURNS:
            self.turns += (way,)

    def take_turn(self) -> Tile:
        """Take the next queued turn, if any, and return the cell in front of the head."""
        if self.turns:
            self.heading, self.turns = self.turns[0], self.turns[1:]
        return beside(self.body[0], self.heading)


class RockCreator(Creator[Rock]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Rock:
        return Rock(tile)

    def scatter(
        self, count: int, area: Area, other_rocks: Iterable[Tile], snake: Snake, rng: Rng
    ) -> Sequence[Rock]:
        """Place up to `count` rocks at random, outside the snake's row.

        No rock touches an edge or another rock, so these rocks never cut a cell off.
        """
        inner = Area(1, 1, area.width - 2, area.height - 2)
        spots = [tile for tile in inner.tiles() if tile.y != snake.start.y]
        too_near = {near for rock in other_rocks for near in _around(rock)}
        chosen: list[Tile] = []
        while spots and len(chosen) < count:
            if (spot := spots.pop(rng.below(len(spots)))) not in too_near:
                chosen.append(spot)
                too_near.update(_around(spot))
        return self.populate(chosen, rng)


class FoodCreator(Creator[Food]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Food:
        return Food(tile)

    def place(self, cells: Iterable[Tile], taken: Collection[Tile], rng: Rng) -> Food | None:
        """Put food on a random free cell. Return None if every cell is taken."""
        free = [tile for tile in cells if tile not in taken]
        return self.create(rng.choice(free), 1, rng) if free else None


class SnakeCreator(Creator[Snake]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Snake:
        return Snake(tile, first_body(tile))


def first_body(head: Tile) -> tuple[Tile, ...]:
    return tuple(Tile(head.x - back, head.y) for back in range(FIRST_LENGTH))


def beside(tile: Tile, way: Direction) -> Tile:
    return Tile(tile.x + way.dx, tile.y + way.dy)


def reachable_cells(start: Tile, area: Area, rocks: Iterable[Tile]) -> tuple[Tile, ...]:
    """Return the cells that rocks do not cut off from `start`, sorted."""
    free = set(area.tiles()).difference(rocks)
    search = Search([start], lambda tile: free.intersection(beside(tile, w) for w in DIRECTIONS))
    return tuple(sorted(search))


def _around(tile: Tile) -> Iterator[Tile]:
    return Area(tile.x - 1, tile.y - 1, 3, 3).tiles()
