"""For test writers: a real game on a private bus, with no window, no clock and no sleeping.

async with scenario(maze) as game:
    game.bus.publish(Move(Direction.RIGHT))
    assert (await game.until(ScoreChanged)).score == 100
"""

from pacman.loading.mods_file import load_mods
from pacman.testing.hunting import assert_no_fault, hunt
from pacman.testing.running_game import Scenario, screen
from pacman.testing.screenshots import assert_screenshot
from pacman.testing.start import scenario

__all__ = [
    "Scenario",
    "assert_no_fault",
    "assert_screenshot",
    "hunt",
    "load_mods",
    "scenario",
    "screen",
]
