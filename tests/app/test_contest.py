"""Two players: a score for each, a winner, and swapped sides."""

import json
from functools import partial

import pygame
import pytest

from pacman import load_game
from pacman.app.screens.title import TitleScreen
from pacman.app.screens.two_players import TwoPlayersScreen
from pacman.bus import CommandApplied, GameStarted, LifeLost
from pacman.commands.desktop import ContinueGame, Leave, OpenDialog
from pacman.logbook.store import stored_names
from pacman.ui.window import Window
from tests.app.test_input import VirtualPad
from tests.app.test_playing_again import (
    CORRIDOR,
    assert_verifies,
    finish,
    games,
    listed_games,
    logs_in,
    rewind,
    send,
    value_of,
)
from tests.support.files import config_data, lines_of, read_log

# Pellets are worth 100. With no key he eats the two on his left, and the third is left.
# Here the first ghost is walled in.
TWO_GHOSTS = "%%%%%%%%%%%%%%%%%%\n%G%..P         .G%\n%%%%%%%%%%%%%%%%%%\n"


@pytest.fixture
def contest(desk, write, monkeypatch):
    def start(lives, maze=CORRIDOR):
        monkeypatch.setattr(Window, "refresh_rate", 20)
        write("map.txt", maze)
        config = write("config.json", json.dumps({**config_data(), "numLives": lives}))
        new_game = partial(load_game, config, None, None)
        return desk.start(TitleScreen(), TwoPlayersScreen(new_game, ghost="ghost-1"))

    return start


def until_caught(desk):
    caught = len(desk.past(LifeLost))
    while len(desk.past(LifeLost)) == caught:
        desk.wait()
    desk.wait()
    return desk


def ghosts_score(desk):
    return desk.shown[desk.shown.index("2P GHOST") + 1]


@pytest.mark.parametrize(
    ("lives", "ghosts", "heading"),
    [(1, "100", "PLAYER 1 WINS!"), (2, "200", "A DRAW"), (3, "300", "PLAYER 2 WINS!")],
)
def test_each_catch_wins_the_points_left_and_the_higher_score_wins(contest, lives, ghosts, heading):
    finish(desk := contest(lives))
    assert (value_of(desk, "1P PAC-MAN"), value_of(desk, "2P GHOST 1")) == ("200", ghosts)
    assert heading in desk.shown


def test_another_ghosts_catch_wins_half(contest):
    desk = until_caught(contest(2, TWO_GHOSTS))
    assert (desk.past(LifeLost)[0].ghost, ghosts_score(desk)) == ("ghost-2", "50")


def test_a_rewind_takes_a_catchs_points_back_and_a_continued_game_has_them(contest):
    desk = until_caught(contest(2))
    send(desk, Leave())
    send(desk, ContinueGame(*stored_names()))
    assert "GHOST 1: W A S D" in desk.text
    desk.press("up")
    assert ghosts_score(desk) == "100"
    rewind(desk, 1)
    assert ghosts_score(desk) == "0"
    finish(desk)
    assert "A DRAW" in desk.shown
    desk.press("x")
    assert (desk.past(GameStarted)[-1].frame, "1P GHOST" in desk.shown) == (0, True)


@pytest.mark.parametrize("by_pad", [False, True])
def test_one_key_swaps_the_sides_with_their_keys_and_scores(contest, by_pad):
    finish(desk := contest(1))
    VirtualPad(desk).press(pygame.CONTROLLER_BUTTON_Y) if by_pad else desk.press("x")
    assert "Pac-Man: W A S D" in desk.text
    desk.press("a", "left")
    commands = [(each.name, each.arguments["direction"]) for each in desk.past(CommandApplied)]
    assert commands[-2:] == [("move", "left"), ("steer_ghost", "left")]
    finish(desk)
    assert (value_of(desk, "2P PAC-MAN"), value_of(desk, "1P GHOST 1")) == ("200", "100")
    assert "PLAYER 2 WINS!" in desk.shown


def test_a_marked_game_is_named_in_my_games_verified_extracted_and_explained(
    contest, home, cli, tmp_path
):
    finish(desk := contest(1))
    send(desk, OpenDialog("my_games"))
    assert listed_games(desk) == [("COURSE, two players", "200")]
    desk.stop()
    (log,), extract = logs_in(home), tmp_path / "extract"
    assert cli("replay", log, "--extract", extract).status == 0
    assert [line["kind"] for line in lines_of(read_log(extract), "game_marked")] == ["two_players"]
    assert_verifies(log, extract, *games())
    for path in (log, extract, *games()):
        status, out, err = cli("explain", path, "--death", 1)
        assert (status, "ghost-1" in out, err) == (0, True, "")


def test_a_continued_game_keeps_its_swapped_sides(contest):
    finish(desk := contest(2))
    desk.press("x")
    send(until_caught(desk), Leave())
    send(desk, ContinueGame(*stored_names(unfinished=True)))
    assert ("Pac-Man: W A S D" in desk.text, "1P" in desk.shown) == (True, True)
