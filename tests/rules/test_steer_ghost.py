"""A ghost that a player steers."""

import pytest

from pacman import Direction, InputError, load_game
from pacman.bus import GhostDecided, GhostEaten, GhostReleased, GhostRevived, LifeLost, PhaseChanged
from pacman.commands import Arrange, SteerGhost
from pacman.testing import scenario
from tests.support.files import lines_of, read_log

# The ghost comes right to a crossing at (3, 2), to a side road at (5, 2), and to a T at (7, 2).
# Pac-Man stands still, walled off from it.
ROADS = """
    %%%%%%%%%%%
    %%% %%% %.%
    %G      %P%
    %%% % % %%%
    %%%%%%%%%%%
"""


async def turns(game, count):
    found = [await game.until(GhostDecided) for _ in range(count)]
    return [(turn.tile, turn.chosen) for turn in found]


@pytest.mark.parametrize(("rules", "ghost"), [("course", "ghost-1"), ("arcade", "blinky")])
async def test_it_takes_the_direction_at_its_next_chance(rules, ghost):
    async with scenario(ROADS, rules=rules) as game:
        game.bus.publish(SteerGhost(ghost, "down"))
        turn = await game.until(GhostDecided)
        assert (turn.tile, turn.chosen, turn.early, turn.target) == ((3, 2), "down", None, None)
        assert (turn.rule, turn.reason, turn.inputs) == (
            "steered",
            "steered",
            {"direction": "down"},
        )


async def test_where_the_direction_is_closed_it_goes_straight_on_or_else_by_the_first_open_way():
    async with scenario(ROADS) as game:
        game.bus.publish(SteerGhost("ghost-1", "left"))  # the way back
        assert await turns(game, 3) == [((3, 2), "right"), ((5, 2), "right"), ((7, 2), "up")]


async def test_it_turns_back_only_at_a_dead_end():
    async with scenario(ROADS) as game:
        game.bus.publish(SteerGhost("ghost-1", "up"))
        assert await turns(game, 2) == [((3, 2), "up"), ((3, 1), "down")]
        assert game.events(GhostDecided)[1].reason == "steered"


async def test_the_latest_direction_counts_even_after_an_early_decision():
    async with scenario(ROADS, rules="arcade", mode="chase") as game:
        early = await game.until(GhostDecided)
        assert (early.tile, early.chosen, early.early) == ((3, 2), "right", True)
        game.bus.publish(SteerGhost("blinky", "up"))
        game.bus.publish(SteerGhost("blinky", "down"))
        assert await turns(game, 1) == [((3, 2), "down")]


async def test_none_hands_it_back_to_its_own_rule():
    async with scenario(ROADS, mode="chase") as game:
        game.bus.publish(SteerGhost("ghost-1", "right"))
        assert (await game.until(GhostDecided)).rule == "steered"
        game.bus.publish(SteerGhost("ghost-1", None))
        turn = await game.until(GhostDecided)
        assert (turn.tile, turn.rule, turn.target) == ((5, 2), "pacman", (9, 2))


async def test_it_cannot_pass_a_door_inward_or_go_up_from_a_no_up_tile():
    maze = "%%%%%%%%\n%%% %%%%\n%G   P.%\n%%%-%%%%\n%%% %%%%\n%%%%%%%%"
    for way, obstacle in (("down", "door"), ("up", "no-up")):
        async with scenario(
            maze, rules="arcade", arcade={"noUp": [[3, 2]]}, pacman_speed=0.01
        ) as game:
            game.bus.publish(SteerGhost("blinky", way))
            turn = await game.until(GhostDecided)
            assert turn.chosen == "right"
            assert {option.direction: option.blocked for option in turn.options}[way] == obstacle


async def test_it_stays_steered_while_blue_and_on_the_next_life():
    maze = "%%%%%%%%%%%%\n%G      P .%\n%% %%%%%%%%%\n%%%%%%%%%%%%"
    async with scenario(maze, rules="extended") as game:
        game.bus.publish(SteerGhost("ghost-1", "right"))
        await game.until(LifeLost)
        await game.until(PhaseChanged, lambda change: change.phase == "playing")
        game.bus.publish(Arrange(mode="frightened"))
        turn = await game.until(GhostDecided)
        assert (turn.tile, turn.mode, turn.rule) == ((2, 1), "frightened", "steered")


async def test_the_house_reversals_and_the_way_home_stay_the_rule_sets():
    async with scenario(rules="arcade", skip_ready=True) as game:
        for ghost in game.ghosts:
            game.bus.publish(SteerGhost(ghost.id, "left"))
        # Blinky runs left along the bottom corridor, toward a Pac-Man who runs right.
        places = {"pacman": (2, 32), "blinky": (6, 32)}
        headings = {"pacman": "right", "blinky": "left"}
        game.bus.publish(Arrange(mode="frightened", positions=places, headings=headings))
        assert (await game.until(GhostEaten)).ghost == "blinky"
        await game.until(GhostRevived)
        turns = [turn for turn in game.events(GhostDecided) if turn.mode == "eyes"]
        assert {(turn.rule, turn.reason) for turn in turns} == {("home", "home")}
        assert game.events(GhostReleased)[0].ghost == "pinky"
        await game.until(GhostDecided, lambda turn: turn.reason == "reversal")


async def test_it_is_logged_and_the_log_verifies_and_explains(tmp_path, cli):
    log = tmp_path / "game.jsonl"
    async with scenario(ROADS, write_log=log) as game:
        game.bus.publish(SteerGhost("ghost-1", Direction.DOWN))
        await turns(game, 2)
        game.bus.publish(SteerGhost("ghost-1", None))
        await turns(game, 1)
    commands = [(c["name"], c["ghost"], c["direction"]) for c in lines_of(read_log(log), "command")]
    assert commands == [("steer_ghost", "ghost-1", "down"), ("steer_ghost", "ghost-1", None)]
    assert cli("replay", log, "--extract", tmp_path / "short.jsonl").status == 0
    for path in (log, tmp_path / "short.jsonl"):
        assert "final digest" in cli("replay", path, "--verify").out
        assert cli("explain", path, "--json").out.count("while being steered down") == 2


def test_the_digest_tells_a_steered_ghost_from_a_free_one():
    def digest(*directions):
        game = load_game()
        game.step([SteerGhost("ghost-1", way) for way in directions])
        return game.digest()

    assert len({digest(), digest("up"), digest("down")}) == 3
    assert digest("up", None) == digest()


def test_an_unknown_ghost_is_refused_and_nothing_changes():
    game = load_game(rules="arcade")
    with pytest.raises(InputError, match="cannot steer 'sue'; choose from: blinky, inky"):
        game.step([SteerGhost("blinky", "up"), SteerGhost("sue", "up")])
    assert game.snapshot() == load_game(rules="arcade").snapshot()


@pytest.mark.parametrize(("ghost", "direction"), [("blinky", "north"), (1, "up"), ("blinky", "")])
def test_a_bad_argument_fails_where_it_is_written(ghost, direction):
    with pytest.raises((TypeError, ValueError)):
        SteerGhost(ghost, direction)
