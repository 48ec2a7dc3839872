"""At 2 pixels a frame, Pac-Man enters the next tile on frame 104, and another every 8 frames."""

import json

import pytest

from pacman import load_game
from pacman.bus import (
    GhostDecided,
    GhostEaten,
    GhostRevived,
    LifeLost,
    MazeFrame,
    ModeChanged,
    ScoreChanged,
)
from pacman.testing import scenario
from tests.support.drawn import corridor, room
from tests.support.files import config_data
from tests.support.film import frame_at, frames_in_mode, pose, tiles_gone

CAGED_GHOST = corridor("G        % oP .")


async def test_a_power_pellet_is_50_points_and_a_pellet_10():
    async with scenario(corridor(".oP ."), pacman_speed=2) as game:
        await game.advance(130)
    assert [(e.frame, e.delta) for e in game.events(ScoreChanged)] == [(104, 50), (112, 10)]


async def test_ghosts_are_blue_for_the_levels_time_and_at_its_speed():
    speeds = {"scatter": 1, "frightened": 0.25}
    async with scenario(CAGED_GHOST, pacman_speed=2, ghost_speed=speeds) as game:
        await game.advance(420)
    assert frames_in_mode(game, "ghost-1", "frightened") == list(range(104, 104 + 294))
    assert tiles_gone(game, "ghost-1", 104, 167) == pytest.approx(1)
    assert tiles_gone(game, "ghost-1", 398, 413) == pytest.approx(1, abs=0.001)


async def test_blue_ghosts_flash_five_times_at_the_end():
    async with scenario(CAGED_GHOST, pacman_speed=2) as game:
        await game.advance(420)
    # 14/60 s is 7 frames, and the last blue frame is 397.
    white = [frame for start in range(335, 398, 14) for frame in range(start, start + 7)]
    assert [frame.frame for frame in game.events(MazeFrame) if frame.flashing] == white


async def test_the_mode_clock_waits_while_ghosts_are_blue():
    lengths = {"scatter": 0.34, "frightened": 0.68}  # 10 frames, 3 of them before the pellet; 20
    async with scenario(CAGED_GHOST, pacman_speed=2, mode_lengths=lengths) as game:
        await game.advance(140)
    changes = [(event.frame, event.mode) for event in game.events(ModeChanged)]
    assert changes == [(104, "frightened"), (124, "scatter"), (131, "chase")]


async def test_a_power_pellet_turns_no_ghost_back():
    async with scenario(CAGED_GHOST, pacman_speed=2) as game:
        await game.advance(200)
    assert {frame.ghosts[0].heading for frame in game.events(MazeFrame)[100:]} == {"right"}


async def test_blue_ghosts_choose_at_random_among_the_ways_on():
    chosen = set()
    for seed in range(30):
        maze = room({(10, 10): "b", (2, 19): "P"})
        set_up = {"mode": "frightened", "headings": {"blinky": "left"}}
        async with scenario(maze, seed=seed, **set_up) as game:
            decision = await game.until(GhostDecided)
        assert (decision.target, decision.reason) == (None, "random")
        chosen.add(decision.chosen)
    assert chosen == {"up", "left", "down"}


@pytest.mark.parametrize(
    ("row", "points"),
    [("GGGGG oP .", [200, 400, 800, 1600, 1600]), ("G oG G oP .", [200, 400, 200])],
)
async def test_ghosts_points_double_until_another_power_pellet(row, points):
    async with scenario(corridor(row), pacman_speed=2, ghost_speed=0) as game:
        await game.until(LifeLost)
    assert [event.points for event in game.events(GhostEaten)] == points
    assert game.score == sum(points) + 50 * row.count("o")


async def test_an_eaten_ghost_is_back_at_its_start_waits_a_second_and_is_dangerous_again():
    set_up = {"positions": {"ghost-1": (7, 1)}, "ghost_speed": {"frightened": 0}}
    async with scenario(corridor("G       oP ."), pacman_speed=2, **set_up) as game:
        death = await game.until(LifeLost)
    [eaten], [revived] = game.events(GhostEaten), game.events(GhostRevived)
    assert revived.frame - eaten.frame == 29
    for frame in range(eaten.frame, revived.frame + 1):
        assert pose(frame_at(game, frame), "ghost-1").pos == (1, 1)
    assert frame_at(game, death.frame).blue_left


async def first_targets(contents, **set_up):
    async with scenario(room({(10, 10): "P", **contents}), **set_up) as game:
        await game.advance(101)
    return {turn.ghost: turn.target for turn in reversed(game.events(GhostDecided))}


FOUR = {(4, 4): "b", (16, 4): "s", (16, 16): "i", (4, 16): "c"}


@pytest.mark.parametrize(
    ("rules", "corners"),
    [
        ("extended", [(20, 0), (0, 0), (20, 20), (0, 20)]),
        ("arcade", [(18, -3), (2, -3), (20, 21), (0, 21)]),
    ],
)
async def test_named_ghosts_have_fixed_corners(rules, corners):
    targets = await first_targets(FOUR, rules=rules)
    assert [targets[name] for name in ("blinky", "pinky", "inky", "clyde")] == corners


@pytest.mark.parametrize(
    ("rules", "heading", "pinky", "inky"),
    [
        ("extended", "left", (6, 10), (12, 16)),
        ("extended", "down", (10, 14), (16, 20)),
        ("extended", "up", (10, 6), (16, 12)),
        ("arcade", "right", (14, 10), (20, 16)),
        ("arcade", "up", (6, 6), (12, 12)),
    ],
)
async def test_chase_targets(rules, heading, pinky, inky):
    targets = await first_targets(FOUR, rules=rules, mode="chase", headings={"pacman": heading})
    assert targets == {"blinky": (10, 10), "pinky": pinky, "inky": inky, "clyde": (10, 10)}


async def test_with_no_blinky_inky_draws_the_line_from_himself():
    assert await first_targets({(5, 7): "i"}, mode="chase") == {"inky": (11, 13)}


@pytest.mark.parametrize(
    ("rules", "clyde", "target"),
    [
        ("extended", (2, 9), (10, 10)),
        ("extended", (2, 10), (0, 20)),
        ("arcade", (2, 10), (10, 10)),
        ("arcade", (3, 7), (0, 21)),
    ],
)
async def test_clyde_keeps_away_within_8_tiles(rules, clyde, target):
    assert await first_targets({clyde: "c"}, rules=rules, mode="chase") == {"clyde": target}


def test_a_config_with_no_frightened_values_gets_defaults_and_warnings(write):
    write("map.txt", CAGED_GHOST)
    game = load_game(write("config.json", json.dumps(config_data())))
    assert [warning.split(": ")[1] for warning in game.warnings] == [
        "levels[0].ghostSpeed.frightened",
        "levels[0].modeLengths.frightened",
    ]
    for _ in range(103):
        game.step()
    assert game.picture().blue_left == 294


async def test_under_the_course_rules_a_power_pellet_is_an_ordinary_one():
    async with scenario(CAGED_GHOST, rules="course") as game:
        await game.advance(120)
    assert (game.score, game.events(ModeChanged)) == (100, [])
