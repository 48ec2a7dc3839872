"""All that differs between the three rule sets. `rules.py` plays any of them."""

from dataclasses import replace

from pacman.entities.entity import PelletKind
from pacman.entities.pacman import CorneringPacMan, PacMan
from pacman.entities.personalities import NAMELESS, the_four
from pacman.factories import Cast
from pacman.files.config import ARCADE_FRAME, COURSE_FRAME
from pacman.locale.translation import N_
from pacman.rules.arcade.elroy import Elroy
from pacman.rules.arcade.fruit import BonusFruit
from pacman.rules.arcade.house import House, walk_home
from pacman.rules.arcade.landmarks import Landmarks
from pacman.rules.arcade.levels import arcade_levels
from pacman.rules.level import levels_of_config
from pacman.rules.match import RuleSet, reappear_at_start

COURSE = RuleSet(
    name="course",
    title=N_("COURSE"),
    about=N_("Three levels, and no way to fight back"),
    frame=COURSE_FRAME,
    default_config="config.json",
    cast=Cast(
        pellet=PelletKind(100),
        power_pellet=PelletKind(100),
        pacman=PacMan,
        unnamed_ghosts=(NAMELESS,),
        named_ghosts=(),
        ghosts_look_ahead=False,
    ),
    levels=levels_of_config,
    reversals=False,
    send_home=reappear_at_start,
    pauses={},
    extra_life_at=None,
    features=(),
)

EXTENDED = replace(
    COURSE,
    name="extended",
    title=N_("EXTENDED"),
    about=N_("Power pellets, and four ghosts with minds of their own"),
    default_config="extended.json",
    cast=replace(
        COURSE.cast,
        pellet=PelletKind(10),
        power_pellet=PelletKind(50, "power", power=True),
        named_ghosts=the_four(overflow=False, clyde_dares_from2=8**2 + 1),
    ),
)

_ARCADE_GHOSTS = the_four(overflow=True, clyde_dares_from2=8**2)

ARCADE = RuleSet(
    name="arcade",
    title=N_("ARCADE"),
    about=N_("The 1980 game, with fruit and levels without end"),
    follows_from_map=False,
    chomps=True,
    frame=ARCADE_FRAME,
    default_config="arcade.json",
    cast=Cast(
        pellet=PelletKind(10, rest_frames=1),
        power_pellet=PelletKind(50, "power", power=True, rest_frames=3),
        pacman=CorneringPacMan,
        unnamed_ghosts=_ARCADE_GHOSTS,
        named_ghosts=_ARCADE_GHOSTS,
        ghosts_look_ahead=True,
    ),
    levels=arcade_levels,
    reversals=True,
    send_home=walk_home,
    pauses={"scoring": 60, "dying": 150, "cleared": 180},
    extra_life_at=10_000,
    features=(Landmarks, House, Elroy, BonusFruit),
)

RULE_SETS = {rule_set.name: rule_set for rule_set in (COURSE, EXTENDED, ARCADE)}
