"""Each under every rule set that it applies to. The display's rate is in runtime/test_live.py."""

import math
from itertools import pairwise

import pytest

from pacman import load_game
from pacman.bus import (
    GhostDecided,
    GhostEaten,
    GhostRevived,
    LifeLost,
    MazeFrame,
    ModeChanged,
    PhaseChanged,
)
from pacman.commands import Arrange
from pacman.testing import scenario
from tests.support.drawn import corridor, drawn
from tests.support.film import frame_at, frames_in_mode

every_rule_set = pytest.mark.parametrize("rules", ["course", "extended", "arcade"])
with_blue_ghosts = pytest.mark.parametrize("rules", ["extended", "arcade"])

SIDE_STREET = """
    %%%%%%%%%%%%
    %%%% %%%%%%%
    %G       P.%
    %%%%%%%%%%%%
"""
HOUSE = """
    %%%%%%%%%%%%%%%%%%
    %  o o      oP ..%
    %-%%%%%%%%%%%%%%%%
    % %%%%%%%%%%%%%%%%
    %scb%%%%%%%%%% %%%
    %%%%%%%%%%%%%%%%%%
"""


async def next_life(game):
    await game.until(LifeLost)
    await game.until(PhaseChanged, lambda event: event.phase == "playing")


@every_rule_set
async def test_a_key_tapped_well_before_the_junction_still_turns_him_there(rules):
    async with scenario(drawn(SIDE_STREET), rules=rules, ghost_speed=0, keys="102:up") as game:
        await game.advance(200)
        assert game.pacman.pos == (4, 1)


@every_rule_set
async def test_a_new_life_starts_left_with_no_turn_waiting(rules):
    maze = drawn(SIDE_STREET.replace("G       P", "     G  P"))
    async with scenario(maze, rules=rules, ghost_speed=0, keys="102:up") as game:
        await next_life(game)
        game.bus.publish(Arrange(positions={game.ghosts[0].id: (4, 1)}))  # out of his way
        await game.advance(100)
        assert (game.pacman.pos, game.lives) == ((1, 2), 2)


@every_rule_set
async def test_actors_that_swap_tiles_within_a_frame_touch(rules):
    """They go from 0.76 of a tile apart to 0.74 apart, but the other way round."""
    async with scenario(corridor("G    P ."), rules=rules, pacman_speed=8, ghost_speed=16) as game:
        await game.advance(100)
        ghost = game.ghosts[0].id
        game.bus.publish(Arrange(positions={ghost: (5.24, 1)}, headings={ghost: "right"}))
        assert (await game.until(LifeLost)).frame == 101
        assert game.pacman.pos[0] < game.ghosts[0].pos[0]


@every_rule_set
@pytest.mark.parametrize("turn", range(108, 118))
async def test_reversing_in_the_tunnel_or_deciding_at_its_mouth_makes_no_jump(rules, turn):
    maze = ["11111111111", "0p111111700", "11111111111", "01111111111"]
    maze += ["0g111111100", "01111111111", "11111111111"]
    set_up = {"pacman_speed": 2, "ghost_speed": 2, "mode": "chase"}
    async with scenario(maze, rules=rules, keys=f"{turn}:right", **set_up) as game:
        await game.advance(300)
    for before, now in pairwise(game.events(MazeFrame)):
        for was, actor in [(before.pacman, now.pacman), (before.ghosts[0], now.ghosts[0])]:
            across = abs(actor.pos[0] - was.pos[0])
            assert min(across, 11 - across) <= 0.1251
            assert -0.5 <= actor.pos[0] <= 10.5
    assert game.pacman.pos == (1, 1)
    assert (0, 4) in {decision.tile for decision in game.events(GhostDecided)}


@with_blue_ghosts
async def test_an_energizer_turns_ghosts_in_the_house_blue_too(rules):
    async with scenario(drawn(HOUSE), rules=rules) as game:
        await game.until(ModeChanged)
        assert [ghost.mode for ghost in game.ghosts] == ["frightened"] * 3
        assert all(ghost.pos[1] > 3 for ghost in game.ghosts)


@pytest.mark.parametrize(("rules", "last"), [("extended", 120 + 293), ("arcade", 123 + 359)])
async def test_a_second_energizer_gives_one_fresh_period_which_ends(rules, last):
    """He reaches it 16 frames after the first, or in the arcade 19: an energizer stops him."""
    async with scenario(corridor("s  % o oP ."), rules=rules, pacman_speed=2) as game:
        await game.advance(600)
    assert frames_in_mode(game, "pinky", "frightened") == list(range(104, last + 1))
    assert [event.mode for event in game.events(ModeChanged)] == ["frightened", "scatter"]


