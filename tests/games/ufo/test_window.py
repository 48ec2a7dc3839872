import json
import sys
from functools import partial

import pygame
import pytest

from pacman.app.screens.game import GameScreen
from pacman.bus import CommandApplied, EventBus, GameOver, GameStarted
from pacman.commands import Pause
from pacman.games.ufo.events import DiscHit, FlightChanged, ShotMissed
from pacman.games.ufo.game import UfoGame
from pacman.games.ufo.view import UfoView
from pacman.logbook.reader import read_log
from pacman.runtime.logged_games import recording_of
from pacman.runtime.playback import Playback
from pacman.ui.draw import palette
from pacman.ui.renderer import Renderer
from tests.support.files import ROOT, lines_of
from tests.support.ufo import idle, of_kind, sky_with
from tests.support.x_display import wait_for


@pytest.fixture
def ufo(desk):
    return desk.start(GameScreen(partial(UfoGame.load, None, None, None)))


def click(pos):
    return pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=pygame.BUTTON_LEFT)


def discs(sprites):
    return [sprite for sprite in sprites if sprite.name.endswith(" disc")]


def wait_for_a_disc(desk):
    while not discs(desk.pieces):
        desk.wait()
    return discs(desk.pieces)[0].box.center


@pytest.mark.parametrize("size", [UfoView.size, (1500, 500)])
@pytest.mark.parametrize("progress", [0, 0.5, 1])
def test_a_click_hits_the_disc_where_it_was_drawn_though_it_has_flown_on(bus, size, progress):
    screen, game = Renderer(bus, UfoView), sky_with(("red", -6, 3, 100, 0))
    idle(game, 3)
    bus.publish(game.picture())
    (disc,) = discs(screen.sprites(size, progress))
    idle(game, 2)
    bus.publish(game.picture())
    (hit,) = of_kind(game.step([screen.view.on_mouse(click(disc.box.center), size)]), DiscHit)
    assert hit.at[0] == -2 + 2 * progress


def test_a_disc_is_not_drawn_outside_the_sky(bus):
    screen = Renderer(bus, UfoView)
    bus.publish(sky_with(("red", 7.5, 0, 0, 0), ("red", 9, 0, 0, 0)).picture())
    assert [disc.box.width for disc in discs(screen.sprites((1500, 700)))] == [18]


def test_a_click_starts_the_game_and_another_hits(ufo):
    ufo.click("sky")
    ufo.drag(wait_for_a_disc(ufo), button=pygame.BUTTON_RIGHT)
    ufo.post(pygame.MOUSEBUTTONDOWN, pos=wait_for_a_disc(ufo), button=pygame.BUTTON_LEFT)
    assert (len(ufo.past(DiscHit)), ufo.past(ShotMissed)) == (1, [])
    assert {"1/58", "burst"} <= set(ufo.shown)


def test_a_shot_while_paused_does_not_count_then_or_later(ufo):
    ufo.press("return")
    place = wait_for_a_disc(ufo)
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_PAUSE))
    pygame.event.post(click(place))  # in the same poll as the key
    ufo.wait()
    ufo.drag(wait_for_a_disc(ufo))
    ufo.press("x", ".", "return")
    assert "PAUSED" not in ufo.shown
    assert "shoot" not in [command.name for command in ufo.past(CommandApplied)]


def test_the_arrows_aim_and_a_key_fires(ufo):
    ufo.press("return", "left", "left", "up", "x", "down", "return")
    assert ufo.past(ShotMissed) == [ShotMissed((-1.5, 5.75)), ShotMissed((-1.5, 5))]
    assert "sight" in ufo.shown


def test_each_mode_has_a_button_and_a_key_and_restart_keeps_the_mode(ufo):
    ufo.click("EASY", "NORMAL", "HARD", "INFINITE", "RESTART")
    ufo.press("1", "2", "3", "4", "r")
    modes = ["easy", "normal", "hard", "infinite", "infinite"]
    assert [game.rules for game in ufo.past(GameStarted)] == ["normal", *modes, *modes]


def test_the_flight_has_a_button_and_a_key_that_answer_even_while_paused(ufo):
    ufo.click("START", "BOUNCE OFF", "PAUSE")
    ufo.press("f")
    assert "BOUNCE OFF" in ufo.shown
    ufo.click("RESUME")
    assert ufo.past(FlightChanged) == [FlightChanged("physical"), FlightChanged("kinematic")]


def test_without_pymunk_the_button_says_so_and_the_game_goes_on(ufo, monkeypatch):
    monkeypatch.setitem(sys.modules, "pymunk", None)
    ufo.click("START", "BOUNCE OFF")
    assert "BOUNCING DISCS NEED PYMUNK INSTALLED" in ufo.shown
    assert (ufo.running, ufo.past(FlightChanged)) == (True, [])


def test_finishing_an_infinite_game_puts_its_score_in_that_modes_table(ufo, home):
    assert "FINISH" not in ufo.shown
    ufo.press("4", "return")
    ufo.post(pygame.MOUSEBUTTONDOWN, pos=wait_for_a_disc(ufo), button=pygame.BUTTON_LEFT)
    ufo.press("end")
    assert "1 HIT, 58 NEEDED" in ufo.shown
    ufo.wait_for("YOUR INITIALS")
    ufo.stop()
    (table,) = (home / "scores").glob("ufo-infinite*.json")
    assert json.loads(table.read_text())["scores"][0]["points"] == ufo.past(GameOver)[0].score


async def test_a_jump_into_physical_flight_shows_the_very_pixels_of_playing_there():
    async def after(*stops):
        bus = EventBus.private()
        with read_log(ROOT / "tests/recordings/format-1-ufo.jsonl.gz") as log:
            playback, screen = Playback(recording_of(log), bus), Renderer(bus, UfoView)
        bus.publish(Pause())
        for frame in stops:
            playback.seek(frame)
            await playback.tick()
        assert "BOUNCE ON" in screen.shown()
        return screen.png(), playback._game.digest()

    assert await after(990, 1, 820) == await after(*range(1, 821))


@pytest.mark.window
def test_in_a_real_window_buttons_and_keys_work_and_a_click_hits(desktop, write, cli):
    config = write("slow.json", '{"game": "ufo", "rounds": [1], "speed": 0.5}')
    desktop.start("play", "ufo", "--seed", "1", "--config", config)
    wait_for(lambda: desktop.shows("HIT 1 DISCS TO WIN", palette.WHITE, cell=16))
    desktop.click(90, 90)
    desktop.xdotool("key", "minus", "minus", "Return")

    def hit():
        for _, x, y in desktop.latest_frame()["discs"]:
            desktop.click(round(270 + 36 * x), round(511 - 36 * y))
        return lines_of(desktop.log(), "game_over")

    assert wait_for(hit)[0]["outcome"] == "won"
    wait_for(lambda: desktop.shows("YOU WIN!", palette.GREEN, cell=24))
    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    assert lines_of(desktop.log(), "flight_changed")[0]["flight"] == "physical"
    assert cli("replay", desktop.folder / "log", "--verify").status == 0
