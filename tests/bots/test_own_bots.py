"""The protocol for a user's bot, and what its view shows."""

import math

import numpy
import pytest
from hypothesis import given

from pacman import Direction
from pacman.bots import connect
from pacman.bots.players import RandomBot
from pacman.bus import CommandApplied, GameOver, LifeLost, ScoreChanged
from pacman.commands import Move
from pacman.testing import scenario
from tests.support.mazes import mazes, powered_mazes

UP, LEFT, DOWN, RIGHT = Direction

MAZE = """
    %%%%%%%%%
    .. P   .o
    %%%.%-%%%
    %%%%%G%%%
    %%%%%%%%%
"""


class Spy:
    def __init__(self, key=None):
        self.key, self.views = key, []

    def choose(self, view):
        self.views.append(view)
        return self.key


class Nearest:
    def choose(self, view):
        return view.way_to(view.pellets)


async def views_of(maze, frames, key=None, **set_up):
    async with scenario(maze, **set_up) as game:
        connect(spy := Spy(key), game.bus)
        await game.advance(frames)
        return spy.views


async def test_a_bot_is_asked_before_each_frame_of_play_and_no_other():
    views = await views_of(MAZE, 103)
    assert [view.frame for view in views] == [100, 101, 102, 103]


async def test_a_held_key_is_logged_once_and_applied_on_the_first_frame_of_play():
    async with scenario(MAZE) as game:
        connect(Spy("right"), game.bus)
        await game.advance(110)
        assert [event.frame for event in game.events(CommandApplied)] == [101]
        assert game.pacman.pos == (3 + 10 * 3 / 16, 1)


async def test_a_held_reversal_is_taken_as_soon_as_it_is_open():
    # The wall blocks the key on frame 101, so Pac-Man goes left; on frame 102 he comes back.
    *_, before, after = await views_of("%%%%%%\n%...P%\n%%%%%%", 102, "right")
    assert (before.pacman.pos, after.pacman.pos) == ((4 - 3 / 16, 1), (4, 1))


async def test_a_held_key_is_pressed_again_after_another_players_key():
    async with scenario(MAZE) as game:
        connect(Spy("up"), game.bus)
        await game.advance(101)
        game.bus.publish(Move(DOWN))
        await game.advance(3)
        keys = [event.arguments["direction"] for event in game.events(CommandApplied)]
        assert keys == ["up", "down", "up"]


async def test_a_held_key_is_pressed_again_after_a_death():
    async with scenario("%%%%%%\n%.P G%\n%%%%%%", ghost_speed=0) as game:
        connect(Spy(RIGHT), game.bus)
        assert (await game.until(GameOver)).outcome == "lost"
        assert len(game.events(LifeLost)) == 3


async def test_the_view_has_the_maze_and_who_is_in_it():
    (view,) = await views_of(MAZE, 100)
    assert view.pellets == {(0, 1), (1, 1), (7, 1), (8, 1), (3, 2)}
    assert (view.power_pellets, view.fruit, view.blue_left) == ({(8, 1)}, None, 0)
    assert (view.score, view.lives, view.level_no) == (0, 3, 1)
    assert ((0, 0) in view.walls, view.doors, view.area) == (True, {(5, 2)}, (0, 0, 9, 5))
    (ghost,) = view.ghosts
    assert (ghost.id, ghost.tile, ghost.dangerous, ghost.edible) == ("ghost-1", (5, 3), True, False)


async def test_the_next_tile_changes_at_a_centre_and_the_nearest_half_way():
    views = await views_of(MAZE, 103, pacman_speed=4)
    seen = [(view.pacman.tile.x, view.pacman.next_tile.x) for view in views]
    assert seen == [(3, 3), (3, 2), (2, 2), (2, 2)]


async def test_legal_moves_pass_tunnels_and_not_doors():
    (view,) = await views_of(MAZE, 100)
    assert view.legal_moves() == {LEFT: (2, 1), DOWN: (3, 2), RIGHT: (4, 1)}
    assert view.legal_moves((5, 1)) == {LEFT: (4, 1), RIGHT: (6, 1)}
    assert view.legal_moves((0, 1)) == {LEFT: (8, 1), RIGHT: (1, 1)}
    assert view.legal_moves((0, 0)) == {}


async def test_distance_goes_through_tunnels_and_out_of_doors_but_not_in():
    (view,) = await views_of(MAZE, 100)
    assert view.distance((1, 1), (7, 1)) == 3
    assert view.distance((5, 3), (3, 2)) == 5
    assert view.distance((3, 2), (5, 3)) == view.distance((3, 1), (0, 0)) == math.inf


async def test_the_way_to_a_goal_goes_round_what_is_avoided():
    (view,) = await views_of(MAZE, 100)
    assert view.way_to([(7, 1), (3, 2)]) is DOWN
    assert view.way_to([(7, 1)]) is RIGHT
    assert view.way_to([(7, 1)], avoiding=[(5, 1)]) is LEFT
    assert view.way_to([(7, 1)], avoiding=[(5, 1), (0, 1)]) is None


async def test_a_tile_is_any_two_whole_numbers_and_never_a_position():
    (view,) = await views_of(MAZE, 100)
    assert view.way_to(numpy.array([[7, 1]])) is RIGHT
    for mistake in (7, view.pacman.pos, (1, 2, 3)):
        with pytest.raises(TypeError, match="a tile is two whole numbers"):
            view.distance(mistake, (7, 1))


async def test_a_view_that_is_kept_stays_as_it_was_and_changes_nothing():
    async with scenario(MAZE) as game:
        connect(spy := Spy(), game.bus)
        await game.advance(100)
        spy.views[0].legal_moves().clear()
        await game.until(ScoreChanged)
        assert (len(spy.views[0].pellets), len(spy.views[-1].pellets)) == (5, 4)
        assert len(spy.views[0].legal_moves()) == 3


@given(mazes | powered_mazes)
async def test_following_the_way_to_the_pellets_clears_any_maze_with_no_ghosts(rows):
    rules, speed = ("course", "arcade")[len(rows) % 2], (2, 3, 7.3, 8)[len(rows[0]) % 4]
    maze = [row.replace("G", " ") for row in rows]
    async with scenario(maze, rules=rules, levels=1, pacman_speed=speed) as game:
        connect(Nearest(), game.bus)
        assert (await game.until(GameOver)).outcome == "won"


@pytest.mark.parametrize("rules", ["course", "arcade"])
async def test_the_random_bot_reaches_every_dead_end_eventually(rules):
    maze = "%%%%%%%\n%. P .%\n%.%.%.%\n%%%%%%%"
    async with scenario(maze, rules=rules, levels=1) as game:
        connect(RandomBot(), game.bus)
        assert (await game.until(GameOver)).outcome == "won"
