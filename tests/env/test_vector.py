import copy
import pickle
import random
from unittest.mock import Mock

import gymnasium
import numpy as np
import pygame
import pytest
from gymnasium.utils.env_checker import check_env

from pacman import load_game
from pacman.cli import main

UP, LEFT, DOWN, RIGHT = 1, 2, 3, 4


def named(env, vector):
    return dict(zip(env.unwrapped.vector_names, vector.tolist(), strict=True))


def steps_away(steps):
    return pytest.approx(4 / (4 + steps))


def test_gymnasiums_checker_finds_nothing(make):
    check_env(make("Marathon", obs_type="vector", frameskip="choice").unwrapped)


def test_the_vector_tells_what_lies_each_way(make, corridor):
    env = make(obs_type="vector", rules="extended", **corridor("G o P  ."))
    seen = named(env, env.reset(seed=1)[0])
    assert [seen[f"{way}.open"] for way in ("up", "left", "down", "right")] == [0, 1, 0, 1]
    assert (seen["left.power_pellet"], seen["left.pellet"]) == (steps_away(2), 0)
    assert (seen["left.dangerous_ghost"], seen["right.dangerous_ghost"]) == (steps_away(4), 0)
    assert seen["right.pellet"] == steps_away(3)
    assert (seen["pacman.x"], seen["pacman.y"]) == pytest.approx((0.55, 0.5))
    assert (seen["pacman.heading_left"], seen["pacman.is_agent"], seen["pellets_left"]) == (1, 1, 1)
    for _ in range(8):  # two tiles
        seen = named(env, env.step(0)[0])
    assert (seen["left.edible_ghost"], seen["left.dangerous_ghost"]) == (steps_away(2), 0)
    assert (seen["left.power_pellet"], seen["pellets_left"]) == (0, 0.5)
    assert seen["blue_left"] == pytest.approx(3.4 / 20, abs=0.01)


def test_distance_goes_round_walls(make, corridor, write):
    arguments = corridor("P.")
    write("map.txt", "%%%%%\n%P%.%\n% % %\n%   %\n%%%%%\n")
    env = make(obs_type="vector", **arguments)
    seen = named(env, env.reset()[0])
    assert (seen["down.pellet"], seen["right.pellet"]) == (steps_away(6), 0)


def test_a_pellet_beyond_his_sight_still_shows_the_way(make, corridor, write):
    arguments = corridor("P.")
    rows = ["P" + " " * 199, "%" * 199 + " ", " " * 200, " " + "%" * 199, " " * 199 + "."]
    write("map.txt", "\n".join(f"%{row}%" for row in ["%" * 200, *rows, "%" * 200]))
    env = make(obs_type="vector", **arguments)
    assert named(env, env.reset()[0])["right.pellet"] == steps_away(3 * 199 + 4)


@pytest.mark.parametrize("rules", ["course", "extended", "arcade", "marathon"])
def test_the_vector_stays_in_its_space_and_the_log_verifies(make, rules, tmp_path):
    env, chance = make(rules=rules, obs_type="vector", frameskip="choice"), random.Random(1)
    env.reset(seed=1, options={"log": tmp_path / "log"})
    for _ in range(60):
        vector, _, terminated, _, _ = env.step(chance.randrange(5))
        assert vector in env.observation_space
        if terminated:
            break
    env.close()
    assert main(["replay", str(tmp_path / "log"), "--verify"]) == 0


def test_a_step_ends_before_a_junction_and_the_next_key_turns_there(make, corridor, write):
    arguments = corridor("P.")
    write("map.txt", "%%%%%%%%\n%%.%%%%%\n%%.%%%%%\n%.    P%\n%%%%%%%%\n")
    env = make(obs_type="vector", frameskip="choice", **arguments)
    env.reset()
    vector, *_, info = env.step(0)
    assert info["frame"] == 100 + 16  # four tiles
    assert named(env, vector)["up.open"] == 1
    vector, reward, *_ = env.step(UP)
    assert (reward, named(env, vector)["pacman.heading_up"]) == (200, 1)


def test_at_a_wall_every_frame_is_a_choice(make, corridor):
    env = make(frameskip="choice", **corridor("P ."))
    env.reset()
    assert [env.step(0)[4]["frame"] for _ in range(2)] == [101, 102]


@pytest.mark.parametrize("copy_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_sees_and_chooses_as_the_original_does(make, copy_of):
    env = make("Arcade", obs_type="vector", frameskip="choice")
    env.reset(seed=1)
    env.step(LEFT)
    other = copy_of(env)
    for action in (UP, LEFT, DOWN, RIGHT):
        ours, theirs = env.step(action), other.step(action)
        assert np.array_equal(ours[0], theirs[0])
        assert ours[1:] == theirs[1:]


@pytest.mark.parametrize(
    ("seed", "told"), [(2**63 - 1, 2**63 - 1), (2**63, -(2**63)), (2**64 - 1, -1), (2**64 + 5, 5)]
)
def test_a_seed_is_reported_as_its_low_64_bits_signed(make, seed, told):
    env = make()
    assert env.reset(seed=seed)[1]["seed"] == env.step(0)[4]["seed"] == told


@pytest.mark.parametrize("mode", ["sync", "async"])
@pytest.mark.parametrize("seeds", [[2**63 - 1, 2**63], [2**64 + 5, 1]])
def test_a_vector_environment_takes_any_seed_and_reports_one_of_the_same_game(seeds, mode):
    envs = gymnasium.make_vec("pacman.env:PacmanBus/Course-v0", 2, vectorization_mode=mode)
    envs.reset(seed=seeds)
    reported = envs.step([0, 0])[4]["seed"].tolist()
    envs.close()
    for given, told in zip(seeds, reported, strict=True):
        assert load_game(seed=given).snapshot() == load_game(seed=told).snapshot()


def test_the_actions_have_names_and_keys(make):
    env = make().unwrapped
    assert env.get_action_meanings() == ["NOOP", "UP", "LEFT", "DOWN", "RIGHT"]
    keys = env.get_keys_to_action()
    assert [keys[ord(letter),] for letter in "wasd"] == [UP, LEFT, DOWN, RIGHT]


@pytest.mark.filterwarnings("ignore:.*matplotlib is not installed")
@pytest.mark.parametrize("frameskip", [1, 100, "choice"])
def test_gymnasiums_play_needs_no_arguments(make, monkeypatch, frameskip):
    from gymnasium.utils.play import play

    env = make(render_mode="rgb_array", frameskip=frameskip)
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.event.Event(pygame.QUIT)])
    monkeypatch.setattr(pygame.time, "Clock", Mock)
    monkeypatch.setattr(pygame, "quit", Mock())  # other tests have fonts open
    play(env)
