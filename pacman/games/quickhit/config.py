from dataclasses import dataclass, field

from dataclasses_json import DataClassJsonMixin

from pacman.files.validation import json_key
from pacman.games.config import SmallConfig
from pacman.games.quickhit.events import CHARACTERS

MOST_LEVELS = MOST_STRINGS = MOST_POINTS = 1000
MOST_SECONDS = 3600


@dataclass(frozen=True)
class Level(DataClassJsonMixin):
    length: int = field(metadata=json_key(1, len(CHARACTERS)))
    strings: int = field(metadata=json_key(1, MOST_STRINGS))
    points: int = field(metadata=json_key(0, MOST_POINTS))  # for each string
    seconds: float = field(metadata=json_key(0.1, MOST_SECONDS))  # for the whole level


DEFAULT_LEVELS = (
    Level(length=2, strings=10, points=1, seconds=30.0),
    Level(length=3, strings=9, points=2, seconds=30.0),
    Level(length=4, strings=8, points=5, seconds=30.0),
    Level(length=5, strings=7, points=8, seconds=30.0),
    Level(length=6, strings=6, points=10, seconds=30.0),
    Level(length=7, strings=5, points=15, seconds=30.0),
)


@dataclass(frozen=True, kw_only=True)
class QuickHitConfig(SmallConfig):
    levels: list[Level] = field(
        default_factory=lambda: list(DEFAULT_LEVELS), metadata=json_key(1, MOST_LEVELS)
    )
