import random

import pytest
from hypothesis import given, settings

from pacman import Direction, InputError
from pacman.bus import GhostDecided, LevelCleared, LifeLost, ModeChanged, Stopped
from pacman.cli import main
from pacman.commands import Arrange
from pacman.explain.selection import Query
from pacman.logbook.reader import read_log
from pacman.runtime.logged_games import recording_of
from pacman.testing import scenario
from pacman.testing.source_code import source_of_test
from tests.support.mazes import mazes

CROSS = """
    %%%%%%%%%%
    %%% %%%%%%
    %  G  % P%
    %%%-%%%%.%
    %%%%%%%%%%
"""


async def test_a_heading_closes_the_way_back_and_a_corner_is_the_target():
    set_up = {"headings": {"ghost-1": "left"}, "corners": {"ghost-1": "bottom-right"}}
    async with scenario(CROSS, **set_up) as game:
        decision = await game.until(GhostDecided)
        assert (decision.heading, decision.target) == ("left", (9, 4))
        assert decision.options[3].blocked == "reverse"


async def test_pacmans_heading():
    async with scenario(CROSS, headings={"pacman": "down"}) as game:
        assert (await game.until(LevelCleared)).frame == 103


@pytest.mark.parametrize(
    ("set_up", "frames_of_chase"),
    [({"mode": "chase"}, 294), ({"mode": "chase", "mode_clock": 290}, 4), ({"mode_clock": 880}, 2)],
)
async def test_a_mode_that_is_set_runs_its_course(set_up, frames_of_chase):
    async with scenario(CROSS, skip_ready=True, **set_up) as game:
        assert game.ghosts[0].mode == "chase"
        assert (await game.until(ModeChanged)).frame == 100 + frames_of_chase + 1


async def test_a_position_can_be_arranged_in_play_and_the_log_still_verifies(tmp_path):
    async with scenario(CROSS, skip_ready=True, write_log=tmp_path / "log") as game:
        await game.advance(9)
        game.bus.publish(LevelCleared(level_no=7))
        game.bus.publish(Arrange(positions={"ghost-1": (4.5, 2)}, headings={"ghost-1": "left"}))
        await game.advance(1)
        assert game.ghosts[0].pos == (4.4375, 2)
    assert main(["replay", str(tmp_path / "log"), "--verify"]) == 0


@pytest.mark.parametrize(
    ("set_up", "message"),
    [
        ({"headings": {"ghost-2": "up"}}, "choose from: pacman, ghost-1"),
        ({"corners": {"pacman": "top-left"}}, "choose from: ghost-1"),
        ({"headings": {"ghost-1": "north"}}, "not one of: up, left, down, right"),
        ({"corners": {"ghost-1": "top"}}, "not one of: top-left"),
        ({"mode": "sulk"}, "this level has: scatter, chase"),
        ({"mode": "chase", "mode_lengths": {"chase": 0}}, "this level has: scatter$"),
        ({"mode_clock": -1}, "0 or more"),
        ({"positions": {"pacman": (6, 2)}}, "in a wall"),
        ({"positions": {"pacman": (5.5, 2)}}, "in a wall"),
        ({"positions": {"pacman": (3, 3)}}, "in a door"),
        ({"positions": {"pacman": (30, 2)}}, "outside the maze"),
        ({"positions": {"pacman": (3, 1.5)}}, "must lead from one to the other"),
        ({"positions": {"ghost-1": (1.5, 2)}}, "needs a heading"),
    ],
)
async def test_a_set_up_that_the_rules_could_not_reach_is_refused(set_up, message):
    with pytest.raises(ValueError, match=message):
        await scenario(CROSS, **set_up).__aenter__()


async def test_a_set_up_refused_in_play_leaves_no_trace(tmp_path):
    async with scenario(CROSS, skip_ready=True, write_log=tmp_path / "log") as game:
        game.bus.publish(Arrange(positions={"pacman": (0, 0)}))
        with pytest.raises(InputError, match="in a wall"):
            await game.advance(1)
        assert (game.frame, game.pacman.pos) == (100, (8, 2))
        await game.advance(5)
    assert main(["replay", str(tmp_path / "log"), "--verify"]) == 0


async def test_a_walled_in_ghost_with_a_heading_stays_put():
    async with scenario("%%%%%%\n%P.%G%\n%%%%%%", headings={"ghost-1": "up"}) as game:
        await game.advance(130)
        assert game.ghosts[0].pos == (4, 1)


async def test_a_game_starts_from_any_frame_of_a_log(ambush_log):
    async with scenario(from_log=ambush_log, at_frame=250) as game:
        assert (game.frame, game.lives, game.pacman.pos) == (250, 1, (6, 2))
        assert [event.frame for event in game.events(LifeLost)] == [122]
        await game.until(LevelCleared)  # without the fatal key of frame 258, he gets away


async def test_the_recorded_keys_can_go_on(ambush_log):
    async with scenario(from_log=ambush_log, at_frame=250, recorded_keys=True) as game:
        assert (await game.until(LifeLost)).frame == 261


async def test_a_log_is_checked_against_the_other_arguments(ambush_log):
    with pytest.raises(InputError, match="its frames are 1 to 261"):
        await scenario(from_log=ambush_log, at_frame=262).__aenter__()
    with pytest.raises(InputError, match="keys must come later"):
        await scenario(from_log=ambush_log, at_frame=200, keys="200:up").__aenter__()
    with pytest.raises(InputError, match="would overwrite the log being played"):
        await scenario(from_log=ambush_log, write_log=ambush_log).__aenter__()
    with pytest.raises(TypeError, match="a log brings its own"):
        await scenario(from_log=ambush_log, lives=1).__aenter__()


@settings(max_examples=25)
@given(mazes)
async def test_any_game_verifies_and_each_of_its_deaths_makes_a_passing_test(
    tmp_path_factory, rows
):
    chance, path = random.Random("".join(rows)), tmp_path_factory.mktemp("game") / "log"
    set_up = {
        "keys": ",".join(f"{f}:{chance.choice(list(Direction))}" for f in range(1, 700, 7)),
        "pacman_speed": chance.randint(500, 9000) / 1000,
        "ghost_speed": {mode: chance.randint(500, 9000) / 1000 for mode in ("scatter", "chase")},
        "mode_lengths": {"scatter": 0.3, "chase": 0.7},
    }
    async with scenario(rows, levels=2, write_log=path, **set_up) as game:
        await game.advance(700)
    assert game.events(Stopped)
    assert main(["replay", str(path), "--verify"]) == 0
    with read_log(path) as log:
        recording = recording_of(log)
    for number, death in enumerate(game.events(LifeLost), start=1):
        names = {}
        exec("\n".join(source_of_test(recording, Query(death=number), None, None)), names)
        await names[f"test_{death.ghost.replace('-', '_')}_catches_pacman"]()
