from dataclasses import dataclass
from typing import Any, get_args

from pacman.commands.command import GameCommand
from pacman.files.problems import shorten
from pacman.games.ufo.events import FlightName

FLIGHTS: tuple[FlightName, ...] = get_args(FlightName)
FARTHEST, LATEST = 1000, 10**12


@dataclass(frozen=True, slots=True)
class Shoot(GameCommand):
    """`seen` is the moment that was on the screen: 99.5 is halfway from frame 99 to frame 100."""

    name = "shoot"

    x: float
    y: float
    seen: float | None = None  # None is the latest frame

    def __post_init__(self) -> None:
        _check_number("x", self.x, -FARTHEST, FARTHEST)
        _check_number("y", self.y, -FARTHEST, FARTHEST)
        if self.seen is not None:
            _check_number("seen", self.seen, 0, LATEST)

    def execute(self, game: Any) -> None:
        game.shoot(self.x, self.y, self.seen)


@dataclass(frozen=True, slots=True)
class SetFlight(GameCommand):
    name = "set_flight"
    may_be_refused = True  # if pymunk is missing

    flight: FlightName

    def __post_init__(self) -> None:
        if self.flight not in FLIGHTS:
            found = shorten(repr(self.flight))
            raise ValueError(f"flight is {' or '.join(FLIGHTS)}, and not {found}")

    def execute(self, game: Any) -> None:
        game.set_flight(self.flight)


class Finish(GameCommand):
    """End a game whose rounds repeat for ever."""

    name = "finish"

    def execute(self, game: Any) -> None:
        game.finish()


def _check_number(name: str, value: object, least: int, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        found = shorten(repr(value))
        raise ValueError(f"{name} is a number from {least} to {most}, and not {found}")
