from pacman.files.validation import json_key
from pacman.games.config import SmallConfig

ROUNDS = (1, 1, 2, 3, 5, 8, 13, 21, 34, 55)
MOST = 1000  # rounds in a game, and discs in a round


class UfoConfig(SmallConfig):
    rounds: list[int] = json_key(1, MOST, default_factory=lambda: list(ROUNDS))
    speed: float = json_key(0.5, 16, default=3.5)  # units a second, inward
    speed_up: int = json_key(most=20, default=5)  # per cent a round
    launch_rate: float = json_key(1, 5, default=5)  # the most in a second
    win_percent: int = json_key(most=100, default=40)  # of the discs
    flight: str = json_key(default="kinematic")
