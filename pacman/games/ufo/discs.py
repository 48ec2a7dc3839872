"""The discs, and the factory that lends them out."""

from math import ceil, isqrt
from typing import NamedTuple

from pacman.core import Rng, Tile
from pacman.entities import Entity
from pacman.factories.creators import Creator
from pacman.games.small_game import FRAMES_A_SECOND
from pacman.games.ufo.events import DiscColour, DiscPose, Point, between
from pacman.games.ufo.flight import GRAVITY, UNIT, Body

SIDE, HIGHEST_START, FLOOR = 7, 8, -6
LOWEST_PEAK, HIGHEST_PEAK, LEAST_RISE = 5 * UNIT, 9 * UNIT, UNIT // 2
SPREAD = 15  # per cent, either way, of a disc's speed
TRAIL_FRAMES = 10  # how old a picture a shot may be aimed at


class Kind(NamedTuple):
    colour: DiscColour
    points: int
    radius: int
    speed: int  # per cent


KINDS = (Kind("green", 1, 70_000, 100), Kind("yellow", 2, 60_000, 120), Kind("red", 3, 50_000, 140))


class Disc(Entity):
    def launch(self, start: Tile, number: int, kind: Kind, vx: int, vy: int) -> None:
        """It sets every attribute, so a disc from the pool is as good as new."""
        self.start, self.number, self.kind = start, number, kind
        self.body = Body(start.x * UNIT, start.y * UNIT, vx, vy, kind.radius)
        self.trail = [self.at]  # a place for each frame, the latest first

    def move_to(self, body: Body) -> None:
        self.body = body
        self.trail = [self.at, *self.trail[:TRAIL_FRAMES]]

    @property
    def at(self) -> Point:
        return self.body.x / UNIT, self.body.y / UNIT

    @property
    def velocity(self) -> Point:
        return self.body.vx * FRAMES_A_SECOND / UNIT, self.body.vy * FRAMES_A_SECOND / UNIT

    @property
    def has_fallen(self) -> bool:
        return self.body.y < FLOOR * UNIT

    def struck_at(self, aim: Point, frames_ago: float) -> Point | None:
        """Where it was drawn at that moment, if it covered `aim`."""
        if frames_ago >= len(self.trail):  # not launched yet
            return None
        back = ceil(frames_ago)
        x, y = between(self._place(back), self._place(back - 1), back - frames_ago)
        dx, dy, radius = x - aim[0], y - aim[1], self.kind.radius / UNIT
        return (x, y) if dx * dx + dy * dy <= radius * radius else None

    def pose(self) -> DiscPose:
        colour, points, radius, _ = self.kind
        return DiscPose(self.number, colour, points, radius / UNIT, self._place(1), self.at)

    def _place(self, frames_ago: int) -> Point:
        return self.trail[max(0, min(frames_ago, len(self.trail) - 1))]


class DiscCreator(Creator[Disc]):
    """Makes a disc only when its pool is empty."""

    def __init__(self) -> None:
        self.speed = 0  # of a green disc, inward, in steps a frame
        self.made = 0
        self._pool: list[Disc] = []

    def create(self, tile: Tile, number: int, rng: Rng) -> Disc:
        if not self._pool:
            self._pool.append(Disc(tile))
            self.made += 1
        disc, kind = self._pool.pop(), KINDS[rng.below(len(KINDS))]
        speed = self.speed * kind.speed * (100 - SPREAD + rng.below(2 * SPREAD + 1)) // 100**2
        height = tile.y * UNIT
        lowest = max(LOWEST_PEAK, height + LEAST_RISE)
        peak = lowest + rng.below(HIGHEST_PEAK - lowest + 1)
        lift = isqrt(2 * GRAVITY * (peak - height))
        disc.launch(tile, number, kind, speed if tile.x < 0 else -speed, lift)
        return disc

    def throw(self, number: int, rng: Rng) -> Disc:
        """From either side, at any height."""
        start = Tile(SIDE if rng.below(2) else -SIDE, rng.below(HIGHEST_START + 1))
        return self.create(start, number, rng)

    def take_back(self, disc: Disc) -> None:
        self._pool.append(disc)
