"""What a cell can hold, and the creators that make each."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from pacman.core import DIRECTIONS, Area, Direction, Rng, Tile
from pacman.entities import Entity
from pacman.factories.creators import Creator

FIRST_LENGTH = 3
TURNS_KEPT = 2  # so that two quick keys make a U-turn, a cell apart


class Rock(Entity):
    """Ends the game."""


class Food(Entity):
    """Adds a node."""


class Snake(Entity):
    def __init__(self, start: Tile) -> None:
        super().__init__(start)
        self.body = tuple(Tile(start.x - back, start.y) for back in range(FIRST_LENGTH))
        self.heading = Direction.RIGHT
        self.turns: list[Direction] = []

    def steer(self, way: Direction) -> None:
        """Each key is judged against the one before it, so no two add up to a reversal."""
        before = self.turns[-1] if self.turns else self.heading
        if way not in (before, before.opposite) and len(self.turns) < TURNS_KEPT:
            self.turns.append(way)

    def look_ahead(self) -> Tile:
        """Take the next turn, and return the cell that it then faces."""
        self.heading = self.turns.pop(0) if self.turns else self.heading
        return beside(self.body[0], self.heading)


class RockCreator(Creator[Rock]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Rock:
        return Rock(tile)

    def scatter(
        self, count: int, area: Area, taken: Iterable[Tile], snake: Snake, rng: Rng
    ) -> Sequence[Rock]:
        """As many as fit: none by an edge, by another or in the snake's row, so none traps it."""
        inner = Area(1, 1, area.width - 2, area.height - 2)
        spots = [tile for tile in inner.tiles() if tile.y != snake.start.y]
        crowded = {near for rock in taken for near in _around(rock)}
        chosen: list[Tile] = []
        while spots and len(chosen) < count:
            if (spot := spots.pop(rng.below(len(spots)))) not in crowded:
                chosen.append(spot)
                crowded.update(_around(spot))
        return self.populate(chosen, rng)


class FoodCreator(Creator[Food]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Food:
        return Food(tile)

    def serve(self, ground: Sequence[Tile], snake: Snake, rng: Rng) -> Food | None:
        """None if the snake covers all of its ground."""
        body = set(snake.body)
        free = [tile for tile in ground if tile not in body]
        return self.create(free[rng.below(len(free))], 1, rng) if free else None


class SnakeCreator(Creator[Snake]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Snake:
        return Snake(tile)


def beside(tile: Tile, way: Direction) -> Tile:
    return Tile(tile.x + way.dx, tile.y + way.dy)


def ground_around(start: Tile, area: Area, rocks: Collection[Tile]) -> list[Tile]:
    """The cells that rocks do not cut off from `start`."""
    found, frontier = {start}, [start]
    while frontier:
        here = frontier.pop()
        for tile in (beside(here, way) for way in DIRECTIONS):
            if area.holds(tile) and tile not in rocks and tile not in found:
                found.add(tile)
                frontier.append(tile)
    return sorted(found)


def _around(tile: Tile) -> Iterator[Tile]:
    return Area(tile.x - 1, tile.y - 1, 3, 3).tiles()
