"""A new game leads its ghosts out, even if it is made from a game that did not."""

from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import GameStarted
from pacman.commands.desktop import ContinueGame, Leave, Restart
from tests.app.test_playing_again import logs_in, send
from tests.rules.test_leading_out import as_released, wide_game


def test_an_older_game_goes_on_as_it_was_and_restarts_with_leading_out(desk, home):
    desk.start(TitleScreen(), GameScreen(lambda seed: as_released(wide_game()))).wait(1)
    desk.press("up")
    send(desk, Leave())
    send(desk, ContinueGame(logs_in(home)[0].stem))
    assert desk.past(GameStarted)[-1].leads_out is None
    send(desk, Restart())
    assert desk.past(GameStarted)[-1].leads_out
