"""Pac-Man's config file, and what the configs of all games have in common."""

import math
import os
from fractions import Fraction
from pathlib import Path

from pacman.core import UNITS_PER_TILE
from pacman.files.board_file import board_header
from pacman.files.problems import Report
from pacman.files.validation import JsonRecord, json_key

CONFIG_FORMAT = 1
COURSE_FRAME = Fraction("0.034")  # seconds
ARCADE_FRAME = Fraction(1, 60)
PIXELS_PER_TILE = 16
MAX_LIVES = 99
MAX_LEVELS = 1000
MAX_LEVEL_NO = 999_999

# In pixels a frame.
SLOWEST = PIXELS_PER_TILE / UNITS_PER_TILE
FASTEST = PIXELS_PER_TILE  # one tile a frame is the most that movement and eating can follow
# A cut corner is in its tile for half a tile's travel, and Pac-Man must not skip its pellet.
FASTEST_CORNERING = FASTEST / 2


class GhostSpeeds(JsonRecord):
    """Pixels a frame."""

    chase: float = json_key(most=FASTEST)
    scatter: float = json_key(most=FASTEST)
    frightened: float | None = json_key(most=FASTEST, default=None)


class ModeLengths(JsonRecord):
    """Seconds."""

    chase: float = json_key()
    scatter: float = json_key()
    frightened: float | None = json_key(default=None)


class LevelConfig(JsonRecord, kw_only=True):
    level_no: int | None = json_key(most=MAX_LEVEL_NO, default=None)
    map: str | None = json_key(default=None)
    pacman_speed: float = json_key(SLOWEST, FASTEST)
    ghost_speed: GhostSpeeds = json_key()
    mode_lengths: ModeLengths = json_key()


class SomeGhostSpeeds(JsonRecord):
    chase: float | None = json_key(most=FASTEST, default=None)
    scatter: float | None = json_key(most=FASTEST, default=None)
    frightened: float | None = json_key(most=FASTEST, default=None)


class SomeModeLengths(JsonRecord):
    chase: float | None = json_key(default=None)
    scatter: float | None = json_key(default=None)
    frightened: float | None = json_key(default=None)


class ArcadeConfig(JsonRecord):
    # What a map cannot say.
    no_up: list[tuple[int, int]] | None = json_key(default=None)
    fruit_at: tuple[float, float] | None = json_key(default=None)
    shift_starts: bool | None = json_key(default=None)
    # In place of what the level table says.
    first_level: int | None = json_key(1, MAX_LEVEL_NO, default=None)
    last_level: int | None = json_key(1, MAX_LEVEL_NO, default=None)
    pacman_speed: float | None = json_key(SLOWEST, FASTEST_CORNERING, default=None)
    ghost_speed: SomeGhostSpeeds | None = json_key(default=None)
    mode_lengths: SomeModeLengths | None = json_key(default=None)


class Config(JsonRecord, kw_only=True):
    format: int = json_key(least=1, default=CONFIG_FORMAT)
    rules: str | None = json_key(default=None)
    map: str | None = json_key(default=None)  # None if the levels or the rules bring every map
    num_lives: int = json_key(1, MAX_LIVES)
    levels: list[LevelConfig] | None = json_key(1, MAX_LEVELS, default=None)
    arcade: ArcadeConfig | None = json_key(default=None)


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


def looks_like_config(text: str) -> bool:
    is_json = text.lstrip().startswith(("{", "[")) or '"numlives"' in text.lower()
    return is_json and not board_header(text)


def find_beside(name: str, key: str, config_path: Path, report: Report, within: str = "") -> Path:
    """Find the file that a config's `key` names. `within` is the path to the key: "levels[0].".

    Configs from Java projects name it from the project's root, or with a leading /.
    """
    written = Path(name.replace("\\", "/"))
    relative = written.relative_to(written.anchor)
    folder = config_path.parent
    places = dict.fromkeys([folder / relative, written, relative, folder / written.name])
    for place in places:
        if os.path.isfile(place):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
            return place
    tried = ", ".join(dict.fromkeys(str(place.absolute()) for place in places))
    raise report.error(f"cannot find the {key} '{name}'; tried {tried}", within + key)
