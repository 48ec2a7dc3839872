import json
import sys

import gymnasium
import pytest

from tests.support.files import config_data

# PettingZoo does not install on Python 3.15.
collect_ignore = ["test_parallel.py"] if sys.version_info >= (3, 15) else []

# He goes a quarter of a tile a frame, and the ghosts stand still.
LEVEL = {
    "pacmanSpeed": 4,
    "ghostSpeed": {"chase": 0, "scatter": 0, "frightened": 0},
    "modeLengths": {"chase": 10, "scatter": 20, "frightened": 3.4},
}


@pytest.fixture
def make(monkeypatch):
    """`gymnasium.make`, with a window that nobody sees."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    made = []

    def make_env(name="Course", **arguments):
        made.append(gymnasium.make(f"pacman.env:PacmanBus/{name}-v0", **arguments))
        return made[-1]

    yield make_env
    for env in made:
        env.close()


@pytest.fixture
def corridor(write):
    """The arguments for a maze of one row, whose first tile is (1, 1)."""

    def arguments(row, levels=1):
        wall = "%" * (len(row) + 2)
        write("map.txt", f"{wall}\n%{row}%\n{wall}\n")
        return {"config": write("config.json", json.dumps(config_data(levels=[LEVEL] * levels)))}

    return arguments
