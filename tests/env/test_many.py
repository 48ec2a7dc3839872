"""`vector_env` gives what Gymnasium's own vector of our environments gives."""

import copy
import pickle
from contextlib import closing
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers import vector as wrappers

from pacman import InputError, Mods
from pacman.cli import main
from pacman.env import vector_env
from pacman.mods import Feature
from pacman.rules.sets import NAMES
from pacman.rules.setup import BOARDS_KEPT
from tests.support.files import read_log


@pytest.fixture
def both():
    """Makes ours, and Gymnasium's with the same arguments."""
    made = []

    def make_both(count=3, **arguments):
        theirs = gymnasium.make_vec("pacman.env:PacmanBus/Course-v0", count, "sync", **arguments)
        made.extend([vector_env(count, **arguments), theirs])
        return made[-2:]

    yield make_both
    for envs in made:
        envs.close()


def assert_same(ours, theirs):
    """In values, types, dtypes and shapes."""
    assert data_equivalence(ours, theirs, exact=True), (ours, theirs)


def play_alike(ours, theirs, steps):
    """Returns how many episodes were terminated, and how many truncated."""
    ends = np.zeros(2, int)
    for actions in np.random.default_rng(1).integers(5, size=(steps, ours.num_envs)):
        assert_same(result := ours.step(actions), theirs.step(actions))
        ends += result[2].sum(), result[3].sum()
    return ends


@pytest.mark.parametrize("rules", NAMES)
@pytest.mark.parametrize(
    ("obs_type", "frameskip", "steps"), [("vector", 16, 120), ("grid", "choice", 250)]
)
def test_games_end_and_start_again_as_in_make_vec(both, rules, obs_type, frameskip, steps):
    ours, theirs = both(rules=rules, obs_type=obs_type, frameskip=frameskip, lives=1)
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    terminated, _ = play_alike(ours, theirs, steps)
    assert terminated


@pytest.mark.parametrize("obs_type", ["grid", "vector", "rgb"])
@pytest.mark.parametrize("frameskip", [1, 4, "choice"])
def test_games_are_truncated_as_in_make_vec(both, obs_type, frameskip):
    ours, theirs = both(2, obs_type=obs_type, frameskip=frameskip, max_episode_steps=3)
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    assert play_alike(ours, theirs, 8).tolist() == [0, 4]


def test_a_game_may_be_won_on_the_step_that_truncates_it(both, corridor):
    ours, theirs = both(1, frameskip=4, max_episode_steps=1, **corridor(".P"))
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    assert_same(result := ours.step([0]), theirs.step([0]))
    assert (result[2][0], result[3][0]) == (True, True)
    play_alike(ours, theirs, 3)


def test_the_action_for_a_game_that_starts_again_is_not_read(both):
    ours, theirs = both(1, max_episode_steps=1)
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    for action in (0, -1):
        assert_same(ours.step([action]), theirs.step([action]))


class EndsAtOnce(Feature):
    def start_life(self, game, new_level):
        game.end("won")


def test_a_game_that_is_over_at_its_start_ends_on_its_first_step(both):
    mods = Mods()
    mods.feature(EndsAtOnce)
    ours, theirs = both(1, mods=mods)
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    assert play_alike(ours, theirs, 4).tolist() == [2, 0]


def test_the_spaces_the_metadata_and_the_pictures_are_make_vecs(both):
    ours, theirs = both(2, render_mode="rgb_array", max_episode_steps=np.int64(-1))
    spaces = "action_space observation_space single_action_space single_observation_space"
    for name in [*spaces.split(), "num_envs", "metadata", "render_mode"]:
        assert getattr(ours, name) == getattr(theirs, name), name
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    play_alike(ours, theirs, 3)
    assert_same(ours.render(), theirs.render())


def test_seeds_and_masks_choose_as_in_make_vec(both):
    ours, theirs = both(rules="arcade", frameskip=8, max_episode_steps=4)
    for seed, mask in [
        ([2**64 + 5, 2**63, 0], None),
        (None, None),
        ([None, 7, None], None),
        (None, [True, False, True]),
        (9, [False, True, False]),
    ]:
        results = [
            envs.reset(seed=seed, options=mask and {"reset_mask": np.array(mask)})
            for envs in (ours, theirs)
        ]
        assert_same(*results)
        play_alike(ours, theirs, 4)


@pytest.mark.parametrize("rules", ["course", "arcade", "original"])
def test_pauses_are_as_long_when_no_log_needs_their_frames(rules, tmp_path):
    arguments = {"rules": rules, "obs_type": "vector", "frameskip": 32}
    quick = vector_env(1, **arguments)
    with closing(vector_env(1, log_dir=tmp_path, **arguments)) as logged:
        for envs in (quick, logged):
            envs.reset(seed=1)
        for actions in np.random.default_rng(1).integers(5, size=(40, 1)):
            ours, theirs = quick.step(actions), logged.step(actions)
            assert_same((ours[:4], ours[4]["frame"]), (theirs[:4], theirs[4]["frame"]))
    assert ours[4]["frame"] > 100 + 40 * 32 or ours[4]["seed"] != 1  # there was a pause


