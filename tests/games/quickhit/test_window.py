import json

import pygame
import pytest

from pacman.app.screens.game import GameScreen
from pacman.app.screens.replay import ReplayScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import CommandApplied, EventBus, GameOver
from pacman.games.quickhit.events import CHARACTERS, QuickHitFrame
from pacman.games.quickhit.game import QuickHitGame
from pacman.games.quickhit.view import QuickHitView, glyph
from pacman.logbook.reader import read_log
from pacman.runtime.logged_games import recording_of
from pacman.ui.draw import palette
from pacman.ui.renderer import Renderer
from tests.support.files import lines_of
from tests.support.x_display import wait_for


@pytest.fixture
def playing(desk):
    desk.start(TitleScreen(), GameScreen(lambda seed: QuickHitGame.load())).press("return")
    return desk


def now(desk):
    return desk.past(QuickHitFrame)[-1]


def symbols(desk):
    """Return the large characters on show. A menu's arrows are small ones."""
    return "".join(p.name for p in desk.pieces if p.name in CHARACTERS and p.box.width == 48)


def write_in(desk, text):
    desk.post(pygame.TEXTINPUT, text=text)


def test_a_right_answer_shows_level_score_and_time(playing):
    write_in(playing, string := now(playing).string)
    assert symbols(playing) == string * 2
    playing.press("return")
    assert "RIGHT! LEVEL 1, SCORE 1, TIME 0." in playing.text


def test_keys_that_type_do_nothing_else(playing, home):
    playing.press(".", "-", "=", "[-]", "[+]", "space", "p", "m", "w", "up")
    write_in(playing, " ")
    assert [command.name for command in playing.past(CommandApplied)] == ["start"]
    assert not (home / "settings.json").exists()


def test_backspace_erases_and_goes_on_while_it_is_held(playing):
    write_in(playing, "<>*&")
    playing.press("backspace")
    assert now(playing).typed == "<>*"
    for _ in range(2):
        playing.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    assert now(playing).typed == "<"


@pytest.mark.parametrize(("stop", "go_on"), [("pause", "return"), ("f10", "escape")])
def test_paused_or_under_a_menu_the_string_is_hidden_and_keys_are_not_taken(playing, stop, go_on):
    write_in(playing, "<")
    playing.press(stop)
    assert symbols(playing) == ""
    write_in(playing, ">")
    playing.press("backspace", go_on)
    assert symbols(playing) == now(playing).string + "<"


def test_a_wrong_answer_says_so(playing):
    write_in(playing, "x")
    playing.press("return")
    assert "GAME OVER WRONG ANSWER" in playing.text


def test_the_enter_of_a_late_answer_does_not_restart_the_game(playing):
    playing.wait(31)
    playing.press("return")
    assert "GAME OVER OUT OF TIME" in playing.text
    playing.wait(2)
    playing.press("return")
    assert "PRESS ENTER TO START" in playing.shown


def test_the_high_score_is_the_total(desk, write, home):
    level = {"length": 1, "strings": 1, "points": 4, "seconds": 9}
    config = write("c", json.dumps({"levels": [level, level]}))
    desk.start(TitleScreen(), GameScreen(lambda seed: QuickHitGame.load(config))).press("return")
    for _ in range(2):
        write_in(desk, "<")
        desk.press("return")
        desk.wait(2)
    desk.wait_for("YOUR INITIALS")
    desk.press("return")
    (table,) = (home / "scores").glob("quickhit-*.json")
    assert desk.past(GameOver) == [GameOver("won", 4)]
    assert json.loads(table.read_text())["scores"][0]["points"] == 8


def test_a_replay_shows_the_typing_even_when_paused(desk, cli, tmp_path):
    cli("simulate", "quickhit", "--frames", 25, "--log", tmp_path / "log")
    with read_log(tmp_path / "log") as log:
        desk.start(ReplayScreen(recording_of(log))).press("end")
        desk.wait(1)
        assert symbols(desk) == ">>" + ">"


def test_each_character_is_large_and_unlike_the_others():
    masks = [pygame.mask.from_surface(glyph(c, palette.WHITE, 48)) for c in CHARACTERS]
    for index, mask in enumerate(masks):
        first, *others = mask.get_bounding_rects()
        assert min(first.unionall(others).size) >= 24
        for other in masks[:index]:
            assert mask.overlap_area(other, (0, 0)) < 0.6 * max(mask.count(), other.count())


@pytest.mark.parametrize("typed", ["\u0301", "迷", "😀", "\U000e0100"])
def test_any_character_can_be_drawn(typed):
    screen = Renderer(bus := EventBus.private(), QuickHitView)
    bus.publish(QuickHitGame.load().keyframe())
    bus.publish(QuickHitFrame("playing", 0, 1, 0, 0.0, 0, "<>", typed))
    assert screen.png()


@pytest.mark.window
def test_in_a_real_window_every_character_can_be_typed(desktop, write):
    level = {"length": 7, "strings": 1, "points": 0, "seconds": 60}
    desktop.start("play", "quickhit", "--config", write("c", json.dumps({"levels": [level]})))
    wait_for(lambda: desktop.shows("1/1", palette.WHITE, cell=16))
    desktop.xdotool("key", "Return")
    string = wait_for(lambda: lines_of(desktop.log(), "string_shown"))[0]["string"]
    desktop.xdotool("type", CHARACTERS + " -")
    desktop.xdotool("key", *["BackSpace"] * 8)
    desktop.xdotool("type", string + "\r")
    wait_for(lambda: desktop.shows("YOU WIN!", palette.GREEN, cell=24))
    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    commands = lines_of(desktop.log(), "command")
    assert "".join(line.get("text", "") for line in commands) == CHARACTERS + "-" + string
    assert {line["name"] for line in commands} <= {"start", "type", "erase", "answer"}
