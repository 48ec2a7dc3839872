"""Measured in running games. 100% is 1.25 of a tile's 8 pixels a frame; a second is 60 frames."""

import json
from itertools import accumulate, groupby, pairwise

import pytest

from pacman import load_game
from pacman.bus import (
    ElroyChanged,
    GhostDecided,
    GhostEaten,
    LifeLost,
    MazeFrame,
    ModeChanged,
    PelletEaten,
    PhaseChanged,
)
from pacman.testing import scenario
from tests.support.drawn import corridor, drawn
from tests.support.film import frames_in_mode, pose, tiles_gone

SPACE = " " * 20


def arcade(maze=None, **set_up):
    return scenario(maze, rules="arcade", **set_up)


def per_cent(game, who, first, last):
    return round(100 * tiles_gone(game, who, first, last) / (last + 1 - first) / (1.25 / 8))


@pytest.mark.parametrize(
    ("level", "pacman", "ghost"),
    [
        (1, 80, 75),
        (2, 90, 85),
        (4, 90, 85),
        (5, 100, 95),
        (20, 100, 95),
        (21, 90, 95),
        (256, 90, 95),
    ],
)
async def test_speeds(level, pacman, ghost):
    async with arcade(corridor(f"s{SPACE}%{SPACE}P ."), level=level) as game:
        await game.advance(160)
    assert [per_cent(game, who, 101, 160) for who in ("pacman", "pinky")] == [pacman, ghost]


@pytest.mark.parametrize(
    ("level", "pacman", "ghost"),
    [(1, 90, 50), (2, 95, 55), (4, 95, 55), (5, 100, 60), (18, 100, 60)],
)
async def test_speeds_while_ghosts_are_blue(level, pacman, ghost):
    async with arcade(corridor(f"{SPACE}s{SPACE}%{SPACE}oP ."), level=level) as game:
        await game.advance(160)
    assert [per_cent(game, who, 125, 160) for who in ("pacman", "pinky")] == [pacman, ghost]


@pytest.mark.parametrize(("level", "slow"), [(1, 40), (2, 45), (5, 50), (21, 50)])
async def test_ghosts_are_slow_on_the_tunnels_ten_tiles(level, slow):
    set_up = {"positions": {"blinky": (5, 17)}, "headings": {"blinky": "left"}}
    async with arcade(level=level, **set_up) as game:
        await game.until(MazeFrame, lambda frame: 21 < frame.ghosts[0].pos[0] < 21.5)
    speeds = {}
    for before, now in pairwise(game.events(MazeFrame)[99:]):
        x = before.ghosts[0].pos[0]
        if abs(x % 1 - 0.5) > 0.2:  # clear of the border between two tiles, and of the leap
            speeds.setdefault(per_cent(game, "blinky", now.frame, now.frame), set()).add(round(x))
    assert speeds[slow] == {0, 1, 2, 3, 4, 23, 24, 25, 26, 27}
    assert len(speeds) == 2


async def test_eyes_go_at_160():
    set_up = {"positions": {"pinky": (22, 1)}, "ghost_speed": 0}
    async with arcade(corridor(f"s{SPACE}  oP ."), **set_up) as game:
        meal = await game.until(GhostEaten)
        await game.advance(100)
    assert per_cent(game, "pinky", meal.frame + 1, meal.frame + 60) == 0  # the points show
    assert per_cent(game, "pinky", meal.frame + 61, meal.frame + 100) == 160


