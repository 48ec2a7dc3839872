"""How discs move: the `Flight` interface, and the flight that needs no physics engine."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pacman.games.small_game import FRAMES_A_SECOND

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
