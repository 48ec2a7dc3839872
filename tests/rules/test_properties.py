"""What holds on any maze, at any speed, for any keys."""

import math
import random
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pacman import Direction
from pacman.bus import FrameAdvanced, GhostDecided, LifeLost, PelletEaten
from pacman.commands import Move
from pacman.testing import scenario
from tests.support.mazes import STEPS, beside, gaps, mazes, random_maze, reachable, tiles_under

speeds = st.one_of(st.integers(1, 16), st.integers(1, 16_000).map(lambda units: units / 1000))
set_ups = st.fixed_dictionaries(
    {
        "rows": mazes,
        "seed": st.integers(0, 1000),
        "pacman_speed": speeds,
        "ghost_speed": st.fixed_dictionaries({"scatter": speeds, "chase": speeds}),
    }
)
# From frame 292, ghost-2 is led out of the house, and turns back to go.
LED_OUT = {
    "rows": random_maze(41945),
    "seed": 0,
    "pacman_speed": 1,
    "ghost_speed": {"scatter": 1, "chase": 1.138},
}

ROUNDING = 0.00021  # each of four coordinates has four decimals


async def play(rows, seed, **speeds):
    keys = random.Random(seed)
    modes = {"scatter": 0.5, "chase": 1}
    maze = "\n".join(rows)
    async with scenario(maze, seed=seed, lives=9, levels=2, mode_lengths=modes, **speeds) as game:
        await game.advance(100)
        for _ in range(80):
            game.bus.publish(Move(keys.choice(list(Direction))))
            await game.advance(keys.randint(1, 9))
    return game


@given(set_ups)
async def test_nobody_enters_a_wall_or_leaves_the_map(set_up):
    game, rows = await play(**set_up), set_up["rows"]
    for frame in game.events(FrameAdvanced):
        assert "-" not in tiles_under(rows, frame.pacman.pos)
        for x, y in (actor.pos for actor in (frame.pacman, *frame.ghosts)):
            assert "%" not in tiles_under(rows, (x, y))
            assert x % 1 == 0 or y % 1 == 0
            assert -0.5 <= x <= len(rows[0]) - 0.5
            assert -0.5 <= y <= len(rows) - 0.5


@given(set_ups)
@example(LED_OUT)
async def test_speed_is_constant_except_at_a_wall(set_up):
    game, rows = await play(**set_up), set_up["rows"]
    decided_at = {(d.frame, d.ghost): d.tile for d in game.events(GhostDecided)}
    for before, now in pairwise(game.events(FrameAdvanced)):
        if now.phase != "playing":
            continue
        gone = sum(gaps(rows, before.pacman.pos, now.pacman.pos))
        if gone != pytest.approx(set_up["pacman_speed"] / 16, abs=ROUNDING):
            assert gone < set_up["pacman_speed"] / 16
            x, y = beside(rows, now.pacman.pos, now.pacman.heading)
            assert (x % 1, y % 1) == (0, 0)
            assert rows[int(y)][int(x)] in "%-"
        for was, ghost in zip(before.ghosts, now.ghosts, strict=True):
            if ghost.heading:
                via = decided_at.get((now.frame, ghost.id), was.pos)  # it may turn back there
                gone = sum(gaps(rows, was.pos, via) + gaps(rows, via, ghost.pos))
                assert gone == pytest.approx(set_up["ghost_speed"][ghost.mode] / 16, abs=ROUNDING)


@given(set_ups)
async def test_the_score_matches_the_pellets_eaten(set_up):
    game, rows = await play(**set_up), set_up["rows"]
    frames = game.events(FrameAdvanced)
    eaten = Counter((frames[e.frame - 1].level_no, e.tile) for e in game.events(PelletEaten))
    assert game.score == 100 * len(eaten) == 100 * eaten.total()
    assert all(rows[y][x] == "." for _, (x, y) in eaten)
    for frame in frames:
        x, y = frame.pacman.pos
        if 0.5 not in (x % 1, y % 1) and rows[round(y)][round(x)] == ".":
            assert (frame.level_no, (round(x), round(y))) in eaten


@given(set_ups)
@example(LED_OUT)
async def test_every_decision_can_be_worked_out_from_the_map_and_is_carried_out(set_up):
    game, rows = await play(**set_up), set_up["rows"]
    frames = game.events(FrameAdvanced)
    outside = reachable(rows, tuple(map(int, frames[0].pacman.pos)))
    for decision in game.events(GhostDecided):
        headings = {ghost.id: ghost.heading for ghost in frames[decision.frame - 1].ghosts}
        assert decision.chosen == headings[decision.ghost]
        assert [option.direction for option in decision.options] == list(STEPS)
        for option in decision.options:
            x, y = beside(rows, decision.tile, option.direction)
            assert (option.blocked == "wall") == (rows[y][x] == "%")
        if decision.reason == "led_out":  # test_leading_out.py checks the way
            assert decision.tile not in outside
            continue
        distances = {}
        for option in decision.options:
            x, y = beside(rows, decision.tile, option.direction)
            if not option.blocked:
                assert option.direction.opposite != decision.heading
                target_x, target_y = decision.target
                assert option.distance2 == (x - target_x) ** 2 + (y - target_y) ** 2
                distances[option.direction] = option.distance2
        best = min(distances, key=distances.get) if distances else decision.heading.opposite
        assert decision.chosen == best


@given(set_ups)
async def test_a_life_is_lost_when_a_ghost_is_near_and_only_then(set_up):
    game, rows = await play(**set_up), set_up["rows"]
    caught = {event.frame for event in game.events(LifeLost)}
    cleared = {event.frame for event in game.events(PelletEaten) if not event.pellets_left}
    closing = (set_up["pacman_speed"] + max(set_up["ghost_speed"].values())) / 16
    for frame in game.events(FrameAdvanced):
        apart = [math.hypot(*gaps(rows, frame.pacman.pos, ghost.pos)) for ghost in frame.ghosts]
        if frame.frame in caught:
            assert min(apart) < 0.75 + closing + ROUNDING
        elif apart and frame.frame not in cleared:
            assert min(apart) > 0.75 - ROUNDING
