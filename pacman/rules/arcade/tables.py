"""The 1980 machine's numbers. A table's key is the first level that its row holds for."""

from fractions import Fraction
from typing import NamedTuple

from pacman.rules.level import Fruit

CLASSIC_DOTS = 244  # power pellets included; on another maze, counts of dots scale
FULL_SPEED = 2500  # position units a frame: 1.25 of the machine's pixels, at 8 to a tile
LAST_DISTINCT_LEVEL = 21


class Speeds(NamedTuple):
    """In per cent of FULL_SPEED."""

    pacman: int
    pacman_while_blue: int
    ghost: int
    blue: int
    tunnel: int
    elroy_1: int
    elroy_2: int


SPEEDS = {
    1: Speeds(80, 90, 75, 50, 40, 80, 85),
    2: Speeds(90, 95, 85, 55, 45, 90, 95),
    5: Speeds(100, 100, 95, 60, 50, 100, 105),
    21: Speeds(90, 90, 95, 60, 50, 100, 105),
}
EYES_SPEED = 160

# Scatter first, and alternating. The last chase never ends.
MODE_SECONDS: dict[int, tuple[int | Fraction, ...]] = {
    1: (7, 20, 7, 20, 5, 20, 5),
    2: (7, 20, 7, 20, 5, 1033, Fraction(1, 60)),
    5: (5, 20, 5, 20, 5, 1037, Fraction(1, 60)),
}

BLUE_SECONDS = dict(enumerate((6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0), start=1))

# The dots left at which stage 1 begins. Stage 2 begins at half as many.
ELROY_DOTS = {1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120}

# For Pinky, Inky and Clyde.
HOUSE_DOTS = {1: (0, 30, 60), 2: (0, 0, 50), 3: (0, 0, 0)}
SHARED_HOUSE_DOTS = (7, 17, 32)
HOUSE_TIMEOUT_SECONDS = {1: 4, 5: 3}  # with no dot eaten

FRUIT_AFTER_DOTS = (70, 170)
FRUIT_FRAMES = range(540, 601)  # 9 to 10 seconds
FRUITS = {
    1: Fruit("cherry", 100),
    2: Fruit("strawberry", 300),
    3: Fruit("peach", 500),
    5: Fruit("apple", 700),
    7: Fruit("melon", 1000),
    9: Fruit("galaxian", 2000),
    11: Fruit("bell", 3000),
    13: Fruit("key", 5000),
}
