import json
import os
import signal
from dataclasses import replace

import pygame
import pytest

from pacman.app.menus import DIALOGS
from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import EventBus, FrameAdvanced, GameOver, GameStarted, Stopped
from pacman.commands.desktop import OpenDialog, Restart, ShowTitle
from pacman.rules.sets import RULE_SETS
from tests.support.files import QUICK_WIN, ROOT


def frames_in(desk, seconds):
    before = len(desk.past(FrameAdvanced))
    desk.wait(seconds)
    return len(desk.past(FrameAdvanced)) - before


def window_size():
    return pygame.display.get_surface().get_size()


def test_the_title_opens_in_a_resizable_window_and_writes_nothing(title, home):
    title.wait(0.5)
    assert (title.events, home.exists(), "PACMAN-BUS" in title.shown) == ([], False, True)
    assert window_size() == (448, 576)
    assert pygame.display.get_surface().get_flags() & pygame.RESIZABLE


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        *(("1", "course"), ("2", "extended"), ("3", "arcade"), ("4", "marathon")),
        *(("5", "original"), ("return", "original"), ("s space", "course")),
    ],
)
def test_a_key_starts_each_game(title, keys, rules):
    title.press(*keys.split())
    assert [event.rules for event in title.past(GameStarted)] == [rules]
    assert ("READY!" in title.shown, "power pellet" in title.shown) == (True, rules != "course")


@pytest.mark.parametrize("added", [1, 4])
def test_a_new_rule_set_gets_a_key_a_row_a_menu_item_and_a_table(desk, monkeypatch, added):
    for number in range(added):
        title = f"NEW {number}"
        new = replace(RULE_SETS["extended"], name=f"new{number}", title=title, about="Its line")
        monkeypatch.setitem(RULE_SETS, new.name, new)
    key = str(5 + added)
    desk.start(TitleScreen()).click("MORE GAMES")
    desk.press(*["down"] * (2 + added))  # past extended, arcade and marathon
    assert {key, title, "Its line"} <= set(desk.shown)
    desk.press(key, "f10")
    assert desk.past(GameStarted)[-1].rules == new.name
    for menu in ("NEW GAME", "HIGH SCORES"):
        desk.click(menu)
        assert title in desk.shown
        desk.press("escape")


def test_a_game_waits_under_a_menu_and_goes_on_after_it(title):
    title.press("1", "escape")
    assert (frames_in(title, 1), "PAUSE" in title.shown) == (0, True)
    title.press("escape")
    assert frames_in(title, 1) > 25
    for keys in (["escape", "return"], ["p", "return"]):
        title.press(*keys)
        assert frames_in(title, 1) > 25


def test_a_pause_of_the_players_own_outlasts_a_menu(title):
    title.press("1", "escape", "down", "return")
    assert (frames_in(title, 1), "PAUSED" in title.shown) == (0, True)
    title.press("escape", "escape")
    assert frames_in(title, 1) == 0
    title.click("SCORE")  # the menu bar appears when the pointer is near it
    title.click("RESUME")
    assert frames_in(title, 1) > 25


def test_restart_begins_a_new_game_and_a_new_log(title, home):
    title.press("3", "tab")
    title.click("RESTART")
    assert [event.rules for event in title.past(GameStarted)] == ["arcade", "arcade"]
    assert [event.reason for event in title.past(Stopped)] == ["quit"]
    assert len(list((home / "logs").iterdir())) == 2


def test_the_options_take_effect_and_are_kept(title, home):
    title.click("OPTIONS", "SOUND", "LETTERS ON GHOSTS", "FLASHING")
    x, y = next(sprite.box.midleft for sprite in title.pieces if sprite.name == "< 6 >")
    title.drag((x + 4, y))
    title.press("left")
    kept = json.loads((home / "settings.json").read_text())
    wanted = {"format": 2, "muted": True, "ghostLetters": True, "flashing": False, "volume": 4}
    assert kept.items() >= wanted.items()
    title.stop()
    title.start(TitleScreen()).click("VIEW", "OPTIONS")
    assert "< 4 >" in title.shown


