"""The course's game: ghosts that are all alike, and no way to fight back."""

from pacman.entities import Ghost, PacMan
from pacman.entities.entity import PelletKind
from pacman.entities.targeting import NAMELESS
from pacman.factories import Board, Cast
from pacman.files.config import COURSE_FRAME
from pacman.locale.translation import N_
from pacman.rules import step
from pacman.rules.level_list import LevelList
from pacman.rules.rule_set import RuleSet


def reappear_at_start(ghost: Ghost, board: Board, rest: int) -> None:
    ghost.reset()
    ghost.be_eaten((), rest)


RULE_SET = RuleSet(
    name="course",
    title=N_("COURSE"),
    about=N_("The simplest game: eat every pellet, and never get caught"),
    default_config="config.json",
    frame=COURSE_FRAME,
    cast=Cast(
        pellet=PelletKind(100),
        power_pellet=PelletKind(100),
        pacman=PacMan,
        unnamed_ghosts=(NAMELESS,),
        named_ghosts=(),
    ),
    play=step.play,
    level_source=LevelList(),
    send_home=reappear_at_start,
    pauses={},
    short_digest=True,
)
