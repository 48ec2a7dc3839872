"""In a 28 by 36 map, tile (x, y) is at pixel (16x, 16y)."""

import signal

import pygame
import pytest

from pacman import InputError, Mods, load_game
from pacman.app.screens.editor import EditorScreen
from pacman.bus import GameStarted
from pacman.editor.maze.editor import MazeEditor
from pacman.ui.draw import palette
from tests.support.files import QUICK_WIN, ROOT
from tests.support.pixels import count

ORIGINAL = (ROOT / "config/map.txt").read_text()


def at(x, y):
    return 16 * x + 8, 16 * y + 8


@pytest.fixture
def path(write):
    return write("maze.txt", ORIGINAL)


@pytest.fixture
def editor(desk, path):
    return desk.start(EditorScreen(MazeEditor(path, None)))


@pytest.fixture
def changed(editor):
    """The pellet at (1, 4) has been erased."""
    editor.drag(at(1, 4), button=pygame.BUTTON_RIGHT)
    return editor


def is_changed(path):
    return path.read_text() == ORIGINAL.replace(
        "2777777227777777777227777772", "2077777227777777777227777772", 1
    )


def test_problems_are_marked_as_they_are_drawn_and_undone(editor):
    editor.drag(at(2, 4))
    assert "Ready to play" in editor.shown
    editor.drag(at(1, 5))
    assert "Pellets that he cannot reach: 1" in editor.shown
    assert count(pygame.display.get_surface(), palette.RED, (16, 64, 16, 16))
    editor.press("f5")
    assert ("NOT READY TO PLAY" in editor.shown, editor.past(GameStarted)) == (True, [])
    editor.press("return", "ctrl+z", "ctrl+z")
    assert {"Ready to play", "maze.txt"} <= set(editor.shown)
    editor.press("ctrl+y")
    assert "maze.txt *" in editor.shown


def test_the_keyboard_paints_too(editor, path):
    editor.post(pygame.MOUSEMOTION, pos=at(2, 4))
    editor.press("left", "4", "space", "ctrl+s")
    assert is_changed(path)


def test_a_first_press_of_space_shows_the_cursor_and_the_next_paints(editor):
    editor.press("3", "space")
    assert "maze.txt *" not in editor.shown
    editor.press("space")
    assert "maze.txt *" in editor.shown


def test_the_maze_is_played_as_it_stands_and_escape_leads_back(changed, path):
    changed.click("button play")
    assert changed.past(GameStarted)[0].map[4].startswith("2077")
    changed.press("escape")
    assert ("maze.txt *" in changed.shown, path.read_text()) == (True, ORIGINAL)


def test_a_key_makes_a_new_maze_which_can_be_undone(editor, path):
    editor.press("g", "ctrl+s")
    assert load_game(map=path).file_report()["power_pellets"] == 4
    editor.press("ctrl+z", "ctrl+s")
    assert path.read_text() == ORIGINAL


LEAVING = {
    "close": lambda desk: desk.post(pygame.QUIT),
    "title": lambda desk: desk.click("GAME", "TITLE SCREEN"),
    "new game": lambda desk: desk.click("GAME", "NEW GAME", "ARCADE"),
    "drop": lambda desk: desk.drop(ROOT / "config/classic.txt"),
    "close in a trial": lambda desk: (desk.press("f5"), desk.post(pygame.QUIT)),
}


@pytest.mark.parametrize("way", LEAVING)
@pytest.mark.parametrize("answer", ["SAVE", "DISCARD", "CANCEL"])
def test_the_editor_asks_before_work_is_lost(changed, path, way, answer):
    LEAVING[way](changed)
    assert "SAVE THE MAZE?" in changed.shown
    changed.click(answer)
    assert is_changed(path) if answer == "SAVE" else path.read_text() == ORIGINAL
    assert changed.running == (answer == "CANCEL" or "close" not in way)
    if changed.running and way != "close in a trial":
        assert ("maze.txt *" in changed.shown) == (answer == "CANCEL")
    assert sorted(file.name for file in path.parent.glob("maze*")) == ["maze.txt"]


def test_ctrl_c_leaves_unsaved_work_for_the_next_start(changed, path):
    signal.raise_signal(signal.SIGINT)
    changed.wait()
    assert path.read_text() == ORIGINAL
    assert changed.warnings == ["the next start will offer the unsaved changes to maze.txt"]
    changed.stop()
    changed.start(EditorScreen(MazeEditor(path, None))).click("RECOVER")
    changed.press("ctrl+s")
    assert is_changed(path)


def test_a_save_that_fails_says_so_and_keeps_the_editor_open(desk, write):
    desk.start(EditorScreen(MazeEditor(write("a file", "") / "maze.txt", None)))
    desk.press("g")
    desk.post(pygame.QUIT)
    desk.click("SAVE")
    assert (desk.running, "cannot be written" in desk.text) == (True, True)


def test_a_read_only_file_is_left_alone_and_the_work_can_go_elsewhere(changed, path, home):
    path.chmod(0o444)
    changed.press("ctrl+s")
    changed.click("SAVE IN MY MAZES")
    assert (path.read_text(), is_changed(home / "mazes/maze-1.txt")) == (ORIGINAL, True)


def test_reopening_the_same_file_and_saving_shows_what_was_saved(changed, path):
    changed.drop(path)
    changed.click("SAVE")
    changed.press("ctrl+s")
    assert is_changed(path)


def test_an_unfinished_maze_that_is_opened_can_be_edited(title, write):
    title.drop(write("half.txt", "6115\n2772\n4113"))
    title.click("EDIT IT")
    assert {"There is no Pac-Man", "half.txt"} <= set(title.shown)


def test_a_random_maze_is_asked_about_once_it_has_been_tried(title):
    title.click("EXTRAS", "MAZE EDITOR")
    assert "maze-1.txt" in title.shown
    title.press("f5", "escape")
    assert "maze-1.txt *" in title.shown


def test_the_menus_editor_saves_to_the_users_folder_and_never_to_a_bundled_maze(title, home):
    title.press("3", "f10")
    title.click("MAZE EDITOR")
    title.press("ctrl+s")
    assert (home / "mazes/maze-1.txt").read_text() == (ROOT / "config/classic.txt").read_text()
    title.press("f5")
    assert title.past(GameStarted)[-1].rules == "arcade"


def test_an_opened_map_is_edited_where_it_is(title, write):
    title.drop(write("mine.txt", QUICK_WIN))
    title.press("f10")
    title.click("MAZE EDITOR")
    assert "mine.txt" in title.shown


def test_a_mods_characters_are_kept_and_count(desk, write):
    mods = Mods()
    mods.pellet("heart", "+", 5)
    path = write("maze.txt", "6115\n2+p2\n4113\n")
    desk.start(EditorScreen(MazeEditor(path, mods)), mods=mods).press("ctrl+s")
    assert ("Ready to play" in desk.shown, path.read_text()) == (True, "6115\n2+p2\n4113\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"numLives": 3}', "this is a config"), ("Dear diary, today...", "a map")],
)
def test_a_file_that_is_no_map_is_refused(write, content, cause):
    with pytest.raises(InputError, match=cause):
        MazeEditor(write("other.txt", content), None)
