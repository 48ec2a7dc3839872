"""Unsaved work outlives an editor that is killed."""

import json
import shutil
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
import pytest

from pacman.app.screens.editor import EditorScreen
from pacman.app.screens.title import TitleScreen
from pacman.core import Tile
from pacman.editor.maze.editor import MazeEditor
from pacman.games.eatbean.editor.editor import MapEditor
from pacman.ui.draw import palette
from tests.support.files import ROOT
from tests.support.pixels import count
from tests.support.x_display import wait_for

ORIGINAL = (ROOT / "config/map.txt").read_text()
CHANGED = ORIGINAL.replace("2777777227777777777227777772", "2077777227777777777227777772", 1)
OFFER = "RECOVER THE MAZE?"


@pytest.fixture(autouse=True)
def no_thread(monkeypatch):
    """Virtual time would not wait for the thread that writes."""

    def submit(_pool, job, *arguments):
        future = Future()
        try:
            future.set_result(job(*arguments))
        except ValueError as problem:
            future.set_exception(problem)
        return future

    monkeypatch.setattr(ThreadPoolExecutor, "submit", submit)


@pytest.fixture
def path(write):
    return write("maze.txt", ORIGINAL)


@pytest.fixture
def copies(home):
    return lambda: list(home.glob("unsaved/*/work.json"))


def changed_editor(path):
    editor = MazeEditor(path, None)
    editor.model.paint(Tile(1, 4), "0", continues=False)
    editor.back_up()
    return editor


@pytest.fixture
def killed(path):
    changed_editor(path).backup.release()


@pytest.mark.parametrize("ending", ["save", "undo", "discard", "save and quit"])
def test_a_copy_is_kept_for_as_long_as_work_is_unsaved(desk, path, home, copies, ending):
    desk.start(EditorScreen(MazeEditor(path, None)))
    desk.drag((24, 72), button=pygame.BUTTON_RIGHT)
    desk.wait(0.5)
    assert json.loads(copies()[0].read_text())["format"] == 1
    if ending in ("save", "undo"):
        desk.press("ctrl+s" if ending == "save" else "ctrl+z")
        desk.wait(0.5)
    else:
        desk.post(pygame.QUIT)
        desk.click("DISCARD" if ending == "discard" else "SAVE")
    assert list((home / "unsaved").iterdir()) == []


@pytest.mark.parametrize("by_edit", [False, True])
def test_recovered_work_is_unsaved_until_it_is_saved(killed, desk, path, copies, by_edit):
    desk.start(EditorScreen(MazeEditor(path, None)) if by_edit else TitleScreen())
    desk.click("RECOVER")
    assert ("maze.txt *" in desk.shown, path.read_text(), len(copies())) == (True, ORIGINAL, 1)
    desk.press("ctrl+s")
    desk.wait(0.5)
    assert (path.read_text(), copies()) == (CHANGED, [])


@pytest.mark.parametrize(("answer", "left"), [("DISCARD", 0), ("DECIDE LATER", 2)])
def test_each_copy_is_asked_about(killed, desk, path, copies, answer, left):
    changed_editor(path).backup.release()
    desk.start(TitleScreen()).click(answer, answer)
    assert (OFFER in desk.shown, len(copies())) == (False, left)


def test_a_running_editors_work_is_not_offered(desk, path):
    editor = changed_editor(path)
    assert OFFER not in desk.start(TitleScreen()).shown
    editor.backup.remove()


def test_work_that_another_window_has_taken_is_not_recovered_twice(killed, desk, home):
    desk.start(TitleScreen())
    shutil.rmtree(home / "unsaved")
    desk.click("RECOVER")
    assert "CANNOT RECOVER IT" in desk.shown


@pytest.mark.parametrize("newer", [ORIGINAL.replace("7", "z", 1), '{"map": "map.txt"}'])
def test_a_file_that_has_changed_since_is_not_overwritten(killed, desk, path, home, newer):
    path.write_text(newer)
    desk.start(TitleScreen()).click("RECOVER", "OK")
    desk.press("ctrl+s")
    assert (path.read_text(), (home / "mazes/maze-1.txt").read_text()) == (newer, CHANGED)


def test_eatbeans_work_is_recovered(desk, tmp_path):
    editor = MapEditor(tmp_path / "map.txt")
    editor.model.change_to(editor.model.draft.with_point(Tile(1, 2)).with_bean(Tile(6, 2)))
    editor.back_up()
    editor.backup.release()
    desk.start(TitleScreen()).click("RECOVER")
    desk.press("ctrl+s")
    saved = [(tmp_path / name).read_text() for name in ("map.txt", "food.txt")]
    assert saved == ["1:2-6:2-", "6:2-"]


@pytest.mark.parametrize(
    "damage",
    [
        "",
        "[]",
        '{"format": 1}',
        {"game": "snake"},
        {"game": "eatbean"},
        {"path": 3},
        {"draft": None},
        {"draft": [["11", "1"], [3, 2]]},
        {"draft": [["111"], [-1, 2]]},
    ],
)
def test_a_damaged_copy_gets_one_message(killed, desk, home, copies, damage):
    (copy,) = copies()
    is_text = isinstance(damage, str)
    copy.write_text(damage if is_text else json.dumps(json.loads(copy.read_text()) | damage))
    assert "CANNOT RECOVER IT" in desk.start(TitleScreen()).shown
    desk.click("OK")
    assert (copies(), copy.with_name("damaged.json").exists()) == ([], True)


def test_a_later_versions_copy_is_left_alone(killed, desk, copies):
    copies()[0].write_text('{"format": 2}')
    desk.start(TitleScreen())
    assert (OFFER in desk.shown, len(desk.warnings), len(copies())) == (False, 1, 1)


def test_editing_goes_on_with_one_warning_if_no_copy_can_be_kept(desk, path, home):
    home.mkdir()
    (home / "unsaved").touch()
    desk.start(EditorScreen(MazeEditor(path, None)))
    desk.drag((24, 72), button=pygame.BUTTON_RIGHT)
    desk.wait(3)
    assert (desk.running, len(desk.warnings)) == (True, 1)


@pytest.mark.window
def test_in_a_real_window_work_outlives_a_kill(desktop, tmp_path, copies):
    desktop.start("edit", "--game", "eatbean", tmp_path / "map.txt")
    wait_for(lambda: desktop.screenshot().get_at((285, 562)).r > 240)  # the hero
    desktop.xdotool("key", "space")
    wait_for(copies)
    desktop.program.kill()
    desktop.program.communicate()
    desktop.start()
    wait_for(lambda: count(desktop.screenshot(), palette.YELLOW))  # the offer's heading
    desktop.xdotool("key", "Return")  # only once: a second would start the title's game
    wait_for(lambda: desktop.xdotool("key", "ctrl+s") or (tmp_path / "food.txt").exists())
    assert (tmp_path / "food.txt").read_text() == "285:570-"
