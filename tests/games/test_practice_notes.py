import pytest

from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import EventBus
from pacman.commands.control import Rewind
from pacman.commands.start import Start
from pacman.loading.game_list import MORE_GAMES, loader_of


@pytest.mark.parametrize("name", MORE_GAMES)
def test_a_small_game_says_that_it_is_rewinding_and_then_that_it_is_practice(desk, name):
    desk.start(TitleScreen(), GameScreen(lambda seed: loader_of(name).load()))
    EventBus().publish(Start())
    desk.wait(0.6)
    assert "PRACTICE" not in desk.shown
    EventBus().publish(Rewind())
    desk.wait()
    assert "REWIND" in desk.shown
    EventBus().publish(Rewind(False))
    desk.wait()
    assert "PRACTICE" in desk.shown
