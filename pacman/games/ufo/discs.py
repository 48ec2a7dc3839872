"""The discs, their flight without a physics engine, and their factory, which has a pool."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, isqrt
from typing import NamedTuple, Protocol

from pacman.core import Rng, Tile
from pacman.entities import Entity
from pacman.factories.creators import Creator
from pacman.games.small_game import FRAMES_A_SECOND
from pacman.games.ufo.events import DiscColour, DiscPose, Point, between

UNIT = 100_000  # steps in one unit of the sky: enough that free fall needs no rounding
GRAVITY = round(9.8 * UNIT / FRAMES_A_SECOND**2)  # in steps a frame, per frame


class Body(NamedTuple):
    """All that a flight knows of a disc, in whole steps and steps a frame."""

    x: int
    y: int
    vx: int
    vy: int
    radius: int


class Flight(Protocol):
    def fly(self, bodies: Sequence[Body]) -> list[Body]:
        """Return the bodies one frame later. A flight has no state, so another can take over."""


class KinematicFlight:
    """Each disc follows its parabola, and passes through other discs."""

    def fly(self, bodies: Sequence[Body]) -> list[Body]:
        return [in_free_fall(body) for body in bodies]


def in_free_fall(body: Body) -> Body:
    """Return the body one frame later, if it hits nothing."""
    x, y, vx, vy, radius = body
    return Body(x + vx, y + vy - GRAVITY // 2, vx, vy - GRAVITY, radius)


SIDE, HIGHEST_START, FLOOR = 7, 8, -6
LOWEST_PEAK, HIGHEST_PEAK, LEAST_RISE = 5 * UNIT, 9 * UNIT, UNIT // 2
SPREAD = 15  # a disc's speed varies by up to this many per cent, either way
MOST_LAG_FRAMES = 10  # a shot may be aimed at a picture up to this many frames old


class Kind(NamedTuple):
    colour: DiscColour
    points: int
    radius: int
    speed: int  # per cent


KINDS = (Kind("green", 1, 70_000, 100), Kind("yellow", 2, 60_000, 120), Kind("red", 3, 50_000, 140))
NO_BODY = Body(0, 0, 0, 0, 0)  # until a disc is launched


@dataclass
class Disc(Entity):
    number: int = 0
    kind: Kind = KINDS[0]
    body: Body = NO_BODY
    recent_places: tuple[Point, ...] = ()  # one for each frame, the latest first

    def launch(self, start: Tile, number: int, kind: Kind, vx: int, vy: int) -> None:
        """Set every field, so that a disc from the pool keeps nothing of its last flight."""
        self.start, self.number, self.kind = start, number, kind
        self.body = Body(start.x * UNIT, start.y * UNIT, vx, vy, kind.radius)
        self.recent_places = (self.at,)

    def move_to(self, body: Body) -> None:
        self.body = body
        self.recent_places = (self.at, *self.recent_places[:MOST_LAG_FRAMES])

    @property
    def at(self) -> Point:
        return self.body.x / UNIT, self.body.y / UNIT

    @property
    def velocity(self) -> Point:
        return self.body.vx * FRAMES_A_SECOND / UNIT, self.body.vy * FRAMES_A_SECOND / UNIT

    @property
    def has_fallen(self) -> bool:
        return self.body.y < FLOOR * UNIT

    def hit_at(self, aim: Point, frames_ago: float) -> Point | None:
        """Return where the disc was drawn `frames_ago`, if it covered `aim` then."""
        if frames_ago >= len(self.recent_places):  # not launched yet
            return None
        back = ceil(frames_ago)
        x, y = between(self._place(back), self._place(back - 1), back - frames_ago)
        dx, dy, radius = x - aim[0], y - aim[1], self.kind.radius / UNIT
        return (x, y) if dx * dx + dy * dy <= radius * radius else None

    def pose(self) -> DiscPose:
        colour, points, radius, _ = self.kind
        return DiscPose(self.number, colour, points, radius / UNIT, self._place(1), self.at)

    def _place(self, frames_ago: int) -> Point:
        return self.recent_places[max(0, min(frames_ago, len(self.recent_places) - 1))]


class DiscCreator(Creator[Disc]):
    """Makes a disc only when its pool is empty."""

    def __init__(self) -> None:
        self._speed = 0  # set by `throw`
        self._pool: list[Disc] = []

    def create(self, tile: Tile, number: int, rng: Rng) -> Disc:
        disc = self._pool.pop() if self._pool else Disc(tile)
        kind = rng.choice(KINDS)
        speed = self._speed * kind.speed * (100 - SPREAD + rng.below(2 * SPREAD + 1)) // 100**2
        height = tile.y * UNIT
        lowest = max(LOWEST_PEAK, height + LEAST_RISE)
        peak = lowest + rng.below(HIGHEST_PEAK - lowest + 1)
        lift = isqrt(2 * GRAVITY * (peak - height))
        disc.launch(tile, number, kind, speed if tile.x < 0 else -speed, lift)
        return disc

    def throw(self, number: int, speed: int, rng: Rng) -> Disc:
        """Launch a disc from a random side and height. `speed` is a green disc's, inward."""
        self._speed = speed
        start = Tile(SIDE if rng.below(2) else -SIDE, rng.below(HIGHEST_START + 1))
        return self.create(start, number, rng)

    def take_back(self, disc: Disc) -> None:
        self._pool.append(disc)
