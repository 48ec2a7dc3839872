import math

import pytest

from pacman import InputError, Mods, load_game
from pacman.bus import GhostDecided
from pacman.explain.why_not import moments_of, why_not
from pacman.explain.wording import sentence
from pacman.testing import scenario

# From (3, 3), left is as near to Pac-Man as right in a straight line, but is a dead end.
MAZE = """\
%%%%%%%%%
%..P..%G%
%%%%%.%%%
%..h..%%%
%%%%%%%%%"""


def mods_with(rule):
    mods = Mods()
    mods.ghost("hunter", "h", rule)
    return mods


async def first_decision(rule):
    async with scenario(MAZE, mods=mods_with(rule), mode="chase") as game:
        return await game.until(GhostDecided)


def by_chance(sight):
    ways = list(sight.ways.values())
    return ways[sight.random(len(ways))]


async def test_a_ghost_can_take_the_shortest_path():
    decision = await first_decision(
        lambda sight: min(sight.ways.values(), key=lambda t: sight.distance(t, sight.pacman_tile))
    )
    assert decision.chosen == "right"
    assert "distance((2, 3), (3, 1)) = 7, distance((4, 3), (3, 1)) = 5." in sentence(decision)


async def test_only_what_is_read_is_logged():
    def rule(sight):
        (other,) = sight.ghosts
        assert (other.id, other.mode, sight.heading) == ("ghost-1", "chase", None)
        assert [sight.is_wall(tile) for tile in [(0, 0), (1, 1), (-5, 0)]] == [True, False, True]
        assert sight.distance((1, 1), other.tile) == math.inf
        return sight.random(1), sight.random(1)

    assert (await first_decision(rule)).inputs == {
        **{"ghost-1_mode": "chase", "heading": None, "ghost-1_tile": (7, 1)},
        **{"is_wall(0, 0)": True, "is_wall(1, 1)": False, "is_wall(-5, 0)": True},
        **{"distance((1, 1), (7, 1))": None, "random(1)": 0, "random(1) #2": 0},
    }


async def test_a_thousand_questions_are_counted_and_not_listed():
    def rule(sight):
        for x in range(1000):
            sight.distance((x, 1), (1, 1))
        return sight.pacman_tile

    inputs = (await first_decision(rule)).inputs
    assert (len(inputs), inputs["more_answers"], inputs["pacman_tile"]) == (14, 988, (3, 1))


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (lambda sight: sight.is_wall((1.5, 2)), "a tile is two whole numbers"),
        (lambda sight: sight.distance(3, (1, 1)), "a tile is two whole numbers"),
        (lambda sight: sight.random(0), "random takes a whole number from 1"),
    ],
)
async def test_a_bad_question_names_the_mod(rule, message):
    with pytest.raises(InputError, match=f"the ghost 'hunter' failed: .*{message}"):
        await first_decision(rule)


@pytest.mark.parametrize(("rules", "ghost"), [("course", "ghost-1"), ("arcade", "blinky")])
def test_the_overlay_and_why_not_leave_the_games_chance_alone(rules, ghost):
    mods = mods_with(by_chance).replacing({ghost: "hunter"})
    plain, watched = (load_game(rules=rules, mods=mods) for _ in range(2))
    moments = []
    for _ in range(900):
        plain.step()
        moments += [m for m in moments_of(watched, watched.step) if m.decision.rule == "hunter"]
        watched.overlay()
        assert watched.digest() == plain.digest()
    assert moments
    for moment in moments[:4]:  # the rule ignores Pac-Man, so it chooses alike wherever he is
        answer = why_not(moment, moment.decision.chosen)
        assert len(answer.pacman_tiles) == answer.tiles_tried
