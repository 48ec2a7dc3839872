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
    desk.wait_for("HIGH SCORE! YOUR INITIALS")
    assert desk.past(FoodEaten)
    return desk


def test_the_prompt_leaves_the_score_and_the_button_in_sight(crashed):
    boxes = {sprite.name: sprite.box for sprite in crashed.pieces}
    assert boxes["HIGH SCORE! YOUR INITIALS"].top > boxes["GAME OVER"].bottom > boxes["001"].bottom


def test_after_the_table_the_end_screen_waits_and_enter_restarts(crashed):
    crashed.press("return", "return")
    crashed.wait(20)
    assert "RESTART" in crashed.shown
    crashed.press("return")
    assert [game.game for game in crashed.past(GameStarted)] == ["snake", "snake"]


def test_escape_goes_from_the_end_screen_to_the_title(crashed):
    crashed.press("return", "return", "escape")
    assert "MORE GAMES" in crashed.shown
