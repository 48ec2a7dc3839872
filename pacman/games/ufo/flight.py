"""How discs move: the adapter, and the kind of flight that needs no engine."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pacman.games.small_game import FRAMES_A_SECOND

UNIT = 100_000  # steps to a unit of the sky: so fine that free flight needs no rounding
GRAVITY = round(9.8 * UNIT / FRAMES_A_SECOND**2)  # steps a frame, each frame


class Body(NamedTuple):
    """All that a flight knows of a disc, in whole steps and steps a frame."""

    x: int
    y: int
    vx: int
    vy: int
    radius: int


class Flight(Protocol):
    def fly(self, bodies: Sequence[Body]) -> list[Body]:
        """The same bodies a frame later. It remembers nothing, so any flight can take over."""


class KinematicFlight:
    """Each follows its parabola, through any other."""

    def fly(self, bodies: Sequence[Body]) -> list[Body]:
        return [fallen(body) for body in bodies]


def fallen(body: Body) -> Body:
    """A frame later, if it meets nothing."""
    x, y, vx, vy, radius = body
    return Body(x + vx, y + vy - GRAVITY // 2, vx, vy - GRAVITY, radius)
