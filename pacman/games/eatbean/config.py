from pacman.files.validation import json_key
from pacman.games.config import SmallConfig
from pacman.games.eatbean.events import MONSTERS

LEAST_SPEED, TOP_SPEED = 25, 250  # the top speed is one step on every frame


class EatBeanConfig(SmallConfig):
    map: str | None = json_key(default=None)
    food: str | None = json_key(default=None)
    background: str | None = json_key(default=None)
    speed: int = json_key(LEAST_SPEED, TOP_SPEED, default=150)  # pixels a second
    monsters: int = json_key(most=len(MONSTERS), default=len(MONSTERS))
