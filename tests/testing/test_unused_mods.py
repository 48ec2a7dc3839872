"""Tests often share one `Mods`, and each maze uses only some of them."""

import pytest

from pacman import Mods
from pacman.bus import GhostDecided
from pacman.testing import scenario

MODS = Mods()
MODS.ghost("sue", "u", lambda sight: sight.pacman_tile)
MODS.pellet("heart", "+", 500)
MAZE = ["%%%%%%", "%P+ .%", "%%%%%%"]

pytestmark = pytest.mark.filterwarnings("error")


async def test_an_unused_mod_is_no_warning_but_a_failure_names_it():
    async with scenario(MAZE, mods=MODS) as game:
        with pytest.raises(AssertionError, match="the mod 'sue' is not used") as failure:
            await game.until(GhostDecided, limit=5)
    assert "'heart'" not in str(failure.value)


def test_an_unused_mod_is_no_warning_in_an_environment():
    pytest.importorskip("gymnasium")
    from pacman.env.environment import MazeEnv

    MazeEnv(mods=MODS).close()
