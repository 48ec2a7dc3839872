"""A level: its board, and its numbers. Times are frames, and speeds position units a frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pacman.bus.events import GhostMode, Mode
from pacman.core import Colour
from pacman.factories import Board

ALTERNATING: tuple[Mode, Mode] = ("scatter", "chase")

Span = tuple[Mode, int, int | None]  # a mode, its frames played, and its length if it ever ends


class Schedule(NamedTuple):
    """The lengths of scatter and chase in turn. Unless they repeat, the next mode never ends."""

    lengths: tuple[int, ...]
    repeats: bool

    def span_at(self, clock: int) -> Span:
        if self.repeats:
            clock %= sum(self.lengths)
        for index, length in enumerate(self.lengths):
            if clock < length:
                return ALTERNATING[index % 2], clock, length
            clock -= length
        return ALTERNATING[len(self.lengths) % 2], clock, None

    def mode_at(self, clock: int) -> Mode:
        return self.span_at(clock)[0]

    def starts(self) -> dict[str, int]:
        """Where on the clock each mode first begins, if it ever does."""
        firsts = zip(ALTERNATING, (0, self.lengths[0]), self.lengths, strict=False)
        return {mode: start for mode, start, length in firsts if length}


class ElroyStage(NamedTuple):
    pellets_left: int
    speed: int


class Fruit(NamedTuple):
    name: str
    points: int


@dataclass(kw_only=True, slots=True)
class Level:
    number: int
    board: Board
    pacman_speed: int
    pacman_speed_while_blue: int
    ghost_speed: Mapping[GhostMode, int]
    schedule: Schedule
    blue_frames: int
    wall_colour: Colour | None = None  # None is the usual one
    # For the features in arcade/.
    slow_speed: int = 0  # the top speed of a ghost in a tunnel or the house
    elroy: tuple[ElroyStage, ...] = ()
    house_dots: tuple[int, ...] = ()  # for which Pinky, Inky and Clyde wait
    shared_house_dots: tuple[int, ...] = ()  # the same, after a lost life
    house_timeout: int = 0  # after this long with no dot eaten, a ghost leaves anyway
    fruit: Fruit | None = None
    fruit_when_left: frozenset[int] = frozenset()  # pellets

    top_closing_speed: int = field(default=0, init=False)  # between Pac-Man and any ghost

    def __post_init__(self) -> None:
        ghost = max(self.top_ghost_speed, *self.ghost_speed.values())
        pacman = max(self.pacman_speed, self.pacman_speed_while_blue, 1)
        self.top_closing_speed = ghost + pacman

    def changed(self, changes: Mapping[str, Any]) -> "Level":
        """As `replace`, but `ghost_speed` needs only the modes that change."""
        speeds = {**self.ghost_speed, **changes.get("ghost_speed", {})}
        values: dict[str, Any] = {**changes, "ghost_speed": speeds}
        if not values.pop("slow_tunnels", True):
            values["board"] = replace(self.board, slow_tiles=frozenset())
        return replace(self, **values)

    @property
    def top_ghost_speed(self) -> int:
        """The top speed of a dangerous ghost."""
        hunting = (self.ghost_speed[mode] for mode in ALTERNATING)
        return max(*hunting, *(stage.speed for stage in self.elroy))


class Levels(NamedTuple):
    table: Sequence[Level]  # later levels repeat the last
    total: int | None  # None if they never end
    fruits: tuple[str, ...] = ()  # of levels 1, 2, ...; the last repeats

    def at(self, index: int) -> Level:
        if index < len(self.table):
            return self.table[index]
        return replace(self.table[-1], number=self.table[-1].number + index + 1 - len(self.table))
