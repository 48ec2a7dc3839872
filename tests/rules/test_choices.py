"""`at_choice` and `play_to_choice`."""

from random import Random

import pytest

from pacman import load_game
from pacman.bus import GameOver, LevelCleared, LifeLost
from pacman.commands import Move
from pacman.rules.choices import MOST_FRAMES
from pacman.rules.sets import NAMES


def on_map(write, rows):
    game = load_game(map=write("map.lay", rows), rules="course")
    game.play_to_choice()
    return game


def test_he_stops_at_the_start_a_junction_a_corner_and_a_dead_end(write):
    game = on_map(write, "%%%%%%%\n%...P.%\n%.%.%%%\n%.%%%%%\n%%%%%%%")
    assert (game.frame, game.at_choice) == (100, True)
    x, y = game.view().pacman.tile
    for key, stop in (("left", (x - 1, y)), (None, (x - 3, y)), ("down", (x - 3, y + 2))):
        game.play_to_choice(key)
        assert game.view().pacman.next_tile == stop
    game.play_to_choice()
    frame = game.frame
    game.play_to_choice()
    assert (game.frame, game.at_choice) == (frame + 1, True)  # at a wall, every frame is a choice


def test_a_ring_with_no_choice_ends(write):
    game = on_map(write, "%%%%%\n..P..\n%%%%%")
    game.state.pellets_left += 1  # so that the level does not end
    game.play_to_choice("left")
    assert game.frame == 100 + MOST_FRAMES


@pytest.mark.parametrize("rules", NAMES)
def test_a_turn_at_a_choice_is_taken_at_once_and_the_same_keys_give_the_same_game(rules):
    game, chance = load_game(rules=rules, seed=3), Random(3)
    twin, turns = game.fork(), 0
    for _ in range(150):
        view, key = game.view(), None
        in_a_life = game.at_choice and game.state.last_phase != "ready"
        if game.at_choice:
            ways = [way for way in view.legal_moves() if way is not view.pacman.heading.opposite]
            key = chance.choice(ways or list(view.legal_moves()))
        events = game.play_to_choice(key)
        stepped = list(twin.step([Move(key)] if key else []))
        if in_a_life:
            pacman = twin.state.pacman  # the machine's takes the turn when he next moves
            assert ((rules == "original" and pacman.queued_turn) or pacman.heading) is key
            turns += key is not view.pacman.heading
        while twin.frame < game.frame:
            assert not twin.at_choice
            stepped += twin.step()
        assert (stepped, twin.digest()) == (events, game.digest())
        if game.outcome != "running":
            assert game.play_to_choice("up") == []
            break
        assert game.at_choice or {LifeLost, LevelCleared, GameOver} & set(map(type, events))
    assert turns > 10
