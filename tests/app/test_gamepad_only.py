"""Every screen, with nothing but a gamepad."""

import json

import pytest

from pacman.bus import GameStarted
from pacman.files.locations import mazes_folder
from pacman.ui.window import Window
from tests.app.test_input import VirtualPad
from tests.support.files import config_data

BUTTONS = {
    **{"A": VirtualPad.A, "B": VirtualPad.B, "L": 9, "R": 10},
    **{"select": VirtualPad.SELECT, "start": VirtualPad.START},
    **{way: getattr(VirtualPad, way.upper()) for way in ("up", "down", "left", "right")},
}
TITLE = "A: CHOOSE   START: MENU"
REPLAY = "SELECT PAUSE  < > STEP  L R DEATHS  A TAKE OVER  B BACK"


@pytest.fixture
def pad(title, monkeypatch):
    """Presses some buttons, and then waits for each of the texts."""
    monkeypatch.setattr(Window, "refresh_rate", 20)  # fewer pictures make the tests quick
    device = VirtualPad(title)

    def press(buttons, *texts):
        device.press(*(BUTTONS[name] for name in buttons.split()))
        for text in texts:
            title.wait_for(text)

    return press


def test_the_end_of_a_game_and_the_games_that_are_stored(title, pad, write):
    write("map.txt", "%%%%%%%%%%%%\n%..P     .G%\n%%%%%%%%%%%%\n")
    title.drop(write("config.json", json.dumps({**config_data(), "numLives": 1})))
    pad("", "YOUR INITIALS")
    pad("up A A A", "1 A--     200")
    pad("down A", REPLAY)
    pad("B B", TITLE)
    pad("up up A A A", "WATCH THE GAME")  # Extras, My games, and the only game
    pad("A A", "PRACTICE")  # watch it, and take it over
    pad("left")
    title.wait(3.3)  # he has scored, and is not yet caught
    pad("start up up A", TITLE)
    pad("up up A A A", "CONTINUE")
    pad("A", "The game waits for your first move.")
    pad("select", "PLAY AGAIN")
    pad("down down A", "PAUSED")
    pad("left", "PRACTICE", "PLAY AGAIN")
    pad("A", "READY!", "YOUR INITIALS")
    pad("B down A", REPLAY)


def test_the_new_games_and_how_to_play(title, pad):
    pad("down down A", "READY!")
    pad("start up up A down A down down down A down A down A", "2P")
    assert [game.rules for game in title.past(GameStarted)] == ["marathon", "extended"]
    pad("start up up A down down A down down A", "A: NEXT", "B: TITLE")
    pad("A right", "WATCH THE TARGET AS YOU TURN")
    pad("L L", "A: DONE")
    pad("B", TITLE)
    title.press("down")
    assert "ENTER: START   ESC: MENU" in title.shown


def test_the_options_and_the_high_scores(title, pad):
    pad("up A down left", "< 5 >")
    pad("B up A down A right", "< 7/13 >")  # on from the 1980 game's table


def test_more_games_and_the_modes_of_hit_ufo(title, pad):
    pad("down down down A", "A: CHOOSE   B: BACK")
    pad("right A", "PRESS A TO START")
    pad("start down down down A up up A", "THE STICK AIMS, AND A FIRES. R: NEXT MODE")
    assert "ENTER" not in title.shown
    pad("R R R A R")
    modes = [game.rules for game in title.past(GameStarted) if game.game == "ufo"]
    assert modes == ["normal", "hard", "infinite", "easy"]


def test_the_editor(title, pad):
    pad("up up A up up A", "EDIT")
    pad("select", "READY!")
    pad("start up up up A", "EDIT")
    pad("start right right down down down down down A", "SAVE AS")
    pad("up up A select", "EDIT")
    assert len(list(mazes_folder().iterdir())) == 1
    pad("start right right down down down A", "MY MAZES")
