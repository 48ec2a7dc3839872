"""Seeds in both environments, and NumPy's integers wherever a seed is taken."""

import copy
import pickle
import sys

import numpy as np
import pytest

import pacman
from pacman.batch import play_games
from pacman.bus import EventBus, FrameAdvanced
from pacman.commands import Quit
from pacman.core import Rng
from pacman.env import parallel_env
from pacman.testing import scenario
from tests.support.files import read_log

COPIES = pytest.mark.parametrize(
    "copy_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)
NUMPY = pytest.mark.parametrize("kind", [np.int32, np.int64, np.uint64])


# PettingZoo does not install on Python 3.15.
@pytest.fixture(params=["gymnasium", "pettingzoo"] if sys.version_info < (3, 15) else ["gymnasium"])
def env(request, make):
    return make() if request.param == "gymnasium" else parallel_env()


def next_seeds(env):
    infos = [env.reset()[1] for _ in range(3)]
    return tuple(info.get("pacman", info)["seed"] for info in infos)


@COPIES
@pytest.mark.parametrize("resets", [0, 1])
def test_copies_of_an_unseeded_environment_play_different_games(env, copy_of, resets):
    for _ in range(resets):
        env.reset()
    assert len({next_seeds(each) for each in (copy_of(env), copy_of(env), env)}) == 3


@COPIES
def test_a_copy_of_a_seeded_environment_plays_the_same_games(env, copy_of):
    env.reset(seed=1)
    env.reset()
    assert next_seeds(copy_of(env)) == next_seeds(env)


@COPIES
def test_np_random_draws_the_seeds_and_may_be_set(env, copy_of):
    env.reset(seed=3)
    seeded = next_seeds(env)
    env.unwrapped.np_random = np.random.default_rng(3)
    assert next_seeds(copy_of(env)) == seeded


@COPIES
def test_a_generator_that_was_set_counts_as_a_seed(env, copy_of):
    env.unwrapped.np_random = np.random.default_rng(3)
    assert next_seeds(copy_of(env)) == next_seeds(env)


@NUMPY
def test_an_environment_takes_a_numpy_seed(env, kind, tmp_path):
    for name, seed in (("numpy", kind(7)), ("plain", 7)):
        env.reset(seed=seed, options={"log": tmp_path / name})
    env.close()
    assert read_log(tmp_path / "numpy") == read_log(tmp_path / "plain")


@NUMPY
def test_a_game_a_fork_and_a_batch_take_a_numpy_seed(kind):
    def outcomes(seed):
        game = pacman.load_game(rules="marathon", seed=seed)
        return game.digest(), game.fork(seed).digest(), list(play_games([seed], frames=1))

    assert outcomes(kind(7)) == outcomes(7)


@NUMPY
@pytest.mark.plain_python
def test_rng_takes_a_numpy_seed(kind):
    assert Rng(kind(0)).below(2**64) == 0xE220A8397B1DCDAF  # SplitMix64's first number


@pytest.mark.parametrize("game", ["pacman", "snake", "eatbean", "quickhit", "ufo"])
async def test_a_scenario_logs_a_numpy_seed_as_a_number(game, tmp_path):
    async with scenario(game=game, seed=np.int64(7), write_log=tmp_path / "log"):
        pass
    assert read_log(tmp_path / "log")[0]["seed"] == 7


def test_play_logs_a_numpy_seed_as_a_number(quick_win, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    bus = EventBus()
    bus.subscribe(FrameAdvanced, lambda frame: bus.publish(Quit()))
    pacman.play(config=quick_win, seed=np.int64(7), log=tmp_path / "log")
    assert read_log(tmp_path / "log")[0]["seed"] == 7
