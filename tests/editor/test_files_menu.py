"""New, Save as and My mazes, in both editors."""

import os
from pathlib import Path

import pygame
import pytest

from pacman.app.screens.editor import EditorScreen
from pacman.app.screens.save_as import SaveAsScreen
from pacman.bus import GameStarted
from pacman.editor.commands import SaveNamed
from pacman.editor.maze.editor import MazeEditor
from pacman.files.my_mazes import my_mazes
from pacman.games.eatbean.editor.editor import MapEditor
from pacman.ui.input.press import Press

MAZE, OTHER = "6115\n2p72\n4113\n", "61115\n2p772\n41113\n"
BUTTONS = {"a": 0, "b": 1, "select": 6, "start": 7}
HATS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def pad(desk, *names):
    for name in names:
        if name in HATS:
            pygame.event.post(
                pygame.event.Event(pygame.JOYHATMOTION, instance_id=0, value=HATS[name])
            )
            desk.post(pygame.JOYHATMOTION, instance_id=0, value=(0, 0))
        else:
            desk.post(pygame.JOYBUTTONDOWN, instance_id=0, button=BUTTONS[name])
            desk.post(pygame.JOYBUTTONUP, instance_id=0, button=BUTTONS[name])


def save_as(desk, name):
    desk.click("EDIT", "SAVE AS...")
    desk.post(pygame.TEXTINPUT, text=name)
    desk.press("return")


def files_in(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.fixture
def mazes(home):
    return home / "mazes"


@pytest.fixture
def editor(desk, write):
    return desk.start(EditorScreen(MazeEditor(write("home/mazes/first.txt", MAZE), None)))


@pytest.mark.parametrize(
    ("kind", "said"), [("BLANK", "There is no Pac-Man"), ("RANDOM", "Ready to play")]
)
def test_a_new_maze_has_a_file_of_its_own(editor, mazes, kind, said):
    editor.press("ctrl+n")
    editor.click(kind)
    assert {said, "maze-1.txt"} <= set(editor.shown)
    editor.press("ctrl+s")
    assert files_in(mazes)["first.txt"] == MAZE


@pytest.mark.parametrize(
    ("answer", "name", "saved"),
    [("SAVE", "maze-2.txt", 1), ("DISCARD", "maze-1.txt", 0), ("CANCEL", "maze-1.txt *", 0)],
)
def test_new_asks_about_unsaved_work(title, mazes, answer, name, saved):
    title.click("EXTRAS", "MAZE EDITOR")
    title.press("g")
    title.click("EDIT", "NEW...", "BLANK", answer)
    assert (name in title.shown, len(list(mazes.glob("*")))) == (True, saved)


@pytest.mark.parametrize("name", ["my maze", "лабиринт", "迷宫一", "v1.2", "plan.map"])
def test_save_as_writes_the_new_file_and_goes_on_with_it(editor, mazes, name):
    save_as(editor, name)
    file = name if name.endswith(".map") else f"{name}.txt"
    assert files_in(mazes) == {"first.txt": MAZE, file: MAZE}
    editor.press("g", "ctrl+s")
    assert (files_in(mazes)["first.txt"], files_in(mazes)[file] != MAZE) == (MAZE, True)


def test_a_name_can_be_corrected_and_escape_saves_nothing(editor, mazes):
    editor.click("EDIT", "SAVE AS...")
    editor.press("end", "backspace", "home", "delete", "right")
    editor.post(pygame.TEXTINPUT, text="x")
    assert "ixrs" in editor.shown
    editor.press("escape")
    assert ("first.txt" in editor.shown, list(files_in(mazes))) == (True, ["first.txt"])


def test_while_an_input_method_composes_its_keys_are_left_to_it():
    page = SaveAsScreen(MazeEditor(Path("maze.txt"), None), Path())
    page.on_composing("migong")
    assert page.on_key(Press("return")) is None
    page.on_text("迷宫")
    assert page.on_key(Press("return")) == SaveNamed("迷宫")


@pytest.mark.parametrize("size", [(1, 1), (30, 400), (400, 30)])
def test_the_name_can_be_asked_for_in_a_tiny_window(editor, size):
    pygame.display.set_mode(size)
    editor.press("f10", *["left"] * 3, *["down"] * 5, "return")
    assert "SAVE AS" in editor.shown


def test_a_gamepad_alone_chooses_a_name(editor, mazes):
    pad(editor, "start", *["left"] * 3, *["down"] * 5, "a")
    pad(editor, "down", "a", "down", "a", "a", "b", "left", "a", "select")
    assert "3cb.txt" in files_in(mazes)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        (" ", "Type a name"),
        ("../up", "cannot have"),
        ("what?", "cannot have"),
        (".hidden", "dot"),
        ("Con", "Windows"),
        ("x" * 300, "at most 50"),
        ("folder", "is a folder"),
    ],
)
def test_a_bad_name_is_explained(editor, mazes, name, said):
    (mazes / "folder.txt").mkdir()
    save_as(editor, name)
    assert (said in editor.text, len(list(mazes.iterdir()))) == (True, 2)


