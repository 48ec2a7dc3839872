import copy
import json
import pickle
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from pacman import InputError, Mods
from pacman.cli import main
from tests.support.files import ROOT

NO_KEY, UP, LEFT, DOWN, RIGHT = range(5)


def steps(env, count, action=NO_KEY):
    return [env.step(action) for _ in range(count)]


def python(code):
    return subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize(("name", "obs_type"), [("Course", "grid"), ("Arcade", "rgb")])
def test_gymnasiums_checker_finds_nothing(make, name, obs_type):
    check_env(make(name, obs_type=obs_type).unwrapped)


def test_reset_skips_ready_and_a_step_is_one_frame(make):
    env = make()
    assert env.reset(seed=7)[1] == {"lives": 3, "score": 0, "level_no": 1, "frame": 100, "seed": 7}
    assert env.step(NO_KEY)[4]["frame"] == 101


def test_the_reward_is_the_score_gained(make, corridor):
    env = make(**corridor(". ..P"))
    env.reset()
    assert [step[1] for step in steps(env, 7)] == [0, 100, 0, 0, 0, 100, 0]


def test_frameskip_plays_that_many_frames_and_adds_up_their_points(make, corridor):
    env = make(**corridor(". ..P"), frameskip=6)
    env.reset()
    _, reward, _, _, info = env.step(NO_KEY)
    assert (reward, info["frame"]) == (200, 106)


def test_frameskip_is_the_same_as_holding_the_key(make):
    skipping, holding = make("Arcade", frameskip=4), make("Arcade")
    skipping.reset(seed=3), holding.reset(seed=3)
    for action in np.random.default_rng(0).integers(5, size=60):
        assert np.array_equal(skipping.step(action)[0], steps(holding, 4, action)[-1][0])


def test_a_lost_life_ends_the_step_and_ready_is_skipped(make, corridor):
    # From 3 tiles apart, he is within 3/4 of a tile on the 10th frame.
    env = make(**corridor("G  P."), frameskip=50)
    start, _ = env.reset()
    seen, _, terminated, _, info = env.step(NO_KEY)
    assert (info["lives"], info["frame"], terminated) == (2, 100 + 10 + 100, False)
    assert np.array_equal(seen, start)


def test_the_arcades_pause_for_a_death_is_skipped(make):
    env = make("Arcade")
    before = info = env.reset(seed=1)[1]
    while info["lives"] == 3:
        before, info = info, env.step(NO_KEY)[4]
    assert info["frame"] - before["frame"] == 1 + 150 + 100


def test_the_arcades_pause_for_an_eaten_ghost_is_skipped(make, write):
    env = make("Arcade", map=write("row.txt", "%%%%%%%%%\n%G  oP .%\n%%%%%%%%%"))
    env.reset()
    played = steps(env, 60)
    meal = [step[1] for step in played].index(200)
    assert played[meal][4]["frame"] - played[meal - 1][4]["frame"] == 1 + 60


def test_losing_the_last_life_terminates_and_does_not_truncate(make, corridor):
    env = make(**corridor("G  P."))
    env.reset()
    assert [step[2:4] for step in steps(env, 30)] == [(False, False)] * 29 + [(True, False)]


def test_only_the_last_level_terminates(make, corridor):
    env = make(**corridor(".P", levels=2))
    env.reset()
    results = [(step[2], step[4]["level_no"]) for step in steps(env, 4)]
    assert results == [(False, 1), (False, 2), (False, 2), (True, 2)]


def test_nothing_happens_after_the_end(make, corridor):
    env = make(**corridor(".P"))
    env.reset()
    _, last, later = steps(env, 3)
    assert later[1:] == (0, True, False, last[4])


def test_the_step_limit_truncates_and_does_not_terminate(make):
    assert make().spec.max_episode_steps == 108_000
    env = make(max_episode_steps=2)
    env.reset()
    assert [step[2:4] for step in steps(env, 2)] == [(False, False), (False, True)]


@pytest.mark.parametrize("name", ["Course", "Arcade"])
def test_a_seed_gives_the_game_that_simulate_plays(make, name, tmp_path, capsys):
    env = make(name)
    env.reset(seed=5, options={"log": tmp_path / "log"})
    frame = [env.step(action) for action in [RIGHT, UP] + [NO_KEY] * 200][-1][4]["frame"]
    env.close()
    words = f"--rules {name.lower()} --seed 5 --keys 101:right,102:up --frames {frame}"
    main(["simulate", *words.split(), "--json", "--no-log"])
    stopped = json.loads((tmp_path / "log").read_text().splitlines()[-1])
    assert stopped["digest"] == json.loads(capsys.readouterr().out)["digest"]


def test_one_seed_decides_every_later_episode(make):
    def seeds(env):
        return [env.reset(seed=seed)[1]["seed"] for seed in (4, None, None)]

    first = seeds(make())
    assert first == seeds(make())
    assert len(set(first)) == 3


def test_reset_reads_no_files(make, corridor, tmp_path):
    env = make(**corridor(".P"))
    for name in ("map.txt", "config.json"):
        (tmp_path / name).unlink()
    assert env.reset()[1]["frame"] == 100


