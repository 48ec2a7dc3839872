import json
from functools import partial

import pytest

from pacman import load_game
from pacman.desktop.playing import Playing
from pacman.desktop.title import Title
from tests.support.files import QUICK_WIN, config_data


@pytest.fixture
def quick_win(write):
    """A config whose game is won on frame 103, with 100 points."""
    write("map.txt", QUICK_WIN)
    return write("config.json", json.dumps(config_data()))


@pytest.fixture
def title(desk):
    return desk.start(Title())


@pytest.fixture
def play(desk):
    """As the `play` command does."""

    def start(config=None, rules=None, **details):
        return desk.start(Playing(partial(load_game, config, None, rules), None, **details))

    return start
