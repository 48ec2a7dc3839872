"""The names in each `__all__` are public. A name may be added here, but never removed."""

import pkgutil
import re
import sys
from importlib import import_module

import pytest

import pacman
from tests.support.files import ROOT

PUBLIC = {
    "pacman": "COMPILED Direction InputError Mods __version__ load_game play play_async",
    "pacman.batch": "play_games",
    "pacman.bots": "Bot Figure Fork GhostBot GhostView Tile View connect connect_ghost",
    "pacman.bus": """CommandApplied ElroyChanged Event EventBus FrameAdvanced FruitAppeared
        FruitEaten FruitVanished GameOver GameStarted GhostDecided GhostEaten GhostPassed
        GhostReleased GhostRevived Jumped LevelCleared LevelStarted LifeLost LivesChanged MazeFrame
        ModeChanged Notice PelletEaten PhaseChanged ScoreChanged Stopped""",
    "pacman.commands": "Arrange Command Move Pause Quit Start SteerGhost Step TogglePause",
    "pacman.env": "PLANES parallel_env vector_env",
    "pacman.logbook": "attach_log",
    "pacman.mods": "Feature GameCommand Mods Play",
    "pacman.testing": "Scenario assert_no_fault assert_screenshot hunt load_mods scenario screen",
}


def test_every_module_imports_and_only_these_have_public_names():
    names = ["pacman", *(found.name for found in pkgutil.walk_packages(pacman.__path__, "pacman."))]
    if sys.version_info >= (3, 15):  # where PettingZoo does not install
        names.remove("pacman.env.parallel")
    listed = {name: getattr(import_module(name), "__all__", None) for name in names}
    found = {name: sorted(public) for name, public in listed.items() if public}
    assert found == {name: public.split() for name, public in PUBLIC.items()}


@pytest.mark.parametrize("module", PUBLIC)
def test_each_public_name_exists_and_is_in_the_manual(module):
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    for name in PUBLIC[module].split():
        assert hasattr(import_module(module), name)
        assert re.search(rf"\b{name}\b", manual), name