def test_a_mods_pellet_gives_its_own_points(make, corridor):
    mods = Mods()
    mods.pellet("heart", "+", 500)
    env = make(**corridor(".+P"), mods=mods, frameskip=2)
    env.reset()
    assert env.step(NO_KEY)[1] == 500


COPIES = pytest.mark.parametrize(
    "copy_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)


@COPIES
@pytest.mark.parametrize("obs_type", ["grid", "rgb"])
def test_a_copy_plays_on_by_itself(make, copy_of, obs_type):
    env = make("Arcade", obs_type=obs_type)
    env.reset(seed=1)
    steps(env, 30)
    ahead = steps(copy_of(env), 40, RIGHT)[-1]
    here = steps(env, 40, RIGHT)[-1]
    assert np.array_equal(ahead[0], here[0])
    assert ahead[1:] == here[1:]


@COPIES
def test_a_copy_neither_steers_the_original_nor_writes_to_its_log(make, copy_of, tmp_path):
    logs = []
    for name in ("alone", "copied"):
        env = make("Arcade", log_dir=tmp_path / name)
        logs.append(Path(env.reset(seed=1)[1]["log"]))
        if name == "copied":
            steps(twin := copy_of(env), 20, RIGHT)
            twin.close()
        steps(env, 20)
        env.close()
    assert logs[0].read_bytes() == logs[1].read_bytes()


@pytest.mark.parametrize("action", [np.int8(RIGHT), np.array(RIGHT)])
def test_an_action_may_be_numpys(make, corridor, action):
    env = make(**corridor(". P."), frameskip=2)
    env.reset()
    assert env.step(action)[1] == 100


@pytest.mark.parametrize("action", [5, -1, 1.0, "up", None, np.array([1, 2])])
def test_a_bad_action_is_refused_with_the_good_ones(make, action):
    env = make()
    env.reset()
    with pytest.raises(InputError, match=r"an action is 0 \(no key\), 1 \(up\)"):
        env.step(action)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"obs_type": "ram"}, "obs_type is one of 'grid', 'rgb', 'vector', and not 'ram'"),
        ({"frameskip": 0}, "frameskip is 'choice' or a whole number, 1 or more, and not 0"),
        ({"frameskip": (2, 5)}, "frameskip is 'choice' or a whole number"),
        ({"rules": "atari"}, "unknown rules 'atari'; choose from: course, extended, arcade"),
        ({"map": "nowhere.txt"}, "nowhere.txt: no such file; expected a map"),
        ({"map": "%%%\n%P%"}, "map is a path, and not a file's text"),
        ({"log_dir": True}, "log_dir is a path, and not True"),
    ],
)
def test_a_bad_argument_is_named(make, arguments, message):
    with pytest.raises(InputError, match=message):
        make(**arguments)


def test_an_unknown_option_of_reset_is_refused(make):
    with pytest.raises(InputError, match="reset takes options="):
        make().reset(options={"logs": "here"})


def test_a_files_lesser_faults_are_warnings(make):
    with pytest.warns(UserWarning, match="the arcade rules have their own speeds"):
        make("Arcade", config=ROOT / "config/config.json")


def test_step_and_render_need_a_reset_first(make):
    env = make(render_mode="rgb_array")
    for call in (lambda: env.step(NO_KEY), env.render):
        with pytest.raises(ResetNeeded):
            call()


def test_sync_and_async_vectors_play_the_same_games():
    results = []
    for mode, options in (("sync", {}), ("async", {"context": "spawn"})):
        envs = gymnasium.make_vec(
            "pacman.env:PacmanBus/Arcade-v0", 2, mode, options, frameskip=8, max_episode_steps=20
        )
        try:
            assert list(envs.reset(seed=10)[1]["seed"]) == [10, 11]
            seen, _, _, _, info = steps(envs, 30, np.array([LEFT, RIGHT]))[-1]
        finally:
            envs.close()
        results.append((seen.tolist(), list(info["seed"]), list(info["frame"])))
    assert results[0] == results[1]
    assert results[0][2] == [100 + 9 * 8] * 2  # the 21st step was the reset


def test_grid_observations_load_neither_pygame_nor_the_logger():
    done = python(
        "import sys, gymnasium\n"
        "env = gymnasium.make('pacman.env:PacmanBus/Course-v0')\n"
        "env.reset(), env.step(0), env.close()\n"
        "print({'pygame', 'structlog'} & set(sys.modules))"
    )
    assert (done.stdout, done.stderr) == ("set()\n", "")


def test_without_gymnasium_the_import_says_what_to_install():
    done = python("import sys; sys.modules['gymnasium'] = None; import pacman.env")
    assert "-m pip install 'pacman-bus[gym]'" in done.stderr


def test_only_parallel_env_needs_pettingzoo_and_it_says_what_to_install():
    done = python(
        "import sys; sys.modules['pettingzoo'] = None; import pacman.env; pacman.env.parallel_env()"
    )
    assert "-m pip install 'pacman-bus[pettingzoo]'" in done.stderr
