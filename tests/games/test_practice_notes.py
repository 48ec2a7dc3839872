import pytest

from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import EventBus
from pacman.commands.start import Start
from pacman.loading.game_list import MORE_GAMES, loader_of
from pacman.ui.gui import Gui


@pytest.mark.parametrize("name", MORE_GAMES)
def test_a_small_game_says_that_it_is_rewinding_and_then_that_it_is_practice(
    desk, monkeypatch, name
):
    held = []
    monkeypatch.setattr(Gui, "holds", lambda gui, action, seconds=0: action in held)
    desk.start(GameScreen(lambda seed: loader_of(name).load(), TitleScreen()))
    EventBus().publish(Start())
    desk.wait(0.6)
    assert "PRACTICE" not in desk.shown
    held.append("rewind")
    desk.wait()
    assert "REWIND" in desk.shown
    held.clear()
    desk.wait()
    assert "PRACTICE" in desk.shown