def test_a_scale_too_large_for_the_desktop_gives_the_most_that_fits(title):
    title.click("OPTIONS", "SCALE", "SCALE")
    assert window_size() == (550, 707)  # 92% of the headless driver's 768 rows


def test_full_screen_and_back(title):
    title.press("f11")
    assert window_size() == (1024, 768)
    title.press("f11")
    assert window_size() == (448, 576)


def test_the_overlay_and_the_help_are_in_the_menus(title):
    title.press("return", "f10")
    title.click("VIEW", "OVERLAY")
    assert "overlay" in title.shown
    title.press("right", "end", "return")
    assert "MIT licence" in title.text


def test_the_browser_opens_a_map(title, write, monkeypatch):
    monkeypatch.chdir(write("mine/quick.lay", QUICK_WIN).parents[1])
    title.click("GAME", "OPEN...", f"mine{os.sep}", "quick.lay")
    assert title.past(GameStarted)[0].map == ("%%%%", "%.P%", "%%%%")


def test_a_long_folder_scrolls_and_a_letter_finds_a_name(title, write, monkeypatch):
    for number in range(60):
        write(f"many/a{number:02}.txt", "")
    monkeypatch.chdir(write("many/zoo.txt", QUICK_WIN).parent)
    title.click("GAME", "OPEN...")
    assert ("scroll bar" in title.shown, "zoo.txt" in title.shown) == (True, False)
    title.press("z")
    assert ("a00.txt" in title.shown, "zoo.txt" in title.shown) == (False, True)


def test_a_dropped_config_is_played_and_a_dropped_log_replayed(title, quick_win):
    title.drop(quick_win)
    assert title.past(GameStarted)[0].map == ("%%%%", "%.P%", "%%%%")
    title.drop(ROOT / "tests/recordings/format-1.jsonl.gz")
    assert "timeline" in title.shown


def test_a_game_that_is_dropped_on_a_replays_menu_is_not_paused(title, quick_win):
    title.drop(ROOT / "tests/recordings/format-1.jsonl.gz")
    title.press("f10")
    title.drop(quick_win)
    assert frames_in(title, 1) > 25


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"map": "m",}', "line 1, column 12: not valid JSON"),
        ("%%%%\n%..%\n%%%%", "there is no Pac-Man"),
        (b"\x89PNG\0\0\0\1", "this is not a text file"),
        ('{"event": "game_started", "frame": 0, "format": 7}\n', "upgrade pacman-bus"),
    ],
)
def test_a_bad_file_shows_its_message_and_the_game_goes_on(title, write, content, cause):
    title.press("1")
    title.drop(write("bad", content))
    assert cause in title.text
    title.click("OK")
    assert frames_in(title, 1) > 25
    assert len(title.past(GameStarted)) == 1


def test_a_files_warnings_are_shown_before_its_game_begins(title, write):
    title.drop(write("stray.txt", "%%%%%\n%.P?%\n%%%%%"))
    assert ("'?' is not a map character" in title.text, frames_in(title, 9)) == (True, 0)


def test_a_game_from_the_title_leads_back_to_it(title, write):
    title.drop(write("hopeless.txt", "%%%%%%\n%GP .%\n%%%%%%"))
    title.wait_for("GAME OVER")
    title.wait_for("PLAY AGAIN")
    title.click("TITLE SCREEN")
    assert "PACMAN-BUS" in title.shown


def test_a_key_that_is_pressed_just_as_the_game_ends_chooses_nothing(title, write):
    title.drop(write("hopeless.txt", "%%%%%%\n%GP .%\n%%%%%%"))
    title.wait_for("GAME OVER")
    title.press("return")
    title.wait(1)
    assert "PLAY AGAIN" in title.shown


@pytest.mark.parametrize("scored", [True, False])
def test_play_exits_5_seconds_after_the_end(play, quick_win, scored):
    desk = play(quick_win, scored=scored)
    desk.wait(20)
    assert (desk.running, len(desk.past(GameOver))) == (False, 1)
    assert desk.now == pytest.approx(102 * 0.034 + 5, abs=0.1)


