import math
from dataclasses import replace
from typing import Final

from pacman.bus.maze_events import FruitAppeared, FruitEaten, FruitVanished
from pacman.core import UNITS_PER_TILE, Tile
from pacman.core.grid import HALF_TILE
from pacman.entities import PacMan
from pacman.factories import Board
from pacman.files.config import Config
from pacman.files.problems import Report
from pacman.rules.arcade import tables
from pacman.rules.level import Level
from pacman.rules.rule_set import Feature
from pacman.rules.state import State

REACH: Final = HALF_TILE  # across plus down, so he also reaches fruit on a corner that he cuts


class BonusFruit(Feature):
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

    def play(self, state: State, level: Level, ate: bool) -> None:
        if not (ate or state.fruit_left) or not (fruit := level.fruit):
            return
        place = level.board.fruit_at
        if ate and state.pellets_left in level.fruit_when_left:
            state.fruit_left = state.rng.choice(tables.FRUIT_FRAMES)
            state.emit(FruitAppeared(fruit.name, place, state.fruit_left, frame=state.frame))
        elif state.fruit_left:
            state.fruit_left -= 1
            if not state.fruit_left:
                state.emit(FruitVanished(fruit.name, frame=state.frame))
        if state.fruit_left and _reaches(state.pacman, place):
            state.fruit_left = 0
            state.emit(FruitEaten(fruit.name, fruit.points, place, frame=state.frame))
            state.add_points(fruit.points)

    def end_life(self, state: State, level: Level) -> None:
        if state.fruit_left and level.fruit:
            state.fruit_left = 0
            state.emit(FruitVanished(level.fruit.name, frame=state.frame))


def _reaches(pacman: PacMan, place: tuple[float, float]) -> bool:
    x, y = round(place[0] * UNITS_PER_TILE), round(place[1] * UNITS_PER_TILE)
    return abs(pacman.x - x) + abs(pacman.y - y) <= REACH
