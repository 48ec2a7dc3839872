"""Batches on a real cluster, with the example of docs/dask.md."""

import os
import subprocess
import sys

from pacman.batch import play_games
from tests.support.own_code import FORK, LAZY_BOT
from tests.test_docs import blocks

# The workers can play only what the batch sends them.
HALF_TYPE_THE_FILES = """
import pathlib, pacman.batch

def play_games(*seeds, real=pacman.batch.play_games, **choices):
    results = real(*seeds, **choices)
    for name in ("my_bot.py", "my_mods.py", "my_map.txt"):
        pathlib.Path(name).write_text("def half(")
    return results

pacman.batch.play_games = play_games
"""


# The first batch's games are still known to the cluster when the second batch is sent.
TWO_BATCHES = """
import pathlib
from dask.distributed import Client, LocalCluster
from pacman.batch import play_games

if __name__ == "__main__":
    quiet = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(n_workers=1, host="127.0.0.1", **quiet) as cluster, Client(cluster) as client:
        kept, submit = [], client.submit
        client.submit = lambda *a, **k: kept.append(submit(*a, **k)) or kept[-1]
        for folder, way in [("a", "left"), ("b", "right"), ("b", "left")]:
            pathlib.Path(folder, "util.py").write_text(f"WAY = {way!r}")
            bot, executor = f"{folder}/bot.py:Bot", client.get_executor()
            [result] = play_games([1], bot=bot, map="map.txt", frames=150, executor=executor)
            print(result["score"])
"""


def run(script):
    env = {"PYTHONWARNINGS": "error", "DASK_TEMPORARY_DIRECTORY": str(script.parent)}
    done = subprocess.run(
        [sys.executable, script],
        cwd=script.parent,
        env=os.environ | env,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode, "Warning" in done.stderr) == (0, False), done.stderr
    return done.stdout.splitlines()


def test_each_batch_is_played_anew_with_its_own_modules(write):
    write("map.txt", FORK)
    for folder in "ab":
        write(f"{folder}/bot.py", LAZY_BOT)
    assert run(write("example.py", TWO_BATCHES)) == ["100", "200", "100"]


def test_the_example_gives_the_local_results_though_its_files_change(write):
    bot = write("my_bot.py", blocks("docs/bots.md", "python")[0])
    mods = write("my_mods.py", blocks("docs/mods.md", "python")[0])
    maze = write("my_map.txt", blocks("docs/mods.md", "text")[0])
    local = play_games(range(1, 5), bot=f"{bot}:Greedy", mods=mods, map=maze, lives=1)
    expected = [f"{result['seed']} {result['score']} {result['digest']}" for result in local]

    example = write("example.py", HALF_TYPE_THE_FILES + blocks("docs/dask.md", "python")[0])
    assert run(example) == expected
    assert bot.read_text() == "def half("
