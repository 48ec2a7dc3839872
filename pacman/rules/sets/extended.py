"""The course's follow-up: power pellets, and the four named ghosts."""

from dataclasses import replace

from pacman.entities.entity import PelletKind
from pacman.entities.personalities.blinky import BLINKY
from pacman.entities.personalities.clyde import clyde
from pacman.entities.personalities.inky import inky
from pacman.entities.personalities.pinky import pinky
from pacman.locale.translation import N_
from pacman.rules.sets.course import RULE_SET as COURSE

GHOSTS = (BLINKY, pinky(overflow=False), inky(overflow=False), clyde(chases_at_the_limit=False))

RULE_SET = replace(
    COURSE,
    name="extended",
    title=N_("EXTENDED"),
    about=N_("Eat a power pellet, and hunt the ghosts for a while"),
    default_config="extended.json",
    cast=replace(
        COURSE.cast,
        pellet=PelletKind(10),
        power_pellet=PelletKind(50, "power", power=True),
        named_ghosts=GHOSTS,
    ),
    short_digest=False,
)
