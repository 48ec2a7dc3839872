import math
from dataclasses import dataclass, replace

from pacman.bus.events import Event
from pacman.bus.maze_events import FruitAppeared, FruitEaten, FruitVanished
from pacman.core import Tile
from pacman.factories import Board
from pacman.files.config import Config
from pacman.files.problems import Report
from pacman.rules.arcade import tables
from pacman.rules.feature import Feature
from pacman.rules.play import Play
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
        if not (game.ate or self.frames_left) or not (fruit := game.level.fruit):
            return
        place = game.level.board.fruit_at
        if self.frames_left and self.thing not in game.things(fruit.name):  # a mod has removed it
            self.frames_left = 0
        if game.ate and game.state.pellets_left in game.level.fruit_when_left:
            if not self.frames_left:
                self.thing = game.add(fruit.name, place)
            self.frames_left = game.state.rng.choice(tables.FRUIT_FRAMES)
            game.emit(FruitAppeared(fruit.name, place, self.frames_left))
        elif self.frames_left == 1:
            self._remove(game, FruitVanished(fruit.name))
        elif self.frames_left:
            self.frames_left -= 1
        if self.frames_left and game.touches(self.thing):
            self._remove(game, FruitEaten(fruit.name, fruit.points, place))
            game.add_points(fruit.points)

    def end_life(self, game: Play) -> None:
        fruit = game.level.fruit
        if fruit and self.frames_left and self.thing in game.things(fruit.name):
            self._remove(game, FruitVanished(fruit.name))
        self.frames_left = 0

    def _remove(self, game: Play, event: Event) -> None:
        game.remove(self.thing)
        self.frames_left, self.thing = 0, ""
        game.emit(event)


def fruit_frames_left(state: State) -> int:
    fruit: BonusFruit | None = state.feature(BonusFruit) if state.things else None
    return fruit.frames_left if fruit else 0
