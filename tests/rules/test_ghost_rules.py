"""How ghosts steer. Pac-Man stands in a cell of his own, where he makes a fixed target."""

import json
from itertools import groupby

import pytest

from pacman import Direction
from pacman.bus import FrameAdvanced, GhostDecided, LevelCleared, LifeLost, ModeChanged
from pacman.bus.events import Option
from pacman.testing import scenario
from tests.support.files import config_data

UP, LEFT, DOWN, RIGHT = Direction
ALWAYS_CHASE = {"scatter": 0}

JUNCTION = """
    %%%%%%%%%%
    %%%% %%%%%
    %G    %P.%
    %%%% %%%%%
    %%%%%%%%%%
"""


async def test_a_ghost_takes_the_way_whose_next_tile_is_nearest_and_says_so():
    async with scenario(JUNCTION, mode_lengths=ALWAYS_CHASE) as game:
        assert await game.until(GhostDecided) == GhostDecided(
            ghost="ghost-1",
            tile=(4, 2),
            heading=RIGHT,
            mode="chase",
            rule="pacman",
            inputs={"pacman_tile": (7, 2)},
            target=(7, 2),
            options=(
                Option(UP, distance2=3**2 + 1),
                Option(LEFT, blocked="reverse"),
                Option(DOWN, distance2=3**2 + 1),
                Option(RIGHT, distance2=2**2),
            ),
            chosen=RIGHT,
            reason="closest",
        )


async def test_a_ghost_decides_at_the_tiles_centre():
    async with scenario(JUNCTION, mode_lengths=ALWAYS_CHASE, ghost_speed=5) as game:
        decision = await game.until(GhostDecided)
        assert decision.frame == 110  # 48 pixels are passed in the tenth frame
        assert game.ghosts[0].pos == (4.125, 2)


@pytest.mark.parametrize(
    ("pacman", "winner"), [((1, 1), UP), ((9, 1), UP), ((1, 9), LEFT), ((9, 9), DOWN)]
)
async def test_ties_go_up_left_down_right(pacman, winner):
    rows = [["%"] * 12 for _ in range(11)]
    rows[5][4:7], rows[4][5], rows[6][5] = " G ", " ", " "
    x, y = pacman
    rows[y][x : x + 2] = "P."
    async with scenario("\n".join(map("".join, rows)), mode_lengths=ALWAYS_CHASE) as game:
        decision = await game.until(GhostDecided)
        assert (decision.chosen, decision.reason) == (winner, "tie")


@pytest.mark.parametrize(("row", "way"), [("%P.% G %%%%", LEFT), ("%%%% G %P.%", RIGHT)])
async def test_a_ghosts_first_move_may_go_any_way(row, way):
    async with scenario(f"{'%' * 11}\n{row}\n{'%' * 11}", mode_lengths=ALWAYS_CHASE) as game:
        decision = await game.until(GhostDecided)
        assert (decision.frame, decision.heading, decision.chosen) == (101, None, way)


async def test_a_ghost_turns_back_only_when_trapped():
    async with scenario("%%%%%%%%%%\n%P.%G    %\n%%%%%%%%%%", mode_lengths=ALWAYS_CHASE) as game:
        decision = await game.until(GhostDecided)
        assert (decision.tile, decision.chosen, decision.reason) == ((8, 1), LEFT, "trapped")


RING = """
    %%%%%%%%%%%
    %P.%G     %
    %%%% %%%% %
    %%%%      %
    %%%%%%%%%%%
"""


async def test_a_change_of_mode_turns_nobody_back_and_bends_are_no_decisions():
    async with scenario(RING, mode_lengths={"scatter": 0.5, "chase": 0.5}) as game:
        await game.advance(500)
        assert len(game.events(ModeChanged)) > 10
        assert [decision.frame for decision in game.events(GhostDecided)] == [101]


async def test_modes_alternate_scatter_first_for_588_and_294_frames_of_play():
    async with scenario(RING, skip_ready=True) as game:
        await game.advance(588 + 294 + 1)
        modes = [frame.ghosts[0].mode for frame in game.events(FrameAdvanced)[100:]]
        runs = [(mode, len(list(run))) for mode, run in groupby(modes)]
        assert runs == [("scatter", 588), ("chase", 294), ("scatter", 1)]
        assert [event.frame for event in game.events(ModeChanged)] == [689, 983]


@pytest.mark.parametrize(("absent", "present"), [("scatter", "chase"), ("chase", "scatter")])
async def test_a_mode_of_length_0_never_comes(absent, present):
    async with scenario(RING, mode_lengths={absent: 0, present: 0.1}) as game:
        await game.advance(150)
        assert {frame.ghosts[0].mode for frame in game.events(FrameAdvanced)} == {present}


async def test_a_ghost_whose_speed_changes_between_centres_still_turns_at_the_next():
    maze = "%%%%%%%\n%P.%G %\n%%%%% %\n%%%%% %\n%%%%%%%"
    speeds, three_frames = {"scatter": 3, "chase": 11}, {"scatter": 0.102}
    async with scenario(maze, ghost_speed=speeds, mode_lengths=three_frames) as game:
        await game.advance(103)
        assert game.ghosts[0].pos == (4 + 9 / 16, 1)
        await game.advance(1)
        assert game.ghosts[0].pos == (5, 1 + 4 / 16)


