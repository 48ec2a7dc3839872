"""The example of docs/dask.md, on a real cluster of two processes."""

import os
import subprocess
import sys

from pacman.batch import play_games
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


def test_the_example_gives_the_local_results_though_its_files_change(write, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    bot = write("my_bot.py", blocks("docs/bots.md", "python")[0])
    mods = write("my_mods.py", blocks("docs/mods.md", "python")[0])
    maze = write("my_map.txt", blocks("docs/mods.md", "text")[0])
    local = play_games(range(1, 5), bot=f"{bot}:Greedy", mods=mods, map=maze, lives=1)
    expected = [f"{result['seed']} {result['score']} {result['digest']}" for result in local]

    example = write("example.py", HALF_TYPE_THE_FILES + blocks("docs/dask.md", "python")[0])
    env = {**os.environ, "PYTHONWARNINGS": "error", "DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, example],
        cwd=tmp_path,
        env=env,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode, done.stdout.splitlines()) == (0, expected), done.stderr
    assert "Warning" not in done.stderr
    assert bot.read_text() == "def half("
