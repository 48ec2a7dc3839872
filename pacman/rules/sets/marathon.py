"""The arcade's rules, on a new maze for each level."""

from dataclasses import replace

from pacman.core import Colour, Rng
from pacman.locale.translation import N_
from pacman.rules.maze_generator import generate_arcade
from pacman.rules.sets.arcade import RULE_SET as ARCADE

WALL_COLOURS = (
    (0, 190, 150),
    (225, 80, 190),
    (235, 130, 40),
    (70, 160, 255),
    (110, 200, 50),
    (150, 95, 255),
    (235, 65, 80),
)


def new_colour(level_no: int) -> dict[str, Colour]:
    return {"wall_colour": WALL_COLOURS[(level_no - 1) % len(WALL_COLOURS)]}


def new_maze(level_no: int, rng: Rng) -> tuple[str, ...]:
    return generate_arcade(rng)


RULE_SET = replace(
    ARCADE,
    name="marathon",
    title=N_("MARATHON"),
    about=N_("The arcade rules, on a new maze for each level"),
    default_config="marathon.json",
    map_of=new_maze,
    level_changes=new_colour,
)