def test_a_still_window_is_not_drawn_again(title):
    for keys in (["f10"], ["escape", "1", "p"]):
        title.press(*keys)
        title.wait(0.2)
        before = title.pictures
        title.wait(10)
        assert title.pictures == before


WAYS_TO_EACH_SCREEN = {
    "title": lambda desk, game: None,
    "menu": lambda desk, game: desk.press("f10"),
    "key prompt": lambda desk, game: desk.click("OPTIONS", "KEYS", "UP"),
    "browser": lambda desk, game: desk.click("GAME", "OPEN..."),
    "game": lambda desk, game: desk.press("return"),
    "pause": lambda desk, game: desk.press("return", "p"),
    "menu in a game": lambda desk, game: desk.press("return", "escape"),
    "end screen": lambda desk, game: (desk.drop(game), desk.wait_for("YOU WIN!")),
    "initials": lambda desk, game: (desk.drop(game), desk.wait(6)),
    "scores": lambda desk, game: (desk.drop(game), desk.wait(6), desk.press("return")),
    "more games": lambda desk, game: desk.click("MORE GAMES"),
    "editor": lambda desk, game: desk.click("EXTRAS", "MAZE EDITOR"),
    "trial": lambda desk, game: (desk.click("EXTRAS", "MAZE EDITOR"), desk.press("ctrl+s", "f5")),
    "replay": lambda desk, game: desk.drop(ROOT / "tests/recordings/format-1.jsonl.gz"),
}


@pytest.mark.parametrize("screen", WAYS_TO_EACH_SCREEN)
@pytest.mark.parametrize("ending", ["close", "Ctrl-C"])
def test_every_screen_ends_cleanly(title, quick_win, screen, ending):
    WAYS_TO_EACH_SCREEN[screen](title, quick_win)
    assert title.running
    if ending == "close":
        title.post(pygame.QUIT)
    else:
        signal.raise_signal(signal.SIGINT)
    title.wait(0.2)
    assert (title.running, title.pending_tasks, title.warnings) == (False, set(), [])
    assert title.interrupted == (ending == "Ctrl-C")
    assert len(title.past(Stopped)) == len(title.past(GameStarted))


def test_a_failure_in_a_command_ends_the_program_and_is_raised(title, monkeypatch):
    title.press("return")
    monkeypatch.setattr(GameScreen, "restarted", lambda self, rules: 1 / 0)
    EventBus().publish(Restart())
    with pytest.raises(ZeroDivisionError):
        title.wait()


@pytest.mark.parametrize("size", [(1, 1), (3, 200), (90, 700), (700, 60)])
def test_every_panel_can_be_drawn_in_a_tiny_window(title, quick_win, size):
    title.click("EXTRAS", "MAZE EDITOR")
    pygame.display.set_mode(size)
    for dialog in DIALOGS:
        EventBus().publish(OpenDialog(dialog))
        title.drag((0, 0))
        title.press("down", "escape")
    title.press("f10", "right", "right", "right", "escape")
    EventBus().publish(ShowTitle())
    title.wait(4)
    title.drop(quick_win)
    title.wait_for("YOUR INITIALS")
    title.drag((0, 0))
    assert title.running


def test_the_game_menu_lists_only_what_applies(title):
    some = {"RESUME", "PAUSE", "RESTART", "TITLE SCREEN", "MAZE EDITOR"}
    title.press("f10")
    assert some & {*title.shown} == {"MAZE EDITOR"}
    title.press("escape", "1", "f10")
    assert some <= {*title.shown}


def test_the_debuggers_keys_are_apart(title):
    title.click("OPTIONS", "KEYS")
    assert ("REWIND" in title.shown, "ONE FRAME" in title.shown) == (True, False)
    title.click("BACK", "DEBUGGER'S KEYS")
    assert ("REWIND" in title.shown, "ONE FRAME" in title.shown) == (False, True)
