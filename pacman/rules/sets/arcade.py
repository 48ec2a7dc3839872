"""The 1980 game."""

from pacman.entities.entity import PelletKind
from pacman.entities.pacman import CorneringPacMan
from pacman.entities.personalities.blinky import BLINKY
from pacman.entities.personalities.clyde import clyde
from pacman.entities.personalities.inky import inky
from pacman.entities.personalities.pinky import pinky
from pacman.factories import Cast
from pacman.files.config import ARCADE_FRAME
from pacman.locale.translation import N_
from pacman.rules import step
from pacman.rules.arcade.elroy import Elroy
from pacman.rules.arcade.fruit import BonusFruit
from pacman.rules.arcade.house import House, walk_home
from pacman.rules.arcade.landmarks import Landmarks
from pacman.rules.arcade.levels import LevelTables
from pacman.rules.rule_set import RuleSet

GHOSTS = (BLINKY, pinky(overflow=True), inky(overflow=True), clyde(chases_at_the_limit=True))

RULE_SET = RuleSet(
    name="arcade",
    title=N_("ARCADE"),
    about=N_("The 1980 rules, at even speeds and on any maze"),
    default_config="arcade.json",
    frame=ARCADE_FRAME,
    cast=Cast(
        pellet=PelletKind(10, rest=1),
        power_pellet=PelletKind(50, "power", power=True, rest=3),
        pacman=CorneringPacMan,
        unnamed_ghosts=GHOSTS,
        named_ghosts=GHOSTS,
        ghosts_look_ahead=True,
    ),
    play=step.play,
    level_source=LevelTables(),
    send_home=walk_home,
    reversals=True,
    pauses={"scoring": 60, "dying": 150, "cleared": 180},
    extra_life_at=10_000,
    features=(Landmarks(), House(), Elroy(), BonusFruit()),
    chomps=True,
)