@pytest.mark.parametrize(
    ("level", "dots", "speeds"),
    [
        *[(1, 20, (80, 85)), (2, 30, (90, 95)), (3, 40, (90, 95)), (5, 40, (100, 105))],
        *[(level, 50, (100, 105)) for level in (6, 8)],
        *[(level, 60, (100, 105)) for level in (9, 11)],
        *[(level, 80, (100, 105)) for level in (12, 14)],
        *[(level, 100, (100, 105)) for level in (15, 18)],
        *[(level, 120, (100, 105)) for level in (19, 21)],
    ],
)
async def test_elroy_begins_with_few_dots_left_and_chases_during_scatter(level, dots, speeds):
    others = [tile for tile in load_game(rules="arcade").keyframe().pellets if tile != (12, 26)]
    for stage, left in [(1, dots), (2, dots // 2)]:
        async with arcade(level=level, eaten=others[left:]) as game:
            change = await game.until(ElroyChanged, lambda event, at=stage: event.stage == at)
            assert [(e.frame, e.pellets_left) for e in game.events(PelletEaten)] == [
                (change.frame, left)
            ]
            turn = await game.until(GhostDecided, lambda turn: turn.ghost == "blinky")
        assert (turn.mode, turn.rule, turn.target[1]) == ("scatter", "elroy", 26)
        assert per_cent(game, "blinky", change.frame, game.frame) == speeds[stage - 1]


async def test_after_a_lost_life_elroy_waits_until_clyde_is_out():
    others = load_game(rules="arcade").keyframe().pellets[5:]
    set_up = {"eaten": others, "positions": {"blinky": (13, 26)}, "ghost_speed": 0}
    async with arcade(**set_up) as game:
        await game.until(LifeLost)
        change = await game.until(ElroyChanged)
        await game.advance(1)
    assert (change.stage, change.frame) == (2, frames_in_mode(game, "clyde", "leaving")[-1] + 2)


async def test_a_dot_stops_him_for_1_frame_and_an_energizer_for_3():
    async with arcade(corridor("    o .P .")) as game:
        await game.advance(140)
    # At 1/8 of a tile a frame, he enters the dot's tile on 104, and the next but one 17 later.
    assert [event.frame for event in game.events(PelletEaten)] == [104, 121]
    still = [frame for frame in range(101, 141) if not tiles_gone(game, "pacman", frame, frame)]
    assert still == [105, 122, 123, 124]


BEND = """
    %%%%%%%
    % %%%%%
    % %%%%%
    %   P.%
    %%%%%%%
"""


@pytest.mark.parametrize(
    ("key_frame", "cut", "arrival"),
    [
        (1, [(1.375, 2.875), (1.25, 2.75), (1.125, 2.625), (1, 2.5)], 136),
        (123, [(1.375, 3), (1.25, 3), (1.125, 2.875), (1, 2.75)], 138),
        (125, [(1.375, 3), (1.25, 3), (1.125, 3), (1, 3)], 140),
    ],
)
async def test_an_early_key_cuts_the_corner_by_up_to_4_pixels(key_frame, cut, arrival):
    async with arcade(drawn(BEND), keys=f"{key_frame}:up") as game:
        end = await game.until(MazeFrame, lambda frame: frame.pacman.pos == (1, 1))
    assert [frame.pacman.pos for frame in game.events(MazeFrame)[119:124]] == [(1.5, 3), *cut]
    assert end.frame == arrival


@pytest.mark.parametrize(
    ("level", "frames"),
    [
        (1, [420, 1200, 420, 1200, 300, 1200, 300]),
        (2, [420, 1200, 420, 1200, 300, 61_980, 1]),
        (4, [420, 1200, 420, 1200, 300, 61_980, 1]),
        (5, [300, 1200, 300, 1200, 300, 62_220, 1]),
    ],
)
def test_the_mode_schedule_ends_in_a_chase_for_good(level, frames, write):
    write("map.txt", corridor("P."))
    config = {"rules": "arcade", "map": "map.txt", "numLives": 1, "arcade": {"firstLevel": level}}
    game = load_game(write("config.json", json.dumps(config)))
    events = [event for _ in range(sum(frames) + 3000) for event in game.step()]
    changes = [event for event in events if isinstance(event, ModeChanged)]
    assert [event.frame - 101 for event in changes] == list(accumulate(frames))
    assert [event.mode for event in changes] == ["chase", "scatter"] * 3 + ["chase"]


async def test_the_schedule_restarts_with_each_life():
    async with arcade(mode="chase", positions={"blinky": (13, 26)}, ghost_speed=0) as game:
        await game.until(LifeLost)
        start = await game.until(PhaseChanged, lambda event: event.phase == "playing")
        change = await game.until(ModeChanged)
    assert (change.mode, change.frame - start.frame) == ("chase", 421)


BLUE_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0]


@pytest.mark.parametrize(("level", "seconds"), list(enumerate(BLUE_SECONDS, start=1)))
async def test_blue_time_and_its_flashes(level, seconds):
    async with arcade(corridor(f"s{SPACE}% oP ."), level=level) as game:
        await game.advance(480)
    assert len(frames_in_mode(game, "pinky", "frightened")) == 60 * seconds
    runs = groupby(frame.flashing for frame in game.events(MazeFrame))
    flashes = [len(list(run)) for white, run in runs if white]
    # Counted back from the end, in 14 frames white and 14 blue: 60 = 56 + 4, and 120 = 112 + 8.
    assert flashes == {0: [], 1: [4, 14, 14], 2: [8, 14, 14, 14, 14]}.get(seconds, [14] * 5)
    # The energizer turns it back even with no blue time; the end of that time does not.
    reversals = [turn.frame for turn in game.events(GhostDecided) if turn.reason == "reversal"]
    chase = [event.frame for event in game.events(ModeChanged) if event.mode == "chase"]
    assert reversals[0] < 125
    assert len(reversals) == 1 + len(chase)


async def test_a_change_of_mode_turns_ghosts_back_at_the_next_centre():
    """Scatter lasts 30 frames, in which the ghost goes from x = 1 to 4.75."""
    set_up = {"ghost_speed": 2, "mode_lengths": {"scatter": 0.5}}
    async with arcade(corridor(f"s{SPACE}%P ."), **set_up) as game:
        turn = await game.until(GhostDecided)
    assert (turn.frame, turn.tile, turn.chosen, turn.reason) == (133, (5, 1), "left", "reversal")
    assert pose(game.events(MazeFrame)[-1], "pinky").pos == (4.875, 1)