@with_blue_ghosts
@pytest.mark.parametrize(("row", "news"), [("  oP", "scatter"), ("o oP", "frightened")])
async def test_eyes_stay_harmless_when_the_blue_time_ends_or_starts_again(rules, row, news):
    maze = corridor(f"s{' ' * 20}{row} .")
    set_up = {
        "positions": {"pinky": (23, 1)},
        "pacman_speed": 2,
        "ghost_speed": 0,
        "mode_lengths": {"frightened": 0.4 if news == "scatter" else 9},
    }
    async with scenario(maze, rules=rules, **set_up) as game:
        meal = await game.until(GhostEaten)
        revival = await game.until(GhostRevived)
    eyes = range(meal.frame, revival.frame)
    assert frames_in_mode(game, "pinky", "eyes") == list(eyes)
    blue_left = [frame_at(game, frame).blue_left or 0 for frame in eyes]
    assert any(a < b for a, b in pairwise(blue_left)) == (news == "frightened")
    assert news == "frightened" or blue_left[-1] == 0
    assert (game.lives, len(game.events(GhostEaten))) == (3, 1)
    assert game.ghosts[0].mode == "scatter"


@with_blue_ghosts
async def test_ghosts_eaten_at_once_each_score_get_home_and_come_out(rules):
    names = ["pinky", "clyde", "blinky"]
    set_up = {"positions": dict.fromkeys(names, (10, 1)), "ghost_speed": {"frightened": 0}}
    maze = drawn(HOUSE.replace("o", " "))
    lengths = {"scatter": 0, "frightened": 3}
    async with scenario(
        maze, rules=rules, mode="frightened", mode_lengths=lengths, **set_up
    ) as game:
        meal = await game.until(GhostEaten)
        assert [(e.frame, e.points) for e in game.events(GhostEaten)] == [
            (meal.frame, points) for points in (200, 400, 800)
        ]
        game.bus.publish(Arrange(positions={"pacman": (14, 4)}))  # a cell, out of harm's way
        out = set()
        while len(out) < 3:
            frame = await game.until(MazeFrame, lambda frame: frame.frame < 2000, limit=1)
            out |= {g.id for g in frame.ghosts if g.pos[1] == 1 and g.mode in ("chase", "scatter")}
    assert sorted(event.ghost for event in game.events(GhostRevived)) == sorted(names)


@with_blue_ghosts
async def test_a_new_life_has_no_blue_ghosts(rules):
    """He eats Blinky in a dead end, where it revives."""
    async with scenario(corridor("s %b oP ."), rules=rules, ghost_speed=0) as game:
        await next_life(game)
        assert frame_at(game, game.events(LifeLost)[0].frame).ghosts[0].mode == "frightened"
        await game.advance(1)
        assert [ghost.mode for ghost in game.ghosts] == ["scatter", "scatter"]


@with_blue_ghosts
@pytest.mark.parametrize(("pellet", "result"), [("o", GhostEaten), (".", LifeLost)])
async def test_an_energizer_comes_before_a_ghost_on_the_same_frame(rules, pellet, result):
    """On frame 104 he comes to x = 3.5: into the pellet's tile, and 0.7 from the ghost."""
    set_up = {"positions": {"blinky": (2.8, 1)}, "headings": {"blinky": "right"}, "ghost_speed": 0}
    async with scenario(corridor(f"b {pellet}P ."), rules=rules, pacman_speed=2, **set_up) as game:
        assert (await game.until(result)).frame == 104


RING = """
    %%%%%%%%%
    %G  %P .%
    % % %%%%%
    %   %%%%%
    %%%%%%%%%
"""


@every_rule_set
async def test_a_ghost_whose_speed_changes_between_centres_turns_at_them(rules):
    set_up = {
        "ghost_speed": {"scatter": 1.3, "chase": 7.7},
        "mode_lengths": {"scatter": 0.3, "chase": 0.4},
    }
    async with scenario(drawn(RING), rules=rules, **set_up) as game:
        await game.advance(700)
    places = [frame.ghosts[0].pos for frame in game.events(MazeFrame)]
    assert all({x, y} & {1, 3} and 1 <= x <= 3 and 1 <= y <= 3 for x, y in places)
    assert len({(math.floor(x), math.floor(y)) for x, y in places}) >= 7


BLUE_ROOM = """
    %%%%%%%%%%%%%%%%%%%%%%
    %G                   %
    %  G                 %
    %G                 oP%
    %...................%%
    %%%%%%%%%%%%%%%%%%%%%%
"""


@every_rule_set
def test_a_seed_or_a_snapshot_gives_the_same_game_random_turns_included(rules, write):
    def play(game, frames):
        return [(game.step(), game.digest()) for _ in range(frames)]

    maze = write("map.txt", drawn(BLUE_ROOM))
    first, second, other = (load_game(map=maze, rules=rules, seed=seed) for seed in (3, 3, 4))
    assert play(first, 130) == play(second, 130)
    other.restore(first.snapshot())
    story = play(first, 400)
    assert story == play(second, 400) == play(other, 400)
    reasons = {getattr(event, "reason", None) for events, _ in story for event in events}
    assert ("random" in reasons) == (rules != "course")
