"""The 1980 machine, frame for frame."""

from dataclasses import replace
from fractions import Fraction

from pacman.entities.entity import PelletKind
from pacman.entities.pixels import PIXEL, PixelGhost, PixelPacMan
from pacman.locale.translation import N_
from pacman.rules.original import frame
from pacman.rules.original.fruit import TimedFruit
from pacman.rules.original.ghosts import become_eyes
from pacman.rules.original.house import MachineHouse
from pacman.rules.original.machine import ClassicMaze, MachineLevels, refusal
from pacman.rules.sets.arcade import RULE_SET as ARCADE

RULE_SET = replace(
    ARCADE,
    name="original",
    title=N_("THE 1980 GAME"),
    about=N_("The original, frame for frame: its patterns work"),
    default_config="original.json",
    frame=Fraction(33, 2000),  # 60.606 a second
    cast=replace(
        ARCADE.cast,
        pellet=PelletKind(10, rest=2),
        power_pellet=PelletKind(50, "power", power=True, rest=7),
        pacman=PixelPacMan,
        ghost=PixelGhost,
    ),
    play=frame.play,
    play_pause=frame.play_pause,
    level_source=MachineLevels(),
    send_home=become_eyes,
    pauses={**ARCADE.pauses, "dying": 220},
    features=(ClassicMaze(), MachineHouse(), TimedFruit()),
    refusal=refusal,
    pixel=PIXEL,
)
