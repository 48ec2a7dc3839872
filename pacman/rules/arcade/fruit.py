import math

from pacman.bus.maze_events import FruitAppeared, FruitEaten, FruitVanished
from pacman.core import UNITS_PER_TILE, Tile
from pacman.core.grid import HALF_TILE
from pacman.rules.arcade import tables
from pacman.rules.arcade.levels import scaled
from pacman.rules.match import Feature, Match

REACH = HALF_TILE  # across plus down, so that a cut corner reaches the centre too


class BonusFruit(Feature):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        pellets = len(match.board.pellets)
        after = {max(1, scaled(dots, pellets)) for dots in tables.FRUIT_AFTER_DOTS}
        self._pellets_left = {pellets - dots for dots in after} - {0}
        match.fruit_at = self._place()

    def play(self, ate: bool) -> None:
        match, now, fruit = self.match, self.match.now, self.match.level.fruit
        if not fruit:
            return
        if ate and len(now.pellets) in self._pellets_left:
            now.fruit_left = tables.FRUIT_FRAMES[match.rng.below(len(tables.FRUIT_FRAMES))]
            match.announce(FruitAppeared, fruit.name, match.fruit_at, now.fruit_left)
        elif now.fruit_left:
            now.fruit_left -= 1
            if not now.fruit_left:
                match.announce(FruitVanished, fruit.name)
        if now.fruit_left and self._is_reached():
            now.fruit_left = 0
            match.announce(FruitEaten, fruit.name, fruit.points, match.fruit_at)
            match.add_points(fruit.points)

    def end_life(self) -> None:
        now, fruit = self.match.now, self.match.level.fruit
        if now.fruit_left and fruit:
            now.fruit_left = 0
            self.match.announce(FruitVanished, fruit.name)

    def _is_reached(self) -> bool:
        pacman, (x, y) = self.match.board.pacman, self.match.fruit_at
        across, down = pacman.x - round(x * UNITS_PER_TILE), pacman.y - round(y * UNITS_PER_TILE)
        return abs(across) + abs(down) <= REACH

    def _place(self) -> tuple[float, float]:
        match = self.match
        if given := match.config.arcade and match.config.arcade.fruit_at:
            x, y = given
            under = {Tile(cut(x), cut(y)) for cut in (math.floor, math.ceil)}
            if not (x % 1 and y % 1) and all(map(match.board.maze.pacman_can_reach, under)):
                return x, y
            cause = f"({x:g}, {y:g}) is not on Pac-Man's way; fruit appears at his start"
            match.report.warn(cause, "arcade.fruitAt")
        return match.board.pacman.position
