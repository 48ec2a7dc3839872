from dataclasses import dataclass, field

from pacman.files.validation import json_key
from pacman.games.config import SmallConfig

SMALLEST, LARGEST = 4, 100  # cells on each side
TOP_SPEED = 50  # a cell on every frame


@dataclass(frozen=True, kw_only=True)
class SnakeConfig(SmallConfig):
    width: int = field(default=24, metadata=json_key(SMALLEST, LARGEST))
    height: int = field(default=20, metadata=json_key(SMALLEST, LARGEST))
    speed: float = field(default=8, metadata=json_key(0.5, TOP_SPEED))  # cells a second
    rocks: int = field(default=0, metadata=json_key(most=LARGEST**2))  # placed at random
    rocks_at: list[tuple[int, int]] | None = field(default=None, metadata=json_key())
