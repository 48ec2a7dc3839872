from dataclasses import dataclass

from pacman.commands import Move
from pacman.commands.start import Start
from pacman.core import Area, Direction, Rng, Tile
from pacman.core.words import counted
from pacman.files.problems import Report
from pacman.games.small_game import FRAMES_A_SECOND, SmallGame, State
from pacman.games.snake.config import SnakeConfig
from pacman.games.snake.events import BoardLaid, FoodEaten, Obstacle, SnakeCrashed, SnakeFrame
from pacman.games.snake.nodes import (
    FIRST_LENGTH,
    Food,
    FoodCreator,
    RockCreator,
    Snake,
    SnakeCreator,
    ground_around,
)

FOOD_POINTS = 1
CELL = 1000 * FRAMES_A_SECOND  # so that a speed to three decimals is a whole number a frame


@dataclass(kw_only=True)
class SnakeState(State):
    snake: Snake
    food: Food | None
    crawled: int = 0  # toward the next cell
    frames_played: int = 0


class SnakeGame(SmallGame[SnakeConfig, SnakeState]):
    name = "snake"
    schema = SnakeConfig
    commands = (Move, Start)
    own_events = (BoardLaid, FoodEaten, SnakeCrashed)
    lasting_events = (SnakeCrashed,)

    def set_up(self, rng: Rng, report: Report) -> SnakeState:
        self._area = area = Area(0, 0, self.config.width, self.config.height)
        head = Tile(max(FIRST_LENGTH - 1, area.width // 4), area.height // 2)
        snake = SnakeCreator().create(head, 1, rng)
        given = self._given_rocks(snake, report)
        scattered = RockCreator().scatter(self.config.rocks, area, given, snake, rng)
        if len(scattered) < self.config.rocks:
            report.warn(f"there is room for only {counted(len(scattered), 'rock')}", "rocks")
        rocks = [*RockCreator().populate(given, rng), *scattered]
        self._rocks = frozenset(rock.start for rock in rocks)
        self._ground = ground_around(head, area, self._rocks)
        food = FoodCreator().serve(self._ground, snake, rng)
        if food is None:
            raise report.error("these rocks shut the snake in; remove some", "rocksAt")
        return SnakeState(rng=rng, snake=snake, food=food)

    def steer(self, direction: Direction) -> None:
        self.start()
        self.state.snake.steer(direction)

    def play(self) -> None:
        state = self.state
        if state.last_phase != "playing":
            return
        state.frames_played += 1
        state.crawled += round(self.config.speed * 1000)
        if state.crawled >= CELL:
            state.crawled -= CELL
            self._move(state.snake)

    def _move(self, snake: Snake) -> None:
        ahead, food = snake.look_ahead(), self.state.food
        if obstacle := self._obstacle_at(ahead):
            self.announce(SnakeCrashed, obstacle, ahead)
            self.end("lost")
        elif food and ahead == food.start:
            snake.body = (ahead, *snake.body)
            self.announce(FoodEaten, ahead, len(snake.body))
            self.add_points(FOOD_POINTS)
            self.state.food = FoodCreator().serve(self._ground, snake, self.state.rng)
            if self.state.food is None:
                self.end("won")
        else:
            snake.body = (ahead, *snake.body[:-1])

    def _obstacle_at(self, tile: Tile) -> Obstacle | None:
        if not self._area.holds(tile):
            return "wall"
        if tile in self._rocks:
            return "rock"
        return "snake" if tile in self.state.snake.body[:-1] else None  # its tail moves on

    def _given_rocks(self, snake: Snake, report: Report) -> list[Tile]:
        tiles = [Tile(x, y) for x, y in self.config.rocks_at or ()]
        for index, tile in enumerate(tiles):
            place = f"rocksAt[{index}]"
            if not self._area.holds(tile):
                size = f"{self._area.width} by {self._area.height}"
                raise report.error(f"{tuple(tile)} is off the {size} board; count from 0", place)
            if tile in snake.body:
                raise report.error(f"the snake starts on {tuple(tile)}; move this rock", place)
        return tiles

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
        rocks = tuple(sorted(self._rocks))
        return BoardLaid(self._area.width, self._area.height, rocks, frame=self.frame)

    def digest_fields(self) -> list[object]:
        state, snake = self.state, self.state.snake
        food = state.food.start if state.food else None
        return [snake.body, snake.heading, snake.turns, food, state.crawled, state.frames_played]

    def facts(self) -> dict[str, object]:
        return {"length": len(self.state.snake.body)}

    def summary(self) -> str:
        return f"Score {self.state.score}, with {counted(len(self.state.snake.body), 'node')}"
