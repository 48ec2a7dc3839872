"""Each `__all__` is a promise. A name may be added here, and never taken away."""

import pkgutil
import re
from importlib import import_module

import pytest

import pacman
from tests.support.files import ROOT

PROMISED = {
    "pacman": "Direction InputError Mods __version__ load_game",
    "pacman.batch": "play_games",
    "pacman.bots": "Bot Figure Tile View connect",
    "pacman.bus": """CommandApplied Event EventBus FrameAdvanced GameOver GameStarted GhostDecided
        LevelCleared LifeLost LivesChanged PhaseChanged ScoreChanged Stopped""",
    "pacman.commands": "Arrange Command Move Pause Quit SteerGhost Step TogglePause",
    "pacman.env": "PLANES",
    "pacman.games.maze.events": """ElroyChanged FruitAppeared FruitEaten FruitVanished GhostEaten
        GhostReleased GhostRevived LevelStarted MazeFrame ModeChanged PelletEaten""",
    "pacman.testing": "Scenario scenario screen",
}


def test_every_module_imports_and_only_these_promise_anything():
    names = ["pacman", *(found.name for found in pkgutil.walk_packages(pacman.__path__, "pacman."))]
    promises = {name: getattr(import_module(name), "__all__", None) for name in names}
    found = {name: sorted(promise) for name, promise in promises.items() if promise}
    assert found == {name: promise.split() for name, promise in PROMISED.items()}


@pytest.mark.parametrize("module", PROMISED)
def test_each_promised_name_exists_and_is_in_the_manual(module):
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    for name in PROMISED[module].split():
        assert hasattr(import_module(module), name)
        assert re.search(rf"\b{name}\b", manual), name
