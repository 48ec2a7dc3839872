from dataclasses import dataclass, field

from pacman.files.validation import json_key
from pacman.games.config import SmallConfig

ROUNDS = (1, 1, 2, 3, 5, 8, 13, 21, 34, 55)
MOST = 1000  # rounds in a game, and discs in a round


@dataclass(frozen=True, kw_only=True)
class UfoConfig(SmallConfig):
    rounds: list[int] = field(default_factory=lambda: list(ROUNDS), metadata=json_key(1, MOST))
    speed: float = field(default=3.5, metadata=json_key(0.5, 16))  # units a second, inward
    speed_up: int = field(default=5, metadata=json_key(most=20))  # per cent a round
    launch_rate: float = field(default=5, metadata=json_key(1, 5))  # the most in a second
    win_percent: int = field(default=40, metadata=json_key(most=100))  # of the discs
    flight: str = field(default="kinematic", metadata=json_key())
