"""Coasting ghosts and unchecked touches save time, and must change nothing."""

import random

import pytest

from pacman import Direction
from pacman.commands import Move
from pacman.testing.adjusting import Choices

TUNNELS = """
    %%%% %%%%%%%%%%%
    .o.. ....G...o..
    %.%% %%%%%%.%%.%
    %.G.......P..o.%
    %%%% %%%%%%%%%%%
"""


@pytest.mark.parametrize("rules", ["course", "extended", "arcade"])
@pytest.mark.parametrize("seed", range(8))
def test_a_game_plays_the_same_with_the_shortcuts_dropped_on_every_frame(rules, seed):
    chance = random.Random(seed)
    pacman, *ghost = chance.choices([0.7, 1, 3, 8, 8.5, 16], k=4)
    sources = Choices(
        TUNNELS if seed % 4 else None,
        rules=rules,
        lives=9,
        pacman_speed=min(pacman, 8 if rules == "arcade" else 16),
        ghost_speed=dict(zip(("scatter", "chase", "frightened"), ghost, strict=True)),
        mode_lengths={"scatter": 0.4, "chase": 0.7, "frightened": 0.5},
    )
    quick, plain = sources.new_game(seed), sources.new_game(seed)
    for _ in range(700):
        keys = [Move(chance.choice(list(Direction)))] * (chance.random() < 0.2)
        plain.restore(plain.snapshot())
        assert (quick.step(keys), quick.picture()) == (plain.step(keys), plain.picture())
    assert quick.digest() == plain.digest()
