import copy
import json
import pickle
import warnings
from functools import partial

import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from pacman import InputError
from pacman.cli import main
from pacman.env import parallel_env
from tests.support.files import config_data, read_log

with warnings.catch_warnings():  # PettingZoo's tests import its own games in a deprecated way
    warnings.simplefilter("ignore", DeprecationWarning)
    from pettingzoo.test import parallel_api_test, parallel_seed_test

UP, LEFT, DOWN, RIGHT = 1, 2, 3, 4
# Everyone goes a quarter of a tile a frame.
LEVEL = {
    "pacmanSpeed": 4,
    "ghostSpeed": {"chase": 4, "scatter": 4},
    "modeLengths": {"chase": 10, "scatter": 0},
}
FORK = "%%%%%%%\n%%% %%%\n%.P  G%\n%%%%%.%\n%%%%%%%\n"


@pytest.fixture
def on_maps(write):
    def make(*maps, **arguments):
        levels = [LEVEL | {"map": write(f"{n}.txt", rows).name} for n, rows in enumerate(maps)]
        config = write("config.json", json.dumps(config_data(map="0.txt", levels=levels)))
        return parallel_env(config=config, **arguments)

    return make


@pytest.mark.parametrize(
    "arguments",
    [
        {"rules": "course", "frameskip": 4},
        {"rules": "marathon", "obs_type": "vector", "frameskip": "choice"},
        {"rules": "arcade", "agents": ["blinky", "inky"]},
    ],
)
def test_pettingzoos_own_tests_pass(arguments):
    parallel_api_test(parallel_env(**arguments), num_cycles=30)
    parallel_seed_test(partial(parallel_env, **arguments), num_cycles=5)


@pytest.mark.parametrize("obs_type", ["grid", "vector", "rgb"])
def test_each_agent_can_tell_which_actor_it_is(obs_type):
    env = parallel_env(rules="arcade", obs_type=obs_type)
    seen, _ = env.reset(seed=1)
    assert set(seen) == {"pacman", "blinky", "pinky", "inky", "clyde"}
    assert all(seen[agent] in env.observation_space(agent) for agent in seen)
    own = "position" if obs_type == "rgb" else "observation"
    assert len({parts[own].tobytes() for parts in seen.values()}) == 5
    assert env.state() in env.state_space


def test_masks_follow_the_walls_and_a_ghost_cannot_turn_back(on_maps):
    env = on_maps(FORK)
    ghost = env.possible_agents[1]
    seen, _ = env.reset(seed=1)
    assert seen["pacman"]["action_mask"].tolist() == [1, 0, 1, 0, 1]
    assert seen[ghost]["action_mask"].tolist() == [1, 0, 1, 1, 0]
    for _ in range(5):  # a tile and a quarter
        seen, *_ = env.step({ghost: LEFT})
    assert seen[ghost]["action_mask"].tolist() == [1, 1, 1, 0, 0]


def test_ghosts_lose_what_he_scores_and_gain_by_a_catch(on_maps):
    env = on_maps(FORK)
    ghost = env.possible_agents[1]
    env.reset(seed=1)
    rewards = [env.step({ghost: LEFT})[1] for _ in range(16)]
    assert [(r["pacman"], r[ghost]) for r in rewards if r[ghost]] == [(100, -100), (0, 500)]


def test_a_step_ends_at_a_ghosts_choice_and_the_ghost_obeys(on_maps):
    rows = ["%%%%%%%", "%%% %%%", "%    G%", "%%%%%%%", "%..  P%", "%%%%%%%"]
    env = on_maps("\n".join(rows), frameskip="choice")
    ghost = env.possible_agents[1]
    env.reset(seed=1)
    assert env.step({})[4][ghost]["frame"] == 105  # just past the tile before the junction
    seen, *_ = env.step({ghost: UP})  # until Pac-Man is at his dead end
    assert np.argwhere(seen[ghost]["observation"][-1]).tolist() == [[1, 3]]


def test_ghosts_left_out_follow_their_rules_and_the_autopilot_plays_pacman(tmp_path):
    first, *others = parallel_env(rules="course").possible_agents[1:]
    env = parallel_env(rules="course", agents=[first], frameskip=10, max_cycles=20)
    env.reset(seed=1, options={"log": tmp_path / "log"})
    while env.agents:
        *_, truncated, infos = env.step({first: 0})
    assert truncated == {first: True}
    assert infos[first]["score"] > 1000
    lines = read_log(infos[first]["log"])
    rules = {(line["ghost"], line["rule"] == "steered") for line in lines if "rule" in line}
    assert rules == {(first, True), *((ghost, False) for ghost in others)}
    assert lines[-1]["reason"] == "frame_limit"
    assert main(["replay", str(tmp_path / "log"), "--verify"]) == 0
    with pytest.raises(ResetNeeded):
        env.step({})


@pytest.mark.parametrize("obs_type", ["grid", "vector"])
def test_a_ghost_of_a_later_level_waits_for_it(on_maps, obs_type):
    env = on_maps("%%%%\n%.P%\n%%%%\n", FORK, obs_type=obs_type)
    ghost = env.possible_agents[1]
    seen, infos = env.reset(seed=1)
    while infos[ghost]["level_no"] == 1:
        assert seen[ghost] in env.observation_space(ghost)
        assert seen[ghost]["action_mask"].tolist() == [1, 0, 0, 0, 0]
        seen, *_, infos = env.step({ghost: UP})
    assert seen[ghost]["action_mask"].tolist() == [1, 0, 1, 1, 0]


@pytest.mark.parametrize("copy_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("agents", [None, ["blinky"]])
def test_a_copy_plays_on_by_itself(copy_of, agents):
    env = parallel_env(rules="arcade", agents=agents, frameskip=8)
    env.reset(seed=1)
    env.step({"blinky": DOWN})
    other = copy_of(env)
    for action in (UP, LEFT, DOWN, RIGHT):
        ours, theirs = (one.step(dict.fromkeys(one.agents, action)) for one in (env, other))
        assert np.array_equal(ours[0]["blinky"]["observation"], theirs[0]["blinky"]["observation"])
        assert ours[1:] == theirs[1:]


@pytest.mark.parametrize(
    ("agents", "message"),
    [
        ("blinky", "agents is a list of one or more of"),
        ([], "agents is a list of one or more of"),
        (["sue"], "an agent is one of 'pacman', 'blinky', .* and not 'sue'"),
        (["inky", "inky"], "agents has 'inky' twice"),
    ],
)
def test_bad_agents_are_named(agents, message):
    with pytest.raises(InputError, match=message):
        parallel_env(rules="arcade", agents=agents)


def test_options_that_are_no_dict_are_named():
    with pytest.raises(InputError, match=r"options is a dict.*and not 'game.jsonl'"):
        parallel_env().reset(options="game.jsonl")
