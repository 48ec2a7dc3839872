"""Playing the ghosts' parts on a fork."""

from random import Random

import pytest

from pacman import load_game
from pacman.bus import GhostDecided, LifeLost
from pacman.commands import Arrange
from pacman.rules.sets import NAMES
from pacman.testing.options import ScenarioOptions
from tests.test_docs import saved_files


def begun(game, *commands):
    game.step(commands)
    while not game.at_choice:
        game.step()
    return game


def test_everyone_who_chooses_is_listed_with_where_each_way_leads():
    game = begun(ScenarioOptions(["%%%%%%%", "%P G .%", "%%% %%%", "%%%%%%%"]).load())
    before = game.snapshot()
    assert list(game.next_choices().items()) == [
        ("pacman", {"right": (2, 1)}),
        ("ghost-1", {"left": (2, 1), "down": (3, 2), "right": (4, 1)}),
    ]
    assert game.snapshot() == before


@pytest.mark.parametrize("rules", NAMES)
def test_a_ghost_takes_the_way_that_it_is_given_and_no_choice_is_missed(rules, monkeypatch):
    def play():
        game, chance, taken = begun(load_game(rules=rules)), Random(1), []
        while game.frame < 700 and game.outcome == "running":
            ways = {who: chance.choice(list(ways)) for who, ways in game.next_choices().items()}
            events = game.play_choices(ways)
            turns = [e for e in events if isinstance(e, GhostDecided) and e.reason == "steered"]
            ways.pop("pacman", None)
            assert {turn.ghost: turn.chosen for turn in turns} == ways
            assert not any(ghost.steered for ghost in game.picture().ghosts)
            taken += turns
        return taken

    quick = play()
    monkeypatch.setattr("pacman.rules.choices.is_a_ghost_near_a_junction", lambda *_: True)
    assert len(quick) > 5
    assert play() == quick


def test_the_manuals_minimax_fears_a_turn_that_expectimax_only_weighs():
    """The ghost can go down to meet him, or up, away from him."""
    names = {}
    exec(dict(saved_files("docs/bots.md"))["minimax.py"], names)
    rows = ["%%%%%%%", "%% %%%%", "%%G%%%%", "%%  P.%", "%% %%%%", "%%%%%%%"]
    game = begun(ScenarioOptions(rows, ghost_speed=1.5).load(), Arrange(mode="chase"))
    outcomes = []
    for way in game.next_choices()["ghost-1"]:
        events = game.fork().play_choices({"pacman": "left", "ghost-1": way})
        outcomes.append(any(isinstance(event, LifeLost) for event in events))
    assert outcomes == [False, True]  # up, down
    worst, mean = (names[n]().value(game, {"pacman": "left"}, 0) for n in ("Minimax", "Expectimax"))
    assert worst == -1_000_000
    assert mean == pytest.approx(worst / 2, abs=100)
