import hashlib
import random

import pytest

from pacman import Direction, InputError, load_game
from pacman.commands import Move, Quit
from tests.support.files import QUICK_WIN


def play(game, frames, seed=5):
    keys = random.Random(seed)
    story = []
    for _ in range(frames):
        pressed = [Move(keys.choice(list(Direction)))] if keys.random() < 0.1 else []
        story.append((game.step(pressed), game.frame, game.picture()))
    return story, game.digest()


def test_the_same_seed_gives_the_same_game_and_another_seed_another():
    assert play(load_game(seed=3), 900) == play(load_game(seed=3), 900)
    assert play(load_game(seed=3), 900)[0] != play(load_game(seed=4), 900)[0]


@pytest.mark.parametrize("frames", [0, 50, 100, 333, 700])
def test_a_restored_snapshot_plays_on_identically_every_time(frames):
    game = load_game()
    play(game, frames, seed=1)
    saved = game.snapshot()
    first = play(game, 600)
    for same_files in (game, game, load_game(seed=99)):
        same_files.restore(saved)
        assert play(same_files, 600) == first


def test_a_snapshot_of_another_map_is_refused(write):
    with pytest.raises(ValueError, match="another map"):
        load_game(map=write("map.txt", QUICK_WIN)).restore(load_game().snapshot())


def test_a_command_that_is_not_for_the_game_is_refused_before_anything_changes():
    game = load_game()
    with pytest.raises(TypeError, match="not Quit"):
        game.step([Move("up"), Quit()])
    assert game.digest() == load_game().digest()


def test_the_digest_follows_the_recipe_in_the_log_reference(write):
    game = load_game(map=write("map.txt", QUICK_WIN), seed=7)
    game.step([Move(Direction.UP)])
    state = '[1,"ready",99,0,0,0,3,7,[32000,16000,"left","up"],[],[[1,1]]]'
    assert game.digest() == hashlib.sha256(state.encode()).hexdigest()[:16]


def test_the_digest_of_other_rules_goes_on_with_their_state(write):
    game = load_game(map=write("map.txt", "%%%%%\n%.PG%\n%%%%%"), rules="arcade", seed=7)
    game.step()
    actors = '[32000,16000,"left",null],[[48000,16000,null,"top-right"]]'
    rest = "0,0,false,0,[],null,0,false,0,[[null,0,false,0,null,false]]"
    state = f'[1,"ready",99,0,0,0,3,7,{actors},[[1,1]],{rest}]'
    assert game.digest() == hashlib.sha256(state.encode()).hexdigest()[:16]


def test_nothing_happens_once_the_game_is_over(write):
    game = load_game(map=write("map.txt", QUICK_WIN))
    _, digest = play(game, 2000)
    assert game.outcome == "won"
    assert (game.step([Move(Direction.UP)]), game.digest()) == ([], digest)


def test_unknown_rules_are_refused_with_the_known_ones():
    with pytest.raises(InputError, match="choose from: course"):
        load_game(rules="chess")