def test_without_a_seed_each_game_draws_its_own():
    assert len(set(vector_env(4).reset()[1]["seed"])) == 4


@pytest.mark.parametrize(
    "wrap",
    [
        wrappers.DictInfoToList,
        wrappers.FlattenObservation,
        wrappers.NormalizeObservation,
        wrappers.NormalizeReward,
        lambda envs: wrappers.ClipReward(envs, 0, 1),
        lambda envs: wrappers.ReshapeObservation(envs, (2, 60)),
        lambda envs: wrappers.RescaleObservation(envs, -1, 1),
        lambda envs: wrappers.TransformAction(envs, lambda actions: 4 - actions),
    ],
)
def test_gymnasiums_wrappers_give_the_same_on_both(both, wrap):
    ours, theirs = map(wrap, both(obs_type="vector", frameskip=8, max_episode_steps=4))
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    play_alike(ours, theirs, 10)


def test_gymnasium_records_each_episodes_score():
    envs = wrappers.RecordEpisodeStatistics(vector_env(2, frameskip=8, max_episode_steps=3))
    envs.reset(seed=1)
    *_, infos = [envs.step([2, 4]) for _ in range(7)][-1]
    assert infos["episode"]["l"].tolist() == [3, 3]
    assert infos["episode"]["r"].tolist() == infos["score"].tolist() != [0, 0]


@pytest.mark.parametrize("copies", [True, False])
def test_a_step_overwrites_the_last_observations_only_if_asked(copies):
    envs = vector_env(2, frameskip=8, copy=copies)
    first, _ = envs.reset(seed=1)
    assert np.array_equal(first, envs.step([2, 4])[0]) is not copies


def test_each_episode_has_a_finished_log_which_is_named_at_its_start_and_end(tmp_path):
    with closing(vector_env(2, log_dir=tmp_path, max_episode_steps=2)) as envs:
        infos = [envs.reset(seed=1)[1], *(envs.step([2, 4])[4] for _ in range(3))]
    assert ["log" in info for info in infos] == [True, False, True, True]
    assert (infos[0]["log"].tolist(), infos[2]["_log"].all()) == (infos[2]["log"].tolist(), True)
    logs = [*infos[2]["log"], *infos[3]["log"]]
    assert [read_log(Path(log))[-1]["reason"] for log in logs] == ["frame_limit"] * 2 + ["quit"] * 2
    assert main(["replay", logs[0], "--verify"]) == 0


@pytest.mark.parametrize("copy_of", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_plays_on_alike(copy_of):
    envs = vector_env(2, rules="arcade", obs_type="vector", frameskip=8, max_episode_steps=3)
    envs.reset(seed=1)
    envs.step([2, 4])
    play_alike(copy_of(envs), envs, 6)


def test_games_share_a_fixed_board_and_keep_their_generated_ones():
    def boards(envs):
        return [env.episode.game.level.board for env in envs._envs]

    arcade, marathon = vector_env(3, rules="arcade"), vector_env(BOARDS_KEPT + 2, rules="marathon")
    arcade.reset(seed=1)
    marathon.reset(seed=1)
    before = boards(marathon)
    marathon.step([0] * marathon.num_envs)
    assert len(set(boards(arcade))) == 1
    assert boards(marathon) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"num_envs": 0}, "num_envs is a whole number, 1 or more, and not 0"),
        ({"max_episode_steps": 0}, "max_episode_steps is -1 or a whole number"),
        ({"obs_type": "ram"}, "obs_type is one of"),
    ],
)
def test_a_bad_argument_is_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        vector_env(**{"num_envs": 2, **arguments})


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([1, 5], "an action is 0"),
        (np.array([1.0, 2.0]), "an action is 0"),
        ([1], "actions has one value for each of 2 games, and not"),
        (1, "actions has one value for each of 2 games, and not 1"),
    ],
)
def test_bad_actions_are_refused_before_any_game_is_stepped(actions, message):
    envs = vector_env(2)
    envs.reset(seed=1)
    with pytest.raises(InputError, match=message):
        envs.step(actions)
    assert envs.step([0, 0])[4]["frame"].tolist() == [101, 101]


@pytest.mark.parametrize("mask", [np.arange(2), np.ones((2, 1), bool)])
def test_a_mask_of_indexes_or_of_rows_is_refused(mask):
    envs = vector_env(2)
    envs.reset(seed=1)
    with pytest.raises(InputError, match="reset_mask has True or False for each game"):
        envs.reset(options={"reset_mask": mask})


def test_every_game_must_be_reset_first():
    envs = vector_env(2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    with pytest.raises(ResetNeeded):
        envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(InputError, match="seed has one value for each of 2 games"):
        envs.reset(seed=[1])
