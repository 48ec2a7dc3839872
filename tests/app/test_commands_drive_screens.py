"""The desktop is on the bus: commands that are plain data reach every screen and dialog."""

import pickle
from dataclasses import replace

import pytest

from pacman import Mods
from pacman.app.score_files import file_for, usual_file
from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import EventBus, FrameAdvanced, GameStarted, Jumped, Notice
from pacman.commands import Command, Move, Start
from pacman.commands.control import Rewind
from pacman.commands.desktop import (
    Confirm,
    ContinueGame,
    EditMaze,
    Exit,
    GoBackTo,
    Leave,
    NewGame,
    OpenDialog,
    OpenFile,
    PlayTodaysMaze,
    ShowHowToPlay,
    ShowTitle,
    WatchGame,
)
from pacman.commands.replay import TakeOver
from pacman.editor.commands import NewMap, SaveAs, SaveNamed, TryMap
from pacman.editor.maze.model import Generate
from pacman.loading.maze import load_game
from pacman.logbook.store import stored_names
from pacman.rules.sets import RULE_SETS
from pacman.ui.renderer import Renderer
from pacman.ui.window import Window

# With no key pressed he eats two pellets and stops at the wall, where the ghost catches him.
CORRIDOR = "%%%%%%%%%%%%%%%%%%\n%..P           .G%\n%%%%%%%%%%%%%%%%%%\n"


@pytest.fixture(autouse=True)
def few_pictures(monkeypatch):
    monkeypatch.setattr(Window, "refresh_rate", 20)


@pytest.fixture
def commands():
    heard = []
    unsubscribe = EventBus().subscribe(Command, heard.append)
    yield heard
    unsubscribe()


def send(desk, *commands):
    """Publish a pickled copy of each, as no closure could be. Return what is then on the screen."""
    for command in commands:
        EventBus().publish(pickle.loads(pickle.dumps(command)))
        desk.wait()
    return desk.text


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (ShowHowToPlay(), "GAMEPAD"),
        (ShowHowToPlay(2), "Pinky aims four tiles ahead"),
        (NewGame("pacman", "arcade"), "READY!"),
        (NewGame("pacman", "arcade", ghost="inky"), "INKY: W A S D"),
        (NewGame("snake"), "START"),
        (PlayTodaysMaze(), "READY!"),
        (EditMaze(), "maze-1.txt"),
    ],
    ids=repr,
)
def test_a_command_opens_each_screen_and_another_goes_back_to_the_title(title, command, words):
    assert words in send(title, command)
    assert "PACMAN-BUS" not in title.shown
    assert "PACMAN-BUS" in send(title, ShowTitle())


@pytest.mark.parametrize(
    ("dialog", "words"),
    [
        ("high_scores", "HIGH SCORES"),
        ("options", "DEBUGGER'S KEYS"),
        ("new_game", "EATBEAN"),
        ("my_games", "will be listed here"),
        ("open", "OPEN A CONFIG, MAP OR LOG"),
        ("two_players", "One of you is Pac-Man"),
    ],
)
def test_a_command_opens_each_dialog(title, dialog, words):
    assert words not in title.text
    assert words in send(title, OpenDialog(dialog))


def test_leave_goes_back_through_the_screens_that_follow_a_game(desk, write):
    corridor = write("corridor.lay", CORRIDOR)
    desk.start(TitleScreen(), GameScreen(lambda seed: load_game(map=corridor), scored=False))
    desk.wait_for("PLAY AGAIN", seconds=60)
    assert "LOOKING FOR AN ESCAPE" in send(desk, WatchGame(escape=True))
    assert "PLAY AGAIN" in send(desk, Leave())
    assert "timeline" in send(desk, WatchGame())
    assert "PLAY AGAIN" in send(desk, Leave())
    assert "PRACTICE" in send(desk, GoBackTo(105), Move("left"))
    assert "PACMAN-BUS" in send(desk, Leave())
    send(desk, Leave())
    assert not desk.running


def test_commands_rewind_continue_replay_and_take_over_a_game(title, home):
    send(title, NewGame("snake"), Start())
    title.wait(0.6)
    left_at = title.past(FrameAdvanced)[-1].frame
    send(title, Leave(), ContinueGame(*stored_names()))
    assert title.past(Jumped)[-1].frame >= left_at
    assert "REWIND" in send(title, Rewind())
    assert "PRACTICE" in send(title, Rewind(False))
    assert title.past(Jumped)[-1].frame < left_at
    assert "timeline" in send(title, Leave(), OpenFile(min(home.glob("logs/*.jsonl"))))
    assert "timeline" not in send(title, TakeOver())
    assert "PACMAN-BUS" in send(title, Leave())


