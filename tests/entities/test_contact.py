"""Touching: centres less than 12 pixels apart at any moment of a frame."""

import pytest

from pacman import Direction
from pacman.bus import LifeLost
from pacman.commands import Move
from pacman.core import Area, Maze, Tile
from pacman.entities import Ghost, PacMan
from pacman.entities.contact import touched
from pacman.testing import scenario


async def test_exactly_three_quarters_of_a_tile_is_no_touch():
    async with scenario("%%%%%\n%GP.%\n%%%%%", pacman_speed=1, ghost_speed=0) as game:
        assert (await game.until(LifeLost)).frame == 105


async def test_head_on_they_touch_even_if_they_swap_tiles_within_a_frame():
    async with scenario("%%%%%\n%GP.%\n%%%%%", pacman_speed=16, ghost_speed=16) as game:
        assert (await game.until(LifeLost)).frame == 101
        assert (game.pacman.pos, game.ghosts[0].pos) == ((1, 1), (2, 1))


async def test_a_touch_in_the_middle_of_a_frame_counts():
    # He leaves a corner as the ghost enters it: a tile apart before and after, 0.707 half-way.
    maze = "%%%%%\n%PG%%\n% %%%\n% %%%\n%.%%%\n%%%%%"
    async with scenario(maze, pacman_speed=16, ghost_speed=16) as game:
        game.bus.publish(Move(Direction.DOWN))
        assert (await game.until(LifeLost)).frame == 101
        assert (game.pacman.pos, game.ghosts[0].pos) == ((1, 2), (1, 1))


async def test_the_distance_is_a_straight_line_not_a_box():
    # The gap is (16 - t, 2t) pixels: at least 14.3, although both parts are under 12 at t = 5.
    maze = "%%%%%\n%PG%%\n% %%%\n% %%%\n%.%%%\n%%%%%"
    async with scenario(maze, pacman_speed=2, ghost_speed=1, skip_ready=True) as game:
        game.bus.publish(Move(Direction.DOWN))
        await game.advance(16)
        assert (game.pacman.pos, game.lives) == ((1, 3), 3)


@pytest.mark.parametrize(("right_edge", "lives"), [("G", 2), ("%", 3)])
async def test_they_touch_across_a_tunnel(right_edge, lives):
    maze = f"%%%%%%\nP. %G{right_edge}\n%%%%%%"
    async with scenario(maze, pacman_speed=1, ghost_speed=0, skip_ready=True) as game:
        await game.advance(5)
        assert game.lives == lives


async def test_two_ghosts_at_once_cost_one_life():
    async with scenario("%%%%%%\n%%G%%%\n%%P.%%\n%%G%%%\n%%%%%%") as game:
        await game.until(LifeLost)
        assert game.events(LifeLost) == [LifeLost(lives=2, ghost="ghost-1")]


def test_a_touch_at_the_moment_of_a_turn_counts():
    # In pixels, the gap is (13, 0) before, (11, 0) as the ghost turns, and (16, 10) after.
    maze = Maze(Area(0, 0, 9, 9), walls=(), doors=(), pacman_start=Tile(0, 0), ghost_starts=())
    pacman = PacMan(Tile(0, 0), x=48_000, y=0, heading=Direction.RIGHT, speed=7_000, legs=None)
    turning = ((Direction.RIGHT, 4_000), (Direction.DOWN, 10_000))
    ghost = Ghost(
        Tile(0, 0), x=32_000, y=10_000, heading=Direction.DOWN, speed=14_000, legs=turning
    )
    assert touched(maze, pacman, ghost)
