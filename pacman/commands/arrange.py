import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from pacman.commands.command import GameCommand, Playfield
from pacman.core import Corner, Direction

Choice = TypeVar("Choice", bound=StrEnum)


@dataclass(frozen=True, slots=True, kw_only=True)
class Arrange(GameCommand):
    """Set up a position. It is a command so that it is logged, and the log still replays.

    The mappings' keys are "pacman" and the ghosts' ids. `mode` starts afresh, or `mode_clock`
    frames in. With no `mode`, `mode_clock` counts from the start of scatter.
    """

    name = "arrange"

    mode: str | None = None
    mode_clock: int | None = None
    positions: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    headings: Mapping[str, Direction | None] = field(default_factory=dict)
    corners: Mapping[str, Corner] = field(default_factory=dict)

    def __post_init__(self) -> None:
        clock = self.mode_clock
        if clock is not None and (not isinstance(clock, int) or clock < 0):
            raise ValueError(f"mode_clock is a number of frames, 0 or more, and not {clock!r}")
        positions = {actor: (float(x), float(y)) for actor, (x, y) in self.positions.items()}
        if not all(math.isfinite(x + y) for x, y in positions.values()):
            raise ValueError("a position is two finite numbers")
        headings = {actor: way and _one_of(Direction, way) for actor, way in self.headings.items()}
        corners = {actor: _one_of(Corner, corner) for actor, corner in self.corners.items()}
        object.__setattr__(self, "positions", positions)
        object.__setattr__(self, "headings", {a: way or None for a, way in headings.items()})
        object.__setattr__(self, "corners", corners)

    def execute(self, game: Playfield) -> None:
        game.place_actors(self.positions, self.headings, self.corners)
        if self.mode is not None or self.mode_clock is not None:
            game.set_mode_clock(self.mode, self.mode_clock or 0)


def _one_of(choices: type[Choice], value: str) -> Choice:
    if value not in list(choices):
        raise ValueError(f"{value!r} is not one of: {', '.join(choices)}")
    return choices(value)
