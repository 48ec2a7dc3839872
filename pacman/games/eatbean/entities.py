"""The hero, the monsters and the beans, and the creators that make each."""

from collections.abc import Container

from pacman.core import DIRECTIONS, Direction, Rng, Tile
from pacman.entities import Entity
from pacman.factories.creators import Creator
from pacman.games.eatbean.events import MONSTERS, Pose
from pacman.games.eatbean.points import STEP, beside
from pacman.games.small_game import FRAMES_A_SECOND

MONSTER_STEP_FRAMES = 3  # 60 ms
MONSTER_DELAY_FRAMES = 15  # 300 ms, times its number
LATE_STEPS = 3  # by which he may miss an opening, and still take it

# What a step costs, so that every pace is a whole number a frame.
STRIDE = STEP * FRAMES_A_SECOND * MONSTER_STEP_FRAMES


class Bean(Entity):
    """Scores."""


class Walker(Entity):
    def __init__(self, start: Tile, pace: int, wound: int = 0) -> None:
        super().__init__(start)
        self.point, self.pace, self.wound = start, pace, wound
        self.heading: Direction | None = None
        self.moving = False

    def is_due(self) -> bool:
        """Let a frame pass, and say whether it is time for a step."""
        self.wound += self.pace
        if due := self.wound >= STRIDE:
            self.wound -= STRIDE
        return due

    def can_go(self, way: Direction, ground: Container[Tile]) -> bool:
        return beside(self.point, way) in ground

    def go(self, way: Direction) -> None:
        self.point, self.heading, self.moving = beside(self.point, way), way, True

    def pose(self) -> Pose:
        return Pose(self.point, self.heading, self.moving, self.wound / STRIDE, self.pace / STRIDE)


class Hero(Walker):
    wanted: Direction | None = None  # it waits for an opening
    course: Direction | None = None  # meanwhile

    def steer(self, way: Direction, ground: Container[Tile]) -> None:
        """An opening is one point wide, so he also goes back for one that he has just missed."""
        self.wanted = way
        if self.can_go(way, ground):
            return
        sides = [side for side in DIRECTIONS if side not in (way, way.opposite)]
        sides.sort(key=lambda side: side is not self.course)
        for steps in range(1, LATE_STEPS + 1):
            sides = [side for side in sides if beside(self.point, side, steps) in ground]
            for side in sides:
                if beside(beside(self.point, side, steps), way) in ground:
                    self.course = side
                    return

    def walk(self, ground: Container[Tile]) -> None:
        self.moving = False
        for way in (self.wanted, self.course):
            if way and self.can_go(way, ground):
                self.course = way
                self.go(way)
                return


class Monster(Walker):
    def __init__(self, start: Tile, number: int) -> None:
        pace = STRIDE // MONSTER_STEP_FRAMES
        super().__init__(start, pace, STRIDE - pace * number * MONSTER_DELAY_FRAMES)
        self.id = MONSTERS[number - 1]


class BeanCreator(Creator[Bean]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Bean:
        return Bean(tile)


class HeroCreator(Creator[Hero]):
    def __init__(self, speed: int) -> None:
        self._pace = speed * STRIDE // (STEP * FRAMES_A_SECOND)

    def create(self, tile: Tile, number: int, rng: Rng) -> Hero:
        return Hero(tile, self._pace)


class MonsterCreator(Creator[Monster]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Monster:
        return Monster(tile, number)