def test_commands_edit_try_and_save_a_maze(title, tmp_path):
    assert "maze-1.txt *" in send(title, EditMaze(), Generate())
    assert "READY!" in send(title, TryMap())
    assert "maze-1.txt *" in send(title, Leave())
    assert "SAVE THE MAZE?" in send(title, NewMap())
    assert "SAVE AS" in send(title, SaveAs(tmp_path))
    send(title, SaveNamed("mine"))
    assert ("mine.txt" in title.shown, (tmp_path / "mine.txt").exists()) == (True, True)
    assert "SAVE THE MAZE?" in send(title, Generate(), Exit())
    send(title, Confirm(Exit()))
    assert (title.running, title.warnings) == (False, [])


def test_the_title_and_the_menus_publish_only_plain_data(commands, title):
    title.click("MORE GAMES", "BACK", "EXTRAS", "HOW TO PLAY")
    title.press("escape")
    title.click("GAME", "MAZE EDITOR")
    title.press("ctrl+n")
    assert commands == [
        *(ShowTitle("games"), Leave(), ShowTitle("extras"), ShowHowToPlay(), Leave()),
        *(EditMaze(), OpenDialog("new_maze")),
    ]


@pytest.mark.parametrize("game", [None, "quickhit", "ufo"])
def test_no_move_is_published_where_nothing_steers(commands, title, game):
    send(title, *([NewGame(game), Start()] if game else []))
    title.hold("left", "w")
    title.wait(0.5)
    assert [command for command in commands if isinstance(command, Move)] == []


def test_the_window_shows_anyones_notice_for_a_moment(title):
    assert "Double!" in send(title, Notice("Double!"))
    title.wait(2)  # 1.5 seconds, and 1/25 for each letter
    assert "Double!" not in title.shown


def test_a_renderer_shows_a_notice_for_as_long_in_the_games_time():
    game, screen = load_game(), Renderer(bus := EventBus.private())
    bus.publish(replace(game.header(), frame_seconds=0.5))
    bus.publish(Notice("Double!"))
    seen = []
    for _ in range(4):
        for event in (*game.step(), game.picture()):
            bus.publish(event)
        seen.append("Double!" in screen.shown())
    assert seen == [True, True, True, False]


def test_the_title_has_room_for_three_more_rule_sets(desk):
    mods = Mods()
    for name, title in (("one", "ONE"), ("two", "TWO"), ("long", "A VERY LONG TITLE")):
        mods.rules(name, title=title)
    desk.start(TitleScreen("games"), mods=mods)
    boxes = {sprite.name.strip(): sprite.box for sprite in desk.pieces}
    assert boxes["A VERY LONG TITLE"].right < boxes["BACK"].left
    desk.press("7")
    assert [game.rules for game in desk.past(GameStarted)] == ["two"]


def test_a_mods_rule_set_is_in_every_list_and_its_game_can_be_continued(desk):
    mods = Mods()
    mods.rules("mine", title="MINE")
    send(desk.start(TitleScreen(), mods=mods), NewGame("pacman", "mine"))
    desk.wait(5)
    send(desk, Leave())
    for dialog in ("high_scores", "two_players", "my_games"):
        assert "MINE" in send(desk, EditMaze(), OpenDialog(dialog))
    for clicks in (("GAME", "NEW GAME"), ("EDIT", "RULES")):
        send(desk, EditMaze())
        desk.click(*clicks)
        assert "MINE" in desk.shown
    send(desk, ContinueGame(*stored_names()))
    assert [game.rules for game in desk.past(GameStarted)] == ["mine"] * 2


@pytest.mark.parametrize("based_on", RULE_SETS)
def test_a_mods_game_counts_for_the_table_that_the_title_shows(based_on):
    mods = Mods()
    mods.rules("mine", based_on=based_on, config={"numLives": 7})
    game = load_game(rules="mine", mods=mods)
    assert file_for(game, print).path == usual_file("pacman", "mine", print, mods).path


@pytest.mark.parametrize("command", [EditMaze(), OpenDialog("options")], ids=repr)
def test_a_notice_ends_with_its_screen_or_when_a_panel_opens(title, command):
    send(title, Notice("Double!"))
    assert "Double!" not in send(title, command)
