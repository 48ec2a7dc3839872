import pytest
from hypothesis import given

from pacman import InputError
from pacman.bots.autopilot import Autopilot
from pacman.bots.key_script import parse_keys
from pacman.bus import CommandApplied, GameOver, GhostEaten, LifeLost
from pacman.testing import scenario
from tests.support.mazes import mazes, powered_mazes


async def outcome(maze=None, **set_up):
    async with scenario(maze, **set_up) as game:
        Autopilot(game.bus)
        return (await game.until(GameOver, limit=30_000)).outcome


async def wins(least, seeds, **set_up):
    """Whether the autopilot wins that many of the seeds. It stops as soon as it has."""
    for seed in seeds:
        least -= await outcome(seed=seed, **set_up) == "won"
        if not least:
            return True
    return False


async def test_the_autopilot_wins_the_courses_config_for_most_seeds(samples):
    assert await wins(4, range(5), config=samples / "course/config.json")


async def test_the_bundled_game_can_be_won():
    assert await wins(2, range(3))


async def test_the_autopilot_eats_blue_ghosts_and_clears_arcade_level_1_for_most_seeds():
    outcomes = []
    for seed in range(4):
        async with scenario(rules="arcade", levels=1, seed=seed) as game:
            Autopilot(game.bus)
            outcomes.append((await game.until(GameOver, limit=30_000)).outcome)
        assert game.events(GhostEaten)
    assert outcomes.count("won") >= 3


async def test_the_autopilot_wins_the_extended_sample(samples):
    maze = (samples / "course-extended/new-map.txt").read_text()
    assert await outcome(maze, config=samples / "course-extended/config.json") == "won"


@given(powered_mazes)
async def test_with_no_ghosts_the_autopilot_clears_any_maze_while_cutting_corners(rows):
    maze = [row.replace("G", " ") for row in rows]
    assert await outcome(maze, rules="arcade", levels=1, level=1 + len(rows)) == "won"


@given(mazes)
async def test_with_no_ghosts_the_autopilot_clears_any_maze(rows):
    speed = (3, 7.3, 16)[len(rows) % 3]
    assert await outcome("\n".join(rows).replace("G", " "), pacman_speed=speed) == "won"


async def test_the_autopilot_goes_round_a_ghost():
    maze = """
        %%%%%%%%%%%
        %.  G    P%
        % %%%%%%% %
        %         %
        %%%%%%%%%%%
    """
    async with scenario(maze, ghost_speed=0) as game:
        Autopilot(game.bus)
        assert (await game.until(GameOver)).outcome == "won"
        assert not game.events(LifeLost)


async def test_scripted_keys_are_applied_on_their_frames():
    async with scenario() as game:
        parse_keys("140:LEFT, 101:up,101:down")(game.bus)
        await game.advance(150)
        applied = [(e.frame, e.arguments["direction"]) for e in game.events(CommandApplied)]
        assert applied == [(101, "up"), (101, "down"), (140, "left")]


@pytest.mark.parametrize("text", ["up", "101", "101:north", "x:up", "0:up", "1.5:up"])
def test_a_bad_key_is_named(text):
    with pytest.raises(InputError, match=f"'{text}' is"):
        parse_keys(f"5:left,{text}").for_game(())
