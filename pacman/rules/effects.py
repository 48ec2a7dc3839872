"""The game as a mod's pellet sees it. These names are public, and the match's own are not."""

import math
import operator

from pacman.rules.match import Match


class MatchEffects:
    __slots__ = ("_match",)

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def score(self) -> int:
        return self._match.now.score

    @property
    def lives(self) -> int:
        return self._match.now.lives

    @property
    def level_no(self) -> int:
        return self._match.level.number

    def add_points(self, points: int) -> None:
        if operator.index(points) < 0:
            raise ValueError(f"points are 0 or more, and not {points!r}")
        self._match.add_points(int(points))

    def add_life(self) -> None:
        self._match.add_life()

    def frighten(self, seconds: float | None = None) -> None:
        if not (seconds is None or (isinstance(seconds, int | float) and 0 <= seconds < math.inf)):
            raise ValueError(f"frighten takes a number of seconds, 0 or more, and not {seconds!r}")
        self._match.frighten(seconds and float(seconds))

    def turn_ghosts_back(self) -> None:
        self._match.turn_ghosts_back()