def test_save_as_replaces_a_file_only_when_told_to(editor, mazes, write):
    write("home/mazes/other.txt", OTHER)
    save_as(editor, "other")
    editor.press("return")
    assert files_in(mazes)["other.txt"] == OTHER
    editor.press("return")
    editor.click("REPLACE")
    assert files_in(mazes) == {"first.txt": MAZE, "other.txt": MAZE}


def test_after_a_failed_save_as_the_editor_keeps_its_file(editor, write):
    write("home/mazes/locked.txt", OTHER).chmod(0o444)
    save_as(editor, "locked")
    editor.click("REPLACE")
    assert "read-only" in editor.text
    editor.press("return", "escape")
    assert "first.txt" in editor.shown


def test_a_maze_from_elsewhere_can_be_saved_beside_its_file(desk, write):
    path = write("work/maze.txt", MAZE)
    desk.start(EditorScreen(MazeEditor(path, None))).click("EDIT", "SAVE AS...")
    desk.press("down", "return")
    desk.post(pygame.TEXTINPUT, text="copy")
    desk.press("return")
    assert path.with_name("copy.txt").read_text() == MAZE


def test_eatbean_has_new_and_save_as_and_lists_only_the_map(desk, mazes):
    desk.start(EditorScreen(MapEditor(mazes / "map-1.txt"))).press("right", "space")
    save_as(desk, "cave")
    assert sorted(files_in(mazes)) == ["cave-food.txt", "cave.txt"]
    save_as(desk, "cave-food")
    assert "keeps its beans" in desk.text
    desk.press("escape", "ctrl+n")
    assert {"map-1.txt", "Walk with the arrows to draw a path"} <= set(desk.shown)
    desk.press("right", "ctrl+s")
    assert sorted(maze.path.name for maze in my_mazes()) == ["cave.txt", "map-1.txt"]


def test_my_mazes_are_listed_newest_first(write):
    for age, name in enumerate(["b.txt", "b-food.txt", "a.txt", "notes.pdf", ".part"]):
        os.utime(write(f"home/mazes/{name}", MAZE), (0, 10**9 - age))
    assert [maze.path.name for maze in my_mazes()] == ["b.txt", "b-food.txt", "a.txt"]


def test_the_editors_list_edits_a_maze(editor, write):
    write("home/mazes/other.txt", OTHER)
    editor.click("EDIT", "MY MAZES...", "other.txt")
    assert {"other.txt", "button play"} <= set(editor.shown)


def test_open_offers_my_mazes_and_then_the_other_files(title, write):
    write("home/mazes/other.txt", OTHER)
    title.click("GAME", "OPEN...", "OTHER FILES...")
    assert "OPEN A CONFIG, MAP OR LOG" in title.shown
    title.press("escape")
    title.click("OPEN...", "other.txt")
    assert list(title.past(GameStarted)[-1].map) == OTHER.split()
