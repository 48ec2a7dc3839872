from pacman.files.validation import json_key
from pacman.games.config import SmallConfig

SMALLEST, LARGEST = 4, 100  # cells on each side
TOP_SPEED = 50  # a cell on every frame


class SnakeConfig(SmallConfig):
    width: int = json_key(SMALLEST, LARGEST, default=24)
    height: int = json_key(SMALLEST, LARGEST, default=20)
    speed: float = json_key(0.5, TOP_SPEED, default=8)  # cells a second
    rocks: int = json_key(most=LARGEST**2, default=0)  # placed at random
    rocks_at: list[tuple[int, int]] | None = json_key(default=None)
