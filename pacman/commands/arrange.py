import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any, TypeVar

from pacman.commands.command import GameCommand
from pacman.core import Corner, Direction

Choice = TypeVar("Choice", bound=StrEnum)


@dataclass(frozen=True, slots=True, kw_only=True)
class Arrange(GameCommand):
    """Set up a position. It is a command so that it is logged, and the log still replays.

    The mappings' keys are "pacman" and the ghosts' ids. `mode` starts afresh, or `mode_clock`
    frames in. With no `mode`, `mode_clock` counts from the start of scatter. `turns` are what
    ghosts will do at their next centre, and `eaten` are pellets to take away, for no points.
    """

    name = "arrange"
    may_be_refused = True

    mode: str | None = None
    mode_clock: int | None = None
    positions: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    headings: Mapping[str, Direction | None] = field(default_factory=dict)
    corners: Mapping[str, Corner] = field(default_factory=dict)
    turns: Mapping[str, Direction] | None = None
    eaten: Sequence[tuple[int, int]] | None = None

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
        turns = {ghost: _one_of(Direction, way) for ghost, way in (self.turns or {}).items()}
        eaten = [(operator.index(x), operator.index(y)) for x, y in self.eaten or ()]
        object.__setattr__(self, "turns", turns or None)
        object.__setattr__(self, "eaten", eaten or None)

    def arguments(self) -> dict[str, object]:
        optional = ("turns", "eaten")
        return {key: value for key, value in asdict(self).items() if value or key not in optional}

    def execute(self, game: Any) -> None:
        game.arrange(self)


def _one_of(choices: type[Choice], value: str) -> Choice:
    if value not in list(choices):
        raise ValueError(f"{value!r} is not one of: {', '.join(choices)}")
    return choices(value)