@pytest.mark.parametrize(
    ("row", "ending"), [("%G     P.%", LifeLost), ("%G%.    P%", LevelCleared)]
)
async def test_the_mode_clock_restarts_with_each_life_and_level(row, ending):
    maze = f"{'%' * 10}\n{row}\n{'%' * 10}"
    async with scenario(maze, levels=2, mode_lengths={"scatter": 0.34}) as game:
        end = await game.until(ending)
        assert game.ghosts[0].mode == "chase"
        restart = await game.until(ModeChanged)
        assert (restart, restart.frame) == (ModeChanged("chase", "scatter"), end.frame + 1)
        assert (await game.until(ModeChanged)).frame == end.frame + 100 + 10 + 1


async def test_in_chase_the_target_is_pacmans_tile_of_that_frame():
    maze = "%%%%%%%%%%\n%  P.%G  %\n%%%%%%%%%%"
    async with scenario(maze, mode_lengths=ALWAYS_CHASE, ghost_speed=8) as game:
        # The ghost turns back on frames 105 and 109, when he has gone 15 and 27 pixels.
        assert [(await game.until(GhostDecided)).target for _ in range(2)] == [(2, 1), (1, 1)]


async def test_scatter_targets_are_corners_of_the_walls_box_drawn_for_each_ghost():
    maze = "0000000\n6111115\n2p72002\n2002gg2\n4111113\n0000000"
    pairs = set()
    for seed in range(40):
        async with scenario(maze, seed=seed) as game:
            pairs.add(tuple([(await game.until(GhostDecided)).target for _ in range(2)]))
    assert {first for first, _ in pairs} == {(0, 1), (6, 1), (0, 4), (6, 4)}
    assert any(first != second for first, second in pairs)


async def test_what_lies_outside_the_walls_box_does_not_move_the_corners():
    async with scenario("P.      \n  %%%%% \n  % G % \n  %%%%% \n       .") as game:
        assert (await game.until(GhostDecided)).target in {(2, 1), (6, 1), (2, 3), (6, 3)}


async def test_each_level_has_its_own_ghost_speeds_and_mode_lengths(write):
    [first] = config_data()["levels"]
    second = {
        "pacmanSpeed": 1,
        "ghostSpeed": {"scatter": 2, "chase": 5},
        "modeLengths": {"scatter": 0.102, "chase": 10},
    }
    config = write("config.json", json.dumps(config_data(levels=[first, second])))
    async with scenario("%%%%%%%%%\n%.P%G   %\n%%%%%%%%%", config=config) as game:
        await game.until(LevelCleared)
        await game.advance(100 + 5)
        assert game.ghosts[0].pos == (4 + (3 * 2 + 2 * 5) / 16, 1)


async def test_a_ghost_keeps_its_corner_for_the_whole_game():
    async with scenario("%%%%%%%%\n%.P% G %\n%%%%%%%%", levels=8) as game:
        await game.advance(8 * 103)
        decisions = game.events(GhostDecided)
        assert len(decisions) == 8
        assert len({decision.target for decision in decisions}) == 1


async def test_ghosts_are_numbered_in_reading_order_and_pass_through_each_other():
    async with scenario("%%%%%%%%\n%G    G%\n%%%%%%%%\n%P.%%%%%\n%%%%%%%%") as game:
        await game.advance(100 + 48)
        assert [(g.id, g.pos) for g in game.ghosts] == [("ghost-1", (4, 1)), ("ghost-2", (3, 1))]


async def test_ghosts_pass_a_door_outward_only():
    maze = """
        %%%%%%%%%%%
        %G-      .%
        %%%%%%%%%P%
        %%%%%%%%%%%
    """
    async with scenario(maze) as game:
        await game.advance(100 + 32)
        assert game.ghosts[0].pos == (3, 1)


async def test_a_door_that_closes_one_of_two_ways_is_logged():
    maze = """
        %%%%%%%%%%
        %G      .%
        %%-%%%%%P%
        %% %%%%%%%
        %%%%%%%%%%
    """
    async with scenario(maze) as game:
        decision = await game.until(GhostDecided)
        assert (decision.tile, decision.chosen) == ((2, 1), RIGHT)
        assert decision.options[2] == Option(DOWN, blocked="door")


async def test_a_door_ahead_is_a_dead_end():
    async with scenario("%%%%%%%%%%%%\n%P.     G- %\n%%%%%%%%%%%%", ghost_speed=16) as game:
        first = await game.until(GhostDecided)
        assert (first.chosen, first.options[3]) == (LEFT, Option(RIGHT, blocked="door"))


async def test_at_a_tunnels_mouth_the_next_tile_is_at_the_far_edge():
    maze = "%%%%%%%%%\nG        \n%%%%%%%%%\n%%%%%%P.%\n%%%%%%%%%"
    async with scenario(maze, mode_lengths=ALWAYS_CHASE) as game:
        decision = await game.until(GhostDecided)
        assert decision.options[1] == Option(LEFT, distance2=2**2 + 2**2)
        await game.advance(15)
        assert game.ghosts[0].pos == (8, 1)


async def test_a_walled_in_ghost_stays_put():
    async with scenario("%%%%%%\n%P.%G%\n%%%%%%") as game:
        await game.advance(150)
        assert (game.ghosts[0].pos, game.events(GhostDecided)) == ((4, 1), [])
