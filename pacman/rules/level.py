"""A level's numbers in the rules' own measures: frames, and position units a frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pacman.bus.events import GhostMode, Mode
from pacman.files.config import COURSE_FRAME, Config, LevelConfig, to_frames, to_units

# For a config that has no `frightened` values.
BLUE_SPEED = 1.0
BLUE_SECONDS = 10

ALTERNATING: tuple[Mode, Mode] = ("scatter", "chase")


class Span(NamedTuple):
    mode: Mode
    played: int
    length: int | None  # None for ever


class Schedule(NamedTuple):
    """The modes' lengths, scatter first. Then they repeat, or else the next mode never ends."""

    lengths: tuple[int, ...]
    repeats: bool

    def span_at(self, clock: int) -> Span:
        if self.repeats:
            clock %= sum(self.lengths)
        for index, length in enumerate(self.lengths):
            if clock < length:
                return Span(ALTERNATING[index % 2], clock, length)
            clock -= length
        return Span(ALTERNATING[len(self.lengths) % 2], clock, None)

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


@dataclass(frozen=True, kw_only=True)
class Level:
    number: int
    pacman_speed: int
    pacman_speed_while_blue: int
    ghost_speed: Mapping[GhostMode, int]
    schedule: Schedule
    blue_frames: int
    # The arcade's alone.
    slow_speed: int = 0  # the most for a ghost in a tunnel or the house
    elroy: tuple[ElroyStage, ...] = ()
    house_dots: tuple[int, ...] = ()  # for which Pinky, Inky and Clyde wait
    patience_frames: int = 0  # with no pellet eaten, after which one leaves anyway
    fruit: Fruit | None = None

    @property
    def top_ghost_speed(self) -> int:
        """Of a ghost that is dangerous."""
        hunting = (self.ghost_speed[mode] for mode in ALTERNATING)
        return max(*hunting, *(stage.speed for stage in self.elroy))

    @property
    def top_closing_speed(self) -> int:
        """Of Pac-Man and any ghost."""
        ghost = max(self.top_ghost_speed, *self.ghost_speed.values())
        return ghost + max(self.pacman_speed, self.pacman_speed_while_blue, 1)


class Levels(NamedTuple):
    rows: Sequence[Level]  # past the last, it repeats
    total: int | None  # None if they never end
    fruits: tuple[str, ...] = ()  # of levels 1, 2, ...; the last repeats

    def at(self, index: int) -> Level:
        if index < len(self.rows):
            return self.rows[index]
        return replace(self.rows[-1], number=self.rows[-1].number + index + 1 - len(self.rows))


def levels_of_config(config: Config, pellets: int) -> Levels:
    rows = [_level(level, place) for place, level in enumerate(config.levels or (), start=1)]
    return Levels(rows, len(rows))


def _level(config: LevelConfig, place_in_list: int) -> Level:
    speeds, seconds = config.ghost_speed, config.mode_lengths
    lengths = to_frames(seconds.scatter, COURSE_FRAME), to_frames(seconds.chase, COURSE_FRAME)
    return Level(
        number=place_in_list if config.level_no is None else config.level_no,
        pacman_speed=to_units(config.pacman_speed),
        pacman_speed_while_blue=to_units(config.pacman_speed),
        ghost_speed={
            "scatter": to_units(speeds.scatter),
            "chase": to_units(speeds.chase),
            "frightened": to_units(BLUE_SPEED if speeds.frightened is None else speeds.frightened),
            "eyes": 0,
        },
        schedule=Schedule(lengths, repeats=True),
        blue_frames=to_frames(
            BLUE_SECONDS if seconds.frightened is None else seconds.frightened, COURSE_FRAME
        ),
    )
