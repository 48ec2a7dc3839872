"""The config file's dataclasses. Each field's metadata gives its key and its range."""

import math
from dataclasses import dataclass, field
from fractions import Fraction

from dataclasses_json import DataClassJsonMixin

from pacman.core import UNITS_PER_TILE
from pacman.files.problems import Report
from pacman.files.validation import json_key

CONFIG_FORMAT = 1
COURSE_FRAME = Fraction("0.034")  # seconds
ARCADE_FRAME = Fraction(1, 60)
PIXELS_PER_TILE = 16
MAX_LIVES = 99
MAX_LEVEL_NO = 999_999


# One tile a frame is the most that movement and eating can follow.
_GHOST_SPEED = json_key(most=PIXELS_PER_TILE)
_PACMAN_SPEED = json_key(least=PIXELS_PER_TILE / UNITS_PER_TILE, most=PIXELS_PER_TILE)
# A cut corner is in its tile for half a tile's travel, and he must not skip its pellet.
_CORNERING_SPEED = json_key(least=PIXELS_PER_TILE / UNITS_PER_TILE, most=PIXELS_PER_TILE / 2)


@dataclass(frozen=True)
class GhostSpeeds(DataClassJsonMixin):
    """Pixels a frame."""

    chase: float = field(metadata=_GHOST_SPEED)
    scatter: float = field(metadata=_GHOST_SPEED)
    frightened: float | None = field(default=None, metadata=_GHOST_SPEED)


@dataclass(frozen=True)
class ModeLengths(DataClassJsonMixin):
    """Seconds."""

    chase: float = field(metadata=json_key())
    scatter: float = field(metadata=json_key())
    frightened: float | None = field(default=None, metadata=json_key())


@dataclass(frozen=True, kw_only=True)
class LevelConfig(DataClassJsonMixin):
    level_no: int | None = field(default=None, metadata=json_key(most=MAX_LEVEL_NO))
    pacman_speed: float = field(metadata=_PACMAN_SPEED)
    ghost_speed: GhostSpeeds = field(metadata=json_key())
    mode_lengths: ModeLengths = field(metadata=json_key())


@dataclass(frozen=True)
class SomeGhostSpeeds(DataClassJsonMixin):
    chase: float | None = field(default=None, metadata=_GHOST_SPEED)
    scatter: float | None = field(default=None, metadata=_GHOST_SPEED)
    frightened: float | None = field(default=None, metadata=_GHOST_SPEED)


@dataclass(frozen=True)
class SomeModeLengths(DataClassJsonMixin):
    chase: float | None = field(default=None, metadata=json_key())
    scatter: float | None = field(default=None, metadata=json_key())
    frightened: float | None = field(default=None, metadata=json_key())


@dataclass(frozen=True, kw_only=True)
class ArcadeConfig(DataClassJsonMixin):
    # What a map cannot say.
    no_up: list[tuple[int, int]] | None = field(default=None, metadata=json_key())
    fruit_at: tuple[float, float] | None = field(default=None, metadata=json_key())
    shift_starts: bool | None = field(default=None, metadata=json_key())
    # In place of what the level table says.
    first_level: int | None = field(default=None, metadata=json_key(1, MAX_LEVEL_NO))
    last_level: int | None = field(default=None, metadata=json_key(1, MAX_LEVEL_NO))
    pacman_speed: float | None = field(default=None, metadata=_CORNERING_SPEED)
    ghost_speed: SomeGhostSpeeds | None = field(default=None, metadata=json_key())
    mode_lengths: SomeModeLengths | None = field(default=None, metadata=json_key())


@dataclass(frozen=True, kw_only=True)
class Config(DataClassJsonMixin):
    format: int = field(default=CONFIG_FORMAT, metadata=json_key(least=1))
    rules: str | None = field(default=None, metadata=json_key())
    map: str = field(metadata=json_key())
    num_lives: int = field(metadata=json_key(1, MAX_LIVES))
    levels: list[LevelConfig] | None = field(default=None, metadata=json_key(1, 1000))
    arcade: ArcadeConfig | None = field(default=None, metadata=json_key())


def check_format(number: object, report: Report) -> None:
    if isinstance(number, int | float) and number > CONFIG_FORMAT:
        raise report.error(
            f"this version reads config format {CONFIG_FORMAT} only; upgrade pacman-bus", "format"
        )


def to_frames(seconds: float | Fraction, frame: Fraction) -> int:
    return round_half_up(Fraction(str(seconds)) / frame)


def to_units(pixels: float) -> int:
    return round_half_up(Fraction(str(pixels)) * UNITS_PER_TILE / PIXELS_PER_TILE)


def round_half_up(number: Fraction) -> int:
    return math.floor(number + Fraction(1, 2))
