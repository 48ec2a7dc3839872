from dataclasses import dataclass, replace
from typing import Self

from pacman.commands import Move
from pacman.commands.start import Start
from pacman.core import Area, Direction, Rng, Tile
from pacman.core.words import counted
from pacman.files.problems import Report
from pacman.files.validation import json_key
from pacman.game import GameState
from pacman.games.config import SmallConfig
from pacman.games.small_game import FRAMES_A_SECOND, Rows, SmallGame, SmallSetup
from pacman.games.snake.bot_view import View
from pacman.games.snake.entities import (
    FIRST_LENGTH,
    Food,
    FoodCreator,
    RockCreator,
    Snake,
    SnakeCreator,
    first_body,
    reachable_cells,
)
from pacman.games.snake.events import BoardLaid, FoodEaten, Obstacle, SnakeCrashed, SnakeFrame

SMALLEST, LARGEST = 4, 100  # cells on each side
TOP_SPEED = 50  # a cell on every frame


class SnakeConfig(SmallConfig):
    width: int = json_key(SMALLEST, LARGEST, default=24)
    height: int = json_key(SMALLEST, LARGEST, default=20)
    speed: float = json_key(0.5, TOP_SPEED, default=8)  # cells a second
    rocks: int = json_key(most=LARGEST**2, default=0)  # placed at random
    rocks_at: list[tuple[int, int]] | None = json_key(default=None)


FOOD_POINTS = 1
# The progress that moves the snake one cell. A speed with three decimals adds a whole number.
CELL = 1000 * FRAMES_A_SECOND


@dataclass(frozen=True)
class SnakeSetup(SmallSetup[SnakeConfig]):
    area: Area
    start: Tile  # of the head
    fixed_rocks: frozenset[Tile]  # from `rocksAt`
    cells: tuple[Tile, ...]  # that the fixed rocks do not cut off


@dataclass
class SnakeState(GameState):
    snake: Snake
    rocks: frozenset[Tile]  # the fixed and the random ones
    food: Food | None
    progress: int = 0  # toward the next cell
    frames_played: int = 0


class SnakeGame(SmallGame[SnakeSetup, SnakeState]):
    name = "snake"
    config_class = SnakeConfig
    default_config = "snake.json"
    commands = (Move, Start)
    own_events = SnakeFrame.own_events()
    lasting_events = (SnakeCrashed,)

    @classmethod
    def create(cls, rules: str, config: SnakeConfig, rows: Rows, seed: int, report: Report) -> Self:
        area = Area(0, 0, config.width, config.height)
        start = Tile(max(FIRST_LENGTH - 1, area.width // 4), area.height // 2)
        fixed = _fixed_rocks(config, area, start, report)
        cells = reachable_cells(start, area, fixed)
        if len(cells) == FIRST_LENGTH:
            raise report.error("these rocks shut the snake in; remove some", "rocksAt")
        game = cls(SnakeSetup(rules, config, rows, (), area, start, fixed, cells), seed)
        # The seed decides how many random rocks fit, so this warning must wait for the state.
        if (placed := len(game.state.rocks - fixed)) < config.rocks:
            report.warn(f"there is room for only {counted(placed, 'rock')}", "rocks")
        game.setup = replace(game.setup, warnings=report.warnings)
        return game

    def new_state(self, rng: Rng) -> SnakeState:
        setup, creator = self.setup, RockCreator()
        snake = SnakeCreator().create(setup.start, 1, rng)
        scattered = creator.scatter(setup.config.rocks, setup.area, setup.fixed_rocks, snake, rng)
        fixed = creator.populate(setup.fixed_rocks, rng)
        rocks = frozenset(rock.start for rock in (*fixed, *scattered))
        food = FoodCreator().place(setup.cells, rocks.union(snake.body), rng)
        return SnakeState(rng, snake, rocks, food)

    def steer(self, direction: Direction) -> None:
        self.start()
        self.state.snake.steer(direction)

    def apply_rules(self) -> None:
        state = self.state
        if state.last_phase != "playing":
            return
        state.frames_played += 1
        state.progress += round(self.setup.config.speed * 1000)
        if state.progress >= CELL:
            state.progress -= CELL
            self._move(state.snake)

    def _move(self, snake: Snake) -> None:
        state, ahead = self.state, snake.take_turn()
        if obstacle := self._obstacle_at(ahead):
            state.emit(SnakeCrashed(obstacle, ahead, frame=state.frame))
            state.end("lost")
        elif state.food and ahead == state.food.start:
            snake.body = (ahead, *snake.body)
            state.emit(FoodEaten(ahead, len(snake.body), frame=state.frame))
            state.add_points(FOOD_POINTS)
            taken = state.rocks.union(snake.body)
            state.food = FoodCreator().place(self.setup.cells, taken, state.rng)
            if state.food is None:
                state.end("won")
        else:
            snake.body = (ahead, *snake.body[:-1])

    def _obstacle_at(self, tile: Tile) -> Obstacle | None:
        if not self.setup.area.holds(tile):
            return "wall"
        if tile in self.state.rocks:
            return "rock"
        return "snake" if tile in self.state.snake.body[:-1] else None  # the tail moves away

    def picture(self) -> SnakeFrame:
        state, snake = self.state, self.state.snake
        return SnakeFrame(
            frame=state.frame,
            phase=state.last_phase,
            score=state.score,
            seconds=state.frames_played // FRAMES_A_SECOND,
            head=snake.body[0],
            heading=snake.heading,
            length=len(snake.body),
            food=state.food.start if state.food else None,
            body=snake.body,
        )

    def keyframe(self) -> BoardLaid:
        area, rocks = self.setup.area, tuple(sorted(self.state.rocks))
        return BoardLaid(area.width, area.height, rocks, frame=self.frame)

    def view(self) -> View:
        return View.of_game(self)

    def digest_fields(self) -> list[object]:
        state, snake = self.state, self.state.snake
        food = state.food.start if state.food else None
        clocks = state.progress, state.frames_played
        return [*super().digest_fields(), snake.body, snake.heading, snake.turns, food, *clocks]

    def own_result(self) -> dict[str, object]:
        return {"length": len(self.state.snake.body)}

    def summary(self) -> str:
        return f"Score {self.state.score}, with {counted(len(self.state.snake.body), 'node')}"


def _fixed_rocks(config: SnakeConfig, area: Area, start: Tile, report: Report) -> frozenset[Tile]:
    tiles, body = [Tile(x, y) for x, y in config.rocks_at or ()], first_body(start)
    for index, tile in enumerate(tiles):
        place = f"rocksAt[{index}]"
        if not area.holds(tile):
            size = f"{area.width} by {area.height}"
            raise report.error(f"{tuple(tile)} is off the {size} board; count from 0", place)
        if tile in body:
            raise report.error(f"the snake starts on {tuple(tile)}; move this rock", place)
    return frozenset(tiles)
