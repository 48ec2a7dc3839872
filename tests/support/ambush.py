"""A small game whose every frame can be worked out by hand.

Pac-Man runs left from (7, 2) at 2 pixels a frame; the ghost, always chasing, comes right from
(1, 2) at 2. It passes the centre of the crossing at (3, 2), 32 pixels on, in frame 117, when he
is at x = 7 - 34/16, on tile (5, 2). They begin 96 pixels apart and touch at under 12: frame 122.

On his second life, from frame 223, the same happens 122 frames later, except that he turns
right on frame 241, at x = 4.75, and back left on frame 258, at x = 6.875. By then the ghost is
at 5.375, 24 pixels away, so they touch in his fourth frame: 261.
"""

from pacman.bus import Stopped
from pacman.testing import scenario

MAZE = """
    %%%%%%%%%%%%%
    %%% %%%%%%%%%
    %G    .P   .%
    %%% %%%%%%%%%
    %%%%%%%%%%%%%
"""
SET_UP = {"lives": 2, "pacman_speed": 2, "ghost_speed": 2, "mode_lengths": {"scatter": 0}}
DECISIONS, DEATHS = [117, 239], [122, 261]


async def record_ambush(path):
    async with scenario(MAZE, keys="241:right,258:left", write_log=path, **SET_UP) as game:
        await game.until(Stopped)
    return path
