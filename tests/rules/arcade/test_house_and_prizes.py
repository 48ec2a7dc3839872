import pytest

from pacman import Mods
from pacman.bots.autopilot import Autopilot
from pacman.bus import (
    FruitAppeared,
    FruitEaten,
    FruitVanished,
    GameOver,
    GhostEaten,
    GhostReleased,
    GhostRevived,
    LevelCleared,
    LevelStarted,
    LifeLost,
    LivesChanged,
    MazeFrame,
    PelletEaten,
    PhaseChanged,
)
from pacman.testing import scenario
from tests.support.drawn import corridor, drawn
from tests.support.film import frame_at, pose

CAUGHT_AT_ONCE = {"positions": {"blinky": (13, 26)}}


def among_statues(maze=None, **set_up):
    """Ghosts leave the house, and then stand still."""
    return scenario(maze, rules="arcade", ghost_speed=0, **set_up)


def dots_by(game, event):
    return sum(dot.frame <= event.frame for dot in game.events(PelletEaten))


async def releases(game):
    return [await game.until(GhostReleased) for _ in range(3)]


@pytest.mark.parametrize(
    ("level", "dots"), [(1, [0, 30, 30 + 60]), (2, [0, 0, 50]), (3, [0, 0, 0])]
)
async def test_only_the_first_waiting_ghost_counts_dots(level, dots):
    async with among_statues(level=level) as game:
        Autopilot(game.bus)
        left = await releases(game)
    assert [event.ghost for event in left] == ["pinky", "inky", "clyde"]
    assert [dots_by(game, event) for event in left] == dots


@pytest.mark.parametrize(("level", "clyde"), [(1, 32 + 60), (2, 32 + 50), (3, 32)])
async def test_after_a_lost_life_one_count_is_shared_until_32(level, clyde):
    async with among_statues(level=level, **CAUGHT_AT_ONCE) as game:
        Autopilot(game.bus)
        await game.until(LifeLost)
        left = await releases(game)
    assert [dots_by(game, event) for event in left] == [7, 17, clyde]
    assert [event.reason for event in left] == ["shared_count", "shared_count", "own_count"]


@pytest.mark.parametrize(("level", "frames"), [(1, 240), (4, 240), (5, 180)])
async def test_with_no_dot_eaten_for_long_the_first_waiting_ghost_leaves(level, frames):
    """Left alone, he eats the seven dots that free Pinky, and stops."""
    async with among_statues(level=level, **CAUGHT_AT_ONCE) as game:
        await game.until(LifeLost)
        pinky, inky, clyde = await releases(game)
    assert (inky.frame - pinky.frame, clyde.frame - inky.frame) == (frames, frames)
    assert inky.reason == clyde.reason == "no_dots"


async def test_counts_scale_with_the_mazes_dots():
    """61 dots are a quarter of 244: Inky waits for 7.5, rounded up, and Clyde for 15."""
    wall = "%" * 65
    maze = drawn(f"{wall}\n%{'.' * 61}P %\n%-{wall[2:]}\n%ic{wall[3:]}\n{wall}")
    async with among_statues(maze) as game:
        await game.advance(400)
    assert [dots_by(game, event) for event in game.events(GhostReleased)] == [8, 8 + 15]
    assert dots_by(game, game.events(FruitAppeared)[0]) == 18


async def test_a_ghost_leaves_by_the_middle_of_the_door_and_goes_left():
    async with scenario(rules="arcade") as game:
        await game.advance(150)
    # Three tiles at 40% take 48 frames.
    assert pose(frame_at(game, 124), "pinky").pos == (13.5, 15.5)
    assert pose(frame_at(game, 148), "pinky").pos == (13.5, 14)
    assert pose(frame_at(game, 150), "pinky").pos == (13.2656, 14)


async def test_eyes_go_into_the_house_revive_and_come_out_dangerous():
    set_up = {"mode": "frightened", "positions": {"blinky": (11, 26)}}
    async with among_statues(**set_up) as game:
        await game.until(GhostEaten)
        await game.until(GhostRevived)
        assert (game.ghosts[0].pos, game.ghosts[0].mode) == ((13.5, 17), "leaving")
        await game.advance(48)
        assert (game.ghosts[0].pos, game.ghosts[0].mode) == ((13.5, 14), "scatter")
        assert game.ghosts[1].mode == "frightened"


async def test_fruit_appears_after_70_and_170_dots_for_9_to_10_seconds():
    async with among_statues() as game:
        Autopilot(game.bus)
        fruits = [await game.until(FruitAppeared) for _ in range(2)]
    assert [dots_by(game, fruit) for fruit in fruits] == [70, 170]
    assert all(fruit.pos == (13.5, 20) and 540 <= fruit.frames <= 600 for fruit in fruits)


ONE_DOT_OF_THREE = corridor("   .P ..")


async def test_a_fruit_that_is_left_vanishes_after_a_time_that_chance_decides():
    stays = set()
    for seed in range(5):
        async with among_statues(ONE_DOT_OF_THREE, seed=seed, arcade={"fruitAt": [6, 1]}) as game:
            await game.until(FruitVanished)
        stays.add(sum(bool(frame.fruit) for frame in game.events(MazeFrame)))
    assert 540 <= min(stays) < max(stays) <= 600


@pytest.mark.parametrize(
    ("levels", "name", "points"),
    [
        *[([1], "cherry", 100), ([2], "strawberry", 300), ([3, 4], "peach", 500)],
        *[([5, 6], "apple", 700), ([7, 8], "melon", 1000), ([9, 10], "galaxian", 2000)],
        *[([11, 12], "bell", 3000), ([13, 99], "key", 5000)],
    ],
)
async def test_each_levels_fruit(levels, name, points):
    for level in levels:
        async with among_statues(ONE_DOT_OF_THREE, level=level, arcade={"fruitAt": [1, 1]}) as game:
            meal = await game.until(FruitEaten)
        assert (meal.fruit, meal.points, game.score) == (name, points, points + 10)


async def test_a_fruit_goes_with_a_lost_life():
    async with among_statues(corridor("b  .P .."), arcade={"fruitAt": [6, 1]}) as game:
        death = await game.until(LifeLost)
    assert [event.frame for event in game.events(FruitVanished)] == [death.frame]


async def test_one_more_life_at_10_000_points_and_only_one():
    mods = Mods()
    mods.pellet("gold", "$", 5000)
    async with among_statues(corridor("$$$$$P ."), mods=mods) as game:
        await game.advance(200)
    assert game.score >= 25_000
    [prize] = game.events(LivesChanged)
    assert (prize.lives, dots_by(game, prize)) == (4, 2)


async def test_play_stops_after_a_level_and_levels_do_not_end():
    async with among_statues(corridor(".P"), level=255) as game:
        cleared = await game.until(LevelCleared)
        await game.until(LevelStarted, lambda event: event.level_no == 257)
    assert game.events(LevelStarted)[1].frame == cleared.frame + 181
    assert game.events(GameOver) == []


async def test_the_last_life_is_seen_dying_before_the_game_is_over():
    async with among_statues(lives=1, **CAUGHT_AT_ONCE) as game:
        await game.until(GameOver)
    phases = [(event.frame, event.phase) for event in game.events(PhaseChanged)]
    assert phases == [(100, "playing"), (101, "dying"), (251, "over")]
