from pacman.files.validation import JsonRecord, json_key
from pacman.games.config import SmallConfig
from pacman.games.quickhit.events import CHARACTERS

MOST_LEVELS = MOST_STRINGS = MOST_POINTS = 1000
MOST_SECONDS = 3600


class Level(JsonRecord):
    length: int = json_key(1, len(CHARACTERS))
    strings: int = json_key(1, MOST_STRINGS)
    points: int = json_key(0, MOST_POINTS)  # for each string
    seconds: float = json_key(0.1, MOST_SECONDS)  # for the whole level


DEFAULT_LEVELS = (
    Level(length=2, strings=10, points=1, seconds=30.0),
    Level(length=3, strings=9, points=2, seconds=30.0),
    Level(length=4, strings=8, points=5, seconds=30.0),
    Level(length=5, strings=7, points=8, seconds=30.0),
    Level(length=6, strings=6, points=10, seconds=30.0),
    Level(length=7, strings=5, points=15, seconds=30.0),
)


class QuickHitConfig(SmallConfig):
    levels: list[Level] = json_key(1, MOST_LEVELS, default_factory=lambda: list(DEFAULT_LEVELS))
