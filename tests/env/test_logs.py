from pathlib import Path

import gymnasium
import numpy as np
import pytest

from pacman import InputError, Mods
from pacman.cli import main
from tests.support.files import lines_of, read_log


def ending(path):
    """Why it stopped, once `replay` and `explain` have both accepted the log."""
    assert main(["replay", "--verify", str(path)]) == main(["explain", str(path)]) == 0
    [stopped] = lines_of(read_log(path), "stopped")
    return stopped["reason"]


@pytest.mark.parametrize("name", ["Course", "Arcade"])
def test_a_whole_episodes_log_replays_and_has_the_skipped_frames(make, name, tmp_path):
    env, random, terminated = make(name, frameskip=3), np.random.default_rng(1), False
    env.reset(seed=2, options={"log": tmp_path / "log"})
    while not terminated:
        _, _, terminated, _, info = env.step(random.integers(5))
    assert ending(info["log"]) == "game_over"
    frames = [line["frame"] for line in lines_of(read_log(info["log"]), "frame")]
    assert frames == list(range(1, info["frame"] + 1))


@pytest.mark.parametrize("call", ["reset", "close"])
def test_an_episode_that_is_cut_short_ends_its_log(make, tmp_path, call):
    env = make()
    env.reset(options={"log": tmp_path / "log"})
    env.step(4)
    getattr(env, call)()
    assert ending(tmp_path / "log") == "quit"


def test_truncation_ends_the_log_at_once_and_later_steps_are_not_in_it(make, tmp_path):
    env = make(max_episode_steps=2, log_dir=tmp_path)
    path = env.reset()[1]["log"]
    assert [env.step(1)[4].get("log") for _ in range(2)] == [None, path]
    assert ending(path) == "frame_limit"
    assert env.step(1)[4]["frame"] == 103
    assert read_log(path)[-1]["frame"] == 102


def test_the_log_option_is_for_one_episode_and_may_name_the_same_file_again(make, tmp_path):
    env = make()
    for seed in (1, 2):
        env.reset(seed=seed, options={"log": tmp_path / "log"})
    assert "log" not in env.reset()[1]
    assert read_log(tmp_path / "log")[0]["seed"] == 2


@pytest.mark.parametrize(("mode", "options"), [("sync", {}), ("async", {"context": "spawn"})])
def test_in_a_vector_each_episode_has_its_own_finished_log(tmp_path, mode, options):
    envs = gymnasium.make_vec(
        "pacman.env:PacmanBus/Course-v0", 2, mode, options, log_dir=tmp_path, max_episode_steps=2
    )
    try:
        first_logs = envs.reset(seed=0)[1]["log"]
        for _ in range(4):  # the third resets
            envs.step(np.array([1, 4]))
    finally:
        envs.close()
    endings = {path: ending(path) for path in list(tmp_path.glob("*.jsonl"))}
    assert [endings.pop(Path(path)) for path in first_logs] == ["frame_limit"] * 2
    assert list(endings.values()) == ["quit"] * 2


def test_a_log_replaces_no_other_kind_of_file(make, write):
    notes = write("notes.txt", "mine")
    with pytest.raises(InputError, match="would be overwritten"):
        make().reset(options={"log": notes})
    assert notes.read_text() == "mine"


def test_a_folder_that_cannot_hold_logs_is_named(make, write):
    with pytest.raises(InputError, match="logs: cannot write a log there"):
        make(log_dir=write("file", "") / "logs").reset()


def test_a_mods_failure_is_raised_and_ends_the_log(make, corridor, tmp_path):
    mods = Mods()
    mods.pellet("bomb", "+", 0, effect=lambda game: 1 / 0)
    env = make(**corridor(".+P"), mods=mods, frameskip=2)
    env.reset(options={"log": tmp_path / "log"})
    with pytest.raises(InputError, match="the pellet 'bomb' failed"):
        env.step(0)
    assert "ZeroDivisionError" in read_log(tmp_path / "log")[-1]["error"]


async def test_an_episode_is_logged_inside_a_running_event_loop_as_in_a_notebook(make, tmp_path):
    env = make(log_dir=tmp_path)
    path = env.reset()[1]["log"]
    env.step(0)
    assert read_log(path)[-1]["frame"] == 101
