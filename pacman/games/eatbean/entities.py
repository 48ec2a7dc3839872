"""The hero, the monsters and the beans, and the creator of each."""

from collections.abc import Container
from dataclasses import dataclass

from pacman.core import DIRECTIONS, Direction, Rng, Tile
from pacman.entities import Entity
from pacman.factories.creators import Creator
from pacman.games.eatbean.events import MONSTERS, Pose
from pacman.games.eatbean.points import STEP, beside
from pacman.games.small_game import FRAMES_A_SECOND

MONSTER_STEP_FRAMES = 3  # 60 ms
MONSTER_DELAY_FRAMES = 15  # monster n starts after n times 300 ms
LATE_STEPS = 3  # the hero goes back to a turning that he has missed by this many steps, or fewer

# The progress that makes one step. It is chosen so that every pace is a whole number.
FULL_STEP = STEP * FRAMES_A_SECOND * MONSTER_STEP_FRAMES


class Bean(Entity):
    """Eating a bean scores."""


@dataclass
class Walker(Entity):
    point: Tile
    pace: int  # the progress that each frame adds
    progress: int = 0  # toward the next step; below 0 while a monster waits to start
    heading: Direction | None = None
    moving: bool = False

    def advance(self) -> bool:
        """Add one frame's progress, and return whether it is time for a step."""
        self.progress += self.pace
        if due := self.progress >= FULL_STEP:
            self.progress -= FULL_STEP
        return due

    def can_go(self, way: Direction, points: Container[Tile]) -> bool:
        return beside(self.point, way) in points

    def go(self, way: Direction) -> None:
        self.point, self.heading, self.moving = beside(self.point, way), way, True

    def pose(self) -> Pose:
        progress, pace = self.progress / FULL_STEP, self.pace / FULL_STEP
        return Pose(self.point, self.heading, self.moving, progress, pace)


@dataclass
class Hero(Walker):
    wanted: Direction | None = None  # the latest key
    fallback: Direction | None = None  # the way he walks while `wanted` is blocked

    def steer(self, way: Direction, points: Container[Tile]) -> None:
        """Queue a turn. A turning is one point wide, so he goes back if he has just missed it."""
        self.wanted = way
        if self.can_go(way, points):
            return
        sides = [side for side in DIRECTIONS if side not in (way, way.opposite)]
        sides.sort(key=lambda side: side is not self.fallback)
        for steps in range(1, LATE_STEPS + 1):
            sides = [side for side in sides if beside(self.point, side, steps) in points]
            for side in sides:
                if beside(beside(self.point, side, steps), way) in points:
                    self.fallback = side
                    return

    def walk(self, points: Container[Tile]) -> None:
        self.moving = False
        for way in (self.wanted, self.fallback):
            if way and self.can_go(way, points):
                self.fallback = way
                self.go(way)
                return


@dataclass
class Monster(Walker):
    id: str = ""


class BeanCreator(Creator[Bean]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Bean:
        return Bean(tile)


class HeroCreator(Creator[Hero]):
    def __init__(self, speed: int) -> None:
        self._pace = speed * FULL_STEP // (STEP * FRAMES_A_SECOND)

    def create(self, tile: Tile, number: int, rng: Rng) -> Hero:
        return Hero(tile, tile, self._pace)


class MonsterCreator(Creator[Monster]):
    def create(self, tile: Tile, number: int, rng: Rng) -> Monster:
        pace = FULL_STEP // MONSTER_STEP_FRAMES
        delay = pace * number * MONSTER_DELAY_FRAMES
        return Monster(tile, tile, pace, FULL_STEP - delay, id=MONSTERS[number - 1])
