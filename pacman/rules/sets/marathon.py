"""The arcade's rules, on a new maze for each level."""

from dataclasses import replace

from pacman.core import Rng
from pacman.locale.translation import N_
from pacman.rules.maze_generator import generate_arcade
from pacman.rules.sets.arcade import RULE_SET as ARCADE


def new_maze(cleared: tuple[str, ...], level_index: int, rng: Rng) -> tuple[str, ...]:
    return generate_arcade(rng)


RULE_SET = replace(
    ARCADE,
    name="marathon",
    title=N_("MARATHON"),
    about=N_("The 1980 game, on a new maze for each level"),
    default_config="marathon.json",
    next_map=new_maze,
    wall_colours=(
        (0, 190, 150),
        (225, 80, 190),
        (235, 130, 40),
        (70, 160, 255),
        (110, 200, 50),
        (150, 95, 255),
        (235, 65, 80),
    ),
)
