import math
from dataclasses import dataclass, replace

from pacman.bus.maze_events import FruitAppeared, FruitEaten, FruitVanished
from pacman.core import Tile
from pacman.entities.thing import Thing
from pacman.factories import Board
from pacman.files.config import Config
from pacman.files.problems import Report
from pacman.rules.arcade import tables
from pacman.rules.feature import Feature
from pacman.rules.play import Play, are_near
from pacman.rules.state import State


@dataclass(slots=True)
class BonusFruit(Feature):
    frames_left: int = 0
    thing: str = ""  # its id

    def prepare(self, board: Board, config: Config, report: Report) -> Board:
        if config.arcade and config.arcade.fruit_at:
            x, y = config.arcade.fruit_at
            under = (Tile(math.floor(x), math.floor(y)), Tile(math.ceil(x), math.ceil(y)))
            if not (x % 1 and y % 1) and all(map(board.maze.pacman_can_reach, under)):
                return replace(board, fruit_at=(x, y))
            cause = f"({x:g}, {y:g}) is not on Pac-Man's way; fruit appears at his start"
            report.warn(cause, "arcade.fruitAt")
        pacman = board.pacman.copy()
        pacman.reset()
        return replace(board, fruit_at=pacman.position)

    def play(self, game: Play) -> None:
        if not (game.ate or self.frames_left) or not game.level.fruit:
            return
        if game.ate and game.state.pellets_left in game.level.fruit_when_left:
            self.appear(game, game.state.rng.choice(tables.FRUIT_FRAMES))
        elif self.frames_left > 1 and self._thing(game):
            self.frames_left -= 1
        else:
            self.end_life(game)
        if (thing := self._thing(game)) and are_near(thing, game.state.pacman):
            self.eat(game)

    def appear(self, game: Play, frames: int) -> None:
        if fruit := game.level.fruit:
            place, self.frames_left = game.level.board.fruit_at, frames
            if not self._thing(game):
                self.thing = game.add(fruit.name, place)
            game.emit(FruitAppeared(fruit.name, place, frames))

    def eat(self, game: Play) -> None:
        if (fruit := game.level.fruit) and (thing := self._thing(game)):
            place = game.level.board.fruit_at
            self._remove(game, thing, FruitEaten(fruit.name, fruit.points, place))
            game.add_points(fruit.points)

    def end_life(self, game: Play) -> None:
        self._remove(game, self._thing(game))

    def _thing(self, game: Play) -> Thing | None:
        """None if there is no fruit, or a mod has removed it."""
        for thing in game.state.things:
            if thing.name == self.thing:
                return thing
        return None

    def _remove(self, game: Play, thing: Thing | None, eaten: FruitEaten | None = None) -> None:
        self.frames_left, self.thing = 0, ""
        if thing:
            game.remove(thing.name)
            game.emit(eaten or FruitVanished(thing.kind))


def fruit_frames_left(state: State) -> int:
    fruit: BonusFruit | None = state.feature(BonusFruit) if state.things else None
    return fruit.frames_left if fruit else 0
