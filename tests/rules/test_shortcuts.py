"""The shortcuts save time, and must change nothing."""

import random

import pytest

from pacman import Direction, Mods
from pacman.commands import Arrange, Move, SteerGhost
from pacman.testing.options import ScenarioOptions

TUNNELS = """
    %%%% %%%%%%%%%%%
    .o.. ....G..+o..
    %.%% %%%%%%.%%.%
    %.G..+....P..o.%
    %%%% %%%%%%%%%%%
"""


def random_commands(chance, ghosts):
    way = chance.choice(list(Direction))
    steer = SteerGhost(chance.choice(ghosts).id, chance.choice([way, None]))
    arrange = Arrange(mode_clock=chance.randrange(60))
    return chance.choices([[], [Move(way)], [steer], [arrange]], [160, 40, 2, 1])[0]


@pytest.mark.parametrize("rules", ["course", "extended", "arcade"])
@pytest.mark.parametrize("seed", range(8))
def test_a_game_plays_the_same_without_the_shortcuts(rules, seed):
    chance, mods = random.Random(seed), Mods()
    mods.pellet("horn", "+", 1, effect=lambda game: game.turn_ghosts_back())
    pacman, *ghost = chance.choices([0.7, 1, 3, 8, 8.5, 16], k=4)
    options = ScenarioOptions(
        TUNNELS if seed % 4 else None,
        rules=rules,
        mods=mods,
        lives=9,
        pacman_speed=min(pacman, 8 if rules == "arcade" else 16),
        ghost_speed=dict(zip(("scatter", "chase", "frightened"), ghost, strict=True)),
        mode_lengths={"scatter": 0.4, "chase": 0.7, "frightened": 0.5},
    )
    quick, plain = options.load(seed), options.load(seed)
    for _ in range(800):
        commands = random_commands(chance, quick.picture().ghosts)
        plain = plain.fork()  # a fork starts with no shortcuts
        assert (quick.step(commands), quick.picture()) == (plain.step(commands), plain.picture())
    assert quick.snapshot() == plain.snapshot()
