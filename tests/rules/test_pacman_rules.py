"""How Pac-Man moves. At the default 3 pixels a frame he covers 0.1875 of a tile."""

import pytest

from pacman import Direction
from pacman.bus import LevelCleared, LifeLost
from pacman.commands import Move
from pacman.testing import scenario

UP, LEFT, DOWN, RIGHT = Direction

# He starts at (6, 2), three tiles from the crossing at (3, 2): 48 pixels, or 16 frames.
CROSSING = """
    %%%%%%%%%
    %%% %%%%%
    %     P.%
    %%% %%%%%
    %%%%%%%%%
"""


async def test_he_starts_moving_left_at_the_levels_speed():
    async with scenario(CROSSING, skip_ready=True, pacman_speed=2) as game:
        await game.advance(4)
        assert (game.pacman.pos, game.pacman.heading) == ((5.5, 2), LEFT)


async def test_he_stops_only_at_a_wall():
    async with scenario(CROSSING, skip_ready=True) as game:
        await game.advance(26)  # 78 of the 80 pixels
        assert game.pacman.pos == (1.125, 2)
        await game.advance(20)
        assert game.pacman.pos == (1, 2)


async def test_he_reverses_at_once_between_tiles():
    async with scenario(CROSSING, skip_ready=True) as game:
        await game.advance(3)
        game.bus.publish(Move(RIGHT))
        await game.advance(1)
        assert (game.pacman.pos, game.pacman.heading) == ((5.625, 2), RIGHT)


async def test_he_does_not_reverse_into_a_wall():
    async with scenario("%%%%%%\n%.  P%\n%%%%%%", skip_ready=True) as game:
        game.bus.publish(Move(RIGHT))
        await game.advance(1)
        assert game.pacman.pos == (3.8125, 1)


async def test_a_turn_tapped_well_before_the_junction_is_taken_there():
    async with scenario(CROSSING, skip_ready=True) as game:
        game.bus.publish(Move(UP))
        await game.advance(16)
        assert (game.pacman.pos, game.pacman.heading) == ((3, 2), LEFT)
        await game.advance(1)
        assert (game.pacman.pos, game.pacman.heading) == ((3, 1.8125), UP)


async def test_movement_left_over_at_a_centre_carries_on_round_the_turn():
    async with scenario(CROSSING, skip_ready=True, pacman_speed=5) as game:
        game.bus.publish(Move(DOWN))
        await game.advance(10)  # 48 pixels to the crossing, and 2 more
        assert game.pacman.pos == (3, 2.125)


@pytest.mark.parametrize(
    ("second_key", "resting_place"),
    [
        pytest.param(DOWN, (3, 3), id="the latest key replaces a waiting turn"),
        pytest.param(LEFT, (1, 2), id="his present direction cancels a waiting turn"),
    ],
)
async def test_a_second_key(second_key, resting_place):
    async with scenario(CROSSING, skip_ready=True) as game:
        game.bus.publish(Move(UP))
        await game.advance(5)
        game.bus.publish(Move(second_key))
        await game.advance(40)
        assert game.pacman.pos == resting_place


async def test_a_reversal_and_a_turn_in_one_frame_both_count():
    async with scenario(CROSSING, skip_ready=True) as game:
        await game.advance(40)
        game.bus.publish(Move(RIGHT))
        game.bus.publish(Move(UP))
        await game.advance(40)
        assert game.pacman.pos == (3, 1)


async def test_keys_pressed_during_ready_count_but_move_nothing_yet():
    async with scenario(CROSSING) as game:
        game.bus.publish(Move(RIGHT))
        await game.advance(100)
        assert (game.pacman.pos, game.pacman.heading) == ((6, 2), LEFT)
        await game.advance(1)
        assert game.pacman.pos == (6.1875, 2)


@pytest.mark.parametrize(("obstacle", "ending"), [("G", LifeLost), (".", LevelCleared)])
async def test_a_waiting_turn_is_forgotten_when_a_life_or_a_level_ends(obstacle, ending):
    maze = f"""
        %%%%%%%%%%
        % {obstacle}     P%
        %%%%%% %%%
        %%%%%%{"." if obstacle == "G" else " "}%%%
        %%%%%%%%%%
    """
    async with scenario(maze, skip_ready=True, ghost_speed=0, levels=2) as game:
        await game.advance(12)  # just past the way down, at x = 6
        game.bus.publish(Move(DOWN))
        await game.until(ending)
        await game.advance(100 + 16)
        assert (game.pacman.pos, game.pacman.heading) == ((5, 1), LEFT)


async def test_a_door_never_lets_him_through():
    async with scenario("%%%%%%%\n% - P.%\n%%%%%%%", skip_ready=True) as game:
        await game.advance(30)
        assert game.pacman.pos == (3, 1)


TUNNEL = "%%%%%%%\n P     \n%%%.%%%\n%%%%%%%"


async def test_an_opening_is_a_tunnel_when_the_opposite_edge_is_open():
    async with scenario(TUNNEL, skip_ready=True, pacman_speed=4) as game:
        await game.advance(8)
        assert game.pacman.pos == (6, 1)


async def test_he_can_reverse_inside_the_tunnel():
    async with scenario(TUNNEL, skip_ready=True, pacman_speed=4) as game:
        await game.advance(7)
        assert game.pacman.pos == (6.25, 1)
        game.bus.publish(Move(RIGHT))
        await game.advance(3)
        assert game.pacman.pos == (0, 1)


async def test_an_opening_is_a_wall_when_the_opposite_edge_is_closed():
    async with scenario("%%%%%\n P .%\n%%%%%", skip_ready=True) as game:
        await game.advance(30)
        assert game.pacman.pos == (0, 1)


async def test_a_course_maps_empty_rows_are_outside_the_maze():
    async with scenario("00000\n61015\n20p72\n41013\n00000", skip_ready=True) as game:
        game.bus.publish(Move(UP))
        await game.advance(11)  # 33 pixels: out at the top, and 1 past the bottom row's centre
        assert game.pacman.pos == (2, 2.9375)
