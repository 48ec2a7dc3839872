"""Pac-Man is at (10, 10), and each ghost's first decision is put into words."""

import pytest

from pacman.bus import GhostDecided
from pacman.explain.wording import sentence
from pacman.testing import scenario
from tests.support.drawn import room


@pytest.mark.parametrize(
    ("ghosts", "heading", "words"),
    [
        ({(4, 4): "s"}, "left", "(6, 10): 4 ahead of Pac-Man (he is at (10, 10), facing left)."),
        ({(4, 4): "s"}, "up", "(6, 6): 4 ahead of Pac-Man, and 4 left because he faces up"),
        (
            {(2, 2): "i", (4, 4): "b"},
            "down",
            "(16, 20): twice the line from Blinky at (4, 4) to (10, 12), which is 2 ahead of",
        ),
        ({(2, 2): "i"}, "up", "(14, 14): twice the line from its own tile (Blinky is there too"),
        ({(2, 4): "c"}, "up", "(10, 10): Pac-Man's tile, because he is 10 tiles off"),
        ({(7, 6): "c"}, "up", "(0, 21): its corner, because Pac-Man, at (10, 10), is 5 tiles off"),
    ],
)
async def test_each_personality(ghosts, heading, words):
    maze = room({(10, 10): "P", **ghosts})
    async with scenario(maze, rules="arcade", mode="chase", headings={"pacman": heading}) as game:
        assert f"aiming at {words}" in sentence(await game.until(GhostDecided))


async def test_an_early_decision_and_a_random_one():
    async with scenario(room({(10, 10): "P", (1, 1): "b"}), rules="arcade") as game:
        turn = await game.until(GhostDecided, lambda turn: turn.early)
    assert sentence(turn).startswith("Frame 101: blinky looked one tile right to (2, 1) in scatter")
    assert sentence(turn).endswith("It chose right, the closest.")
    maze = room({(10, 10): "P", (1, 1): "b"})
    async with scenario(maze, rules="arcade", mode="frightened") as game:
        words = sentence(await game.until(GhostDecided))
    assert "in frightened mode, with no target" in words
    assert words.endswith("at random.")
