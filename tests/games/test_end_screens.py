import pytest

from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import GameStarted
from pacman.games.snake.entities import Food
from pacman.games.snake.events import FoodEaten
from pacman.loading.game_list import loader_of


@pytest.fixture
def crashed(desk):
    """Snake, from the title screen: it has eaten once, and run into the wall."""

    def new_game(seed):
        game = loader_of("snake").load()
        game.state.food = Food(game.picture().head._replace(x=8))
        return game

    desk.start(TitleScreen(), GameScreen(new_game)).press("return")
    desk.wait_for("YOUR INITIALS")
    assert desk.past(FoodEaten)
    return desk


def test_the_end_panel_has_the_score_and_nothing_about_ghosts(crashed):
    assert "1 ---       1" in crashed.shown
    assert not {"GHOSTS EATEN", "CAUGHT BY", "SHOW ME THE ESCAPE"} & {*crashed.shown}


def test_after_the_initials_the_end_screen_waits_and_enter_restarts(crashed):
    crashed.press("return")
    crashed.wait(20)
    assert "PLAY AGAIN" in crashed.shown
    crashed.press("return")
    assert [game.game for game in crashed.past(GameStarted)] == ["snake", "snake"]


def test_escape_goes_from_the_end_screen_to_the_title(crashed):
    crashed.press("return", "escape")
    assert "MORE GAMES" in crashed.shown
