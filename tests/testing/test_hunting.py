"""`hunt` and `assert_no_fault`, as a test calls them."""

import pytest

from pacman import Mods
from pacman.core import Rng
from pacman.core.maze import is_junction
from pacman.rules.maze_generator import generate_irregular
from pacman.testing import assert_no_fault, hunt
from pacman.testing.options import ScenarioOptions

CORRIDOR = ["%%%%%%%", "%P u .%", "%%%%%%%"]


def sue(rule):
    mods = Mods()
    mods.ghost("sue", "u", rule)
    return mods


def play(rule, maze=CORRIDOR, **arguments):
    assert_no_fault(maze, mods=sue(rule), **{"mode": "chase", "frames": 1, **arguments})


@pytest.mark.parametrize("rules", ["course", "arcade"])
def test_a_hunt_fails_with_the_maze_the_mode_and_the_decision(rules):
    with pytest.raises(AssertionError, match=r'(?s)a target is.*%%%.*mode="chase".*sue was choos'):
        hunt(sue(lambda sight: None), rules=rules)


def test_a_shrunk_case_names_no_mode_that_it_does_not_need():
    def never_scores(event, view):
        assert not view.score

    with pytest.raises(AssertionError, match="of play here") as failure:
        hunt(check=never_scores)
    assert "mode=" not in str(failure.value)


def test_one_way_among_the_distances_is_enough():
    def asking(*goals):
        return lambda sight: min(goals, key=lambda goal: sight.distance(sight.tile, goal))

    walls = [(x, y) for x in range(7) for y in (0, 2)]  # more than a decision logs
    play(asking(*walls, (1, 1)))
    with pytest.raises(AssertionError, match="none of them had a way"):
        play(asking(*walls))


def test_a_ghost_in_the_house_may_have_no_way():
    def to_a_wall(sight):
        return (0, 0) if sight.distance(sight.tile, (0, 0)) else (1, 1)

    play(to_a_wall, ["%%%%%%%%", "%P.- u %", "%%%%%%%%"])
    with pytest.raises(AssertionError, match="none of them had a way"):
        play(to_a_wall)


def test_chance_from_the_sight_is_repeatable_and_a_count_of_calls_is_not():
    play(lambda sight: (sight.random(1000), 0))
    calls = iter(range(1000))
    with pytest.raises(AssertionError, match=r"same sight: \(0, 0\), and then \(1, 0\)"):
        play(lambda sight: (next(calls) // 50, 0))


def test_a_rule_that_asks_for_ever_is_stopped():
    def endless(sight):
        while sight.is_wall((0, 0)):
            pass

    with pytest.raises(AssertionError, match="seems never to return"):
        play(endless)


def test_a_maze_may_be_text_as_in_a_scenario():
    maze = """
        %%%%%%%
        %P u .%
        %%%%%%%
    """
    with pytest.raises(AssertionError, match=r"(?s)\n  %P u .%\n.*out of \(3, 1\)"):
        play(lambda sight: None, maze)


def test_a_misspelt_argument_is_refused():
    with pytest.raises(TypeError, match="heading"):
        play(lambda sight: (0, 0), heading={"sue": "left"})


def test_irregular_mazes_are_connected_and_have_every_kind_of_place():
    seen = set()
    for seed in range(30):
        maze = ScenarioOptions(generate_irregular(Rng(seed), "gg")).load().level.board.maze
        assert all(map(maze.pacman_can_reach, maze.exits))
        for (x, y), exits in maze.exits.items():
            places = {
                "dead end": len(exits) == 1,
                "room": {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= maze.exits.keys(),
                "along the edge": y == 0 and not is_junction(exits) and "left" in exits,
                "tunnel": (x, y) in maze.mouths()[:1],
            }
            seen |= {name for name, is_here in places.items() if is_here}
    assert seen == places.keys()
