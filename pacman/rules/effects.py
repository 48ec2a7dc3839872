"""What a mod's pellet may do to the game. These names are public, and `State`'s are not."""

import math
import operator
from typing import Any

from pacman.rules import modes
from pacman.rules.level import Level
from pacman.rules.rule_set import RuleSet
from pacman.rules.state import State


class PelletEffects:
    """Arguments are `Any` because they come from users' code, and are checked here."""

    __slots__ = ("_level", "_rules", "_state")

    def __init__(self, state: State, level: Level, rules: RuleSet) -> None:
        self._state = state
        self._level = level
        self._rules = rules

    @property
    def score(self) -> int:
        return self._state.score

    @property
    def lives(self) -> int:
        return self._state.lives

    @property
    def level_no(self) -> int:
        return self._level.number

    def add_points(self, points: Any) -> None:
        if operator.index(points) < 0:
            raise ValueError(f"points are 0 or more, and not {points!r}")
        self._state.add_points(int(points))

    def add_life(self) -> None:
        self._state.add_life()

    def frighten(self, seconds: Any = None) -> None:
        if seconds is None:
            frames = self._level.blue_frames
        elif isinstance(seconds, (int, float)) and 0 <= seconds < math.inf:
            frames = self._rules.frames(float(seconds))
        else:
            raise ValueError(f"frighten takes a number of seconds, 0 or more, and not {seconds!r}")
        modes.frighten(self._state, self._rules, frames)

    def turn_ghosts_back(self) -> None:
        modes.turn_ghosts_back(self._state)
