"""The adapter from `Flight` to pymunk. Importing this module loads pymunk."""

from collections.abc import Sequence

import pymunk

from pacman.games.ufo.discs import GRAVITY, UNIT, Body

ELASTICITY = 0.95  # of each disc; a collision has the product of both
STEPS = 2  # in each frame, because pymunk separates discs one step after it finds an overlap

# pymunk moves a body before it accelerates it. This offset keeps the body on its parabola.
VELOCITY_OFFSET = GRAVITY / STEPS / 2


class PhysicalFlight:
    """Smooth rigid discs that collide.

    Each frame gets a new pymunk space, because a space caches contacts, which no snapshot can hold.
    The results are rounded, so that processors whose last digits differ still play the same game.
    """

    def fly(self, bodies: Sequence[Body]) -> list[Body]:
        if not bodies:
            return []
        space = pymunk.Space()
        space.gravity = 0, -GRAVITY  # the unit of time is the frame
        space.collision_slop = UNIT / 100
        space.collision_bias = 0.25  # the share of an overlap that is left after a frame
        rigid = [_add(body, space) for body in bodies]
        for _ in range(STEPS):
            space.step(1 / STEPS)
        return [_read(moved, body.radius) for moved, body in zip(rigid, bodies, strict=True)]


def _add(body: Body, space: pymunk.Space) -> pymunk.Body:
    size = body.radius / UNIT
    rigid = pymunk.Body(mass=size * size, moment=float("inf"))
    rigid.position, rigid.velocity = (body.x, body.y), (body.vx, body.vy - VELOCITY_OFFSET)
    shape = pymunk.Circle(rigid, body.radius)
    shape.elasticity = ELASTICITY
    space.add(rigid, shape)
    return rigid


def _read(rigid: pymunk.Body, radius: int) -> Body:
    (x, y), (vx, vy) = rigid.position, rigid.velocity
    return Body(round(x), round(y), round(vx), round(vy + VELOCITY_OFFSET), radius)
