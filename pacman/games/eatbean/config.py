from dataclasses import dataclass, field

from pacman.files.validation import json_key
from pacman.games.config import SmallConfig
from pacman.games.eatbean.events import MONSTERS

LEAST_SPEED, TOP_SPEED = 25, 250  # the top speed is one step on every frame


@dataclass(frozen=True, kw_only=True)
class EatBeanConfig(SmallConfig):
    map: str | None = field(default=None, metadata=json_key())
    food: str | None = field(default=None, metadata=json_key())
    background: str | None = field(default=None, metadata=json_key())
    speed: int = field(default=150, metadata=json_key(LEAST_SPEED, TOP_SPEED))  # pixels a second
    monsters: int = field(default=len(MONSTERS), metadata=json_key(most=len(MONSTERS)))
