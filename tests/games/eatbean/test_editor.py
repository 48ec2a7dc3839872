import json
import signal

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import Direction, InputError
from pacman.app.screens.editor import EditorScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import GameStarted
from pacman.core import Tile
from pacman.editor.commands import Redo, Undo
from pacman.files.locations import bundled
from pacman.games.eatbean.editor.editor import MapEditor, MapFiles
from pacman.games.eatbean.editor.model import (
    ChooseTool,
    Draft,
    Jump,
    MapModel,
    StartHere,
    ToggleBean,
    Walk,
)
from pacman.ui.draw import palette
from tests.support.points import path, write_map
from tests.support.x_display import wait_for

UP, LEFT, DOWN, RIGHT = Direction

LINE = tuple(path((100, 100), (150, 100)))
SMALL = Draft(LINE[:3], LINE[2:3])
WALKED = "285:570-290:570-295:570-"


def after(*commands, points=LINE, beans=()):
    editor = MapModel(Draft(points, beans))
    for command in commands:
        command.execute(editor)
    return editor.draft


@pytest.fixture
def walked(desk, tmp_path):
    """A new map: two steps, and a bean."""
    desk.start(EditorScreen(MapEditor(tmp_path / "map.txt"))).press("right", "right", "space")
    return desk


def test_the_heros_walk_becomes_the_map_with_each_point_once():
    draft = after(Walk(UP, 2), Walk(DOWN, 2), Walk(LEFT), points=())
    assert draft.points == ((285, 570), (285, 565), (285, 560), (280, 570))


def test_the_hero_stops_at_the_edge_of_the_window():
    assert after(Walk(UP, 99)).points[-1] == (100, 0)


def test_space_drops_a_bean_or_takes_it_back():
    assert after(Walk(RIGHT), ToggleBean()).beans == ((105, 100),)
    assert after(ToggleBean(), beans=(Tile(101, 99),)).beans == ()


def test_sowing_drops_a_bean_every_25_pixels():
    assert after(ChooseTool("sow"), Walk(RIGHT, 10)).beans == ((100, 100), (125, 100), (150, 100))


def test_flying_draws_nothing_and_erasing_takes_points_with_their_beans():
    walk = ChooseTool("fly"), Walk(UP), Walk(RIGHT, 10), Walk(DOWN)
    assert after(*walk, ChooseTool("erase"), Walk(LEFT, 7), beans=LINE[2:5]) == SMALL


def test_a_jump_lands_on_a_path_nearby_or_else_on_the_lattice():
    assert after(Jump(Tile(131, 110)), StartHere()).points[0] == (130, 100)
    assert after(Jump(Tile(131, 203)), StartHere()).points[0] == (130, 205)


def test_undo_takes_back_a_straight_walk_and_moves_the_hero_back():
    draft = after(Walk(UP), Walk(LEFT), Walk(LEFT), Undo(), ToggleBean())
    assert draft == Draft((*LINE, (100, 95)), ((100, 95),))


@given(
    st.lists(
        st.builds(Walk, st.sampled_from(Direction), st.integers(1, 5))
        | st.builds(ChooseTool, st.sampled_from(["draw", "sow", "fly", "erase"]))
        | st.sampled_from([ToggleBean(), StartHere(), Undo()])
    )
)
def test_everything_can_be_undone_and_redone(commands):
    commands, count = [*commands, ToggleBean()], len(commands) + 1
    assert after(*commands, *[Undo()] * count) == Draft(LINE)
    assert after(*commands, *[Undo()] * count, *[Redo()] * count) == after(*commands)


@pytest.mark.parametrize("name", ["map.txt", "food.txt"])
def test_a_file_that_is_no_point_list_is_refused_untouched(name, write, tmp_path, cli):
    file = write(name, "Dear diary")
    status, _, err = cli("edit", "--game", "eatbean", tmp_path / "map.txt")
    assert (status, f"{name}: line 1, column 1" in err) == (2, True)
    assert file.read_text() == "Dear diary"


def test_a_game_with_no_maps_has_no_editor(cli, tmp_path):
    assert "snake has no maps" in cli("edit", "--game", "snake", tmp_path / "map.txt").err


def test_a_file_that_had_faults_or_has_changed_meanwhile_is_kept(write, tmp_path):
    files = MapFiles(write("map.txt", "My map\n100:100-"))
    files.read()
    write("food.txt", "Dear diary")
    assert [copy.read_text() for copy in files.write(SMALL)] == ["My map\n100:100-", "Dear diary"]
    assert (files.write(SMALL), MapFiles(tmp_path / "map.txt").read()) == ([], SMALL)


@pytest.mark.parametrize("obstacle", ["read-only", "folder"])
def test_if_the_food_cannot_be_saved_the_map_is_not_either(obstacle, write, tmp_path):
    files = MapFiles(write_map(write, LINE, LINE))
    files.read()
    before, food = files.path.read_bytes(), tmp_path / "food.txt"
    if obstacle == "folder":
        food.unlink()
        food.mkdir()
    else:
        food.chmod(0o444)
    with pytest.raises(InputError, match=r"food\.txt"):
        files.write(SMALL)
    assert (files.path.read_bytes(), len(list(tmp_path.iterdir()))) == (before, 2)


def test_saving_writes_both_files_in_the_usual_format(walked, tmp_path):
    assert "map.txt *" in walked.shown
    walked.press("ctrl+s")
    assert [(tmp_path / n).read_text() for n in ("map.txt", "food.txt")] == [WALKED, "295:570-"]
    assert "map.txt" in walked.shown


def test_the_map_is_tried_unsaved_and_escape_comes_back(walked, tmp_path):
    walked.press("f5")
    assert walked.past(GameStarted)[-1].map == (WALKED, "295:570-")
    walked.press("escape")
    assert ("map.txt *" in walked.shown, (tmp_path / "map.txt").exists()) == (True, False)


def test_a_map_that_cannot_be_played_says_why(walked):
    walked.press("3", "ctrl+up", "space", "f5")
    assert {"NOT READY TO PLAY", "Beans that he cannot reach: 1"} <= set(walked.shown)


@pytest.mark.parametrize("keys", [(), ("f5",)])
@pytest.mark.parametrize("answer", ["SAVE", "DISCARD"])
def test_quitting_asks_about_unsaved_work_even_from_a_trial(walked, tmp_path, keys, answer):
    walked.press(*keys)
    walked.post(pygame.QUIT)
    walked.click(answer)
    assert (walked.running, walked.warnings) == (False, [])
    assert len(list(tmp_path.glob("*.txt"))) == 2 * (answer == "SAVE")


def test_a_map_that_cannot_be_saved_can_go_to_the_users_folder(desk, write, home):
    desk.start(EditorScreen(MapEditor(write("a file", "") / "map.txt"))).press(
        "right", "space", "ctrl+s"
    )
    desk.click("SAVE IN MY MAZES")
    assert sorted(file.name for file in (home / "mazes").iterdir()) == ["food-1.txt", "map-1.txt"]


def test_a_configs_map_is_walked_over_its_picture(desk, write, tmp_path):
    pygame.image.save(pygame.Surface((570, 720)), tmp_path / "back.png")
    config = write("c.json", '{"map": "a.txt", "food": "b.txt", "background": "back.png"}')
    desk.start(EditorScreen(MapEditor(config))).press("right", "right", "space", "ctrl+s", "f5")
    assert "picture" in desk.shown
    assert [(tmp_path / n).read_text() for n in ("a.txt", "b.txt")] == [WALKED, "295:570-"]


def test_the_menu_edits_a_copy_of_the_map_in_play(desk):
    desk.start(TitleScreen()).drop(bundled("eatbean.json"))
    desk.press("f10")
    desk.click("MAZE EDITOR")
    assert {"map-1.txt", "Ready to play"} <= set(desk.shown)


def test_a_dropped_map_is_played_or_if_it_has_no_beans_offered_for_editing(desk, write):
    desk.start(TitleScreen()).drop(write_map(write, *SMALL))
    assert desk.past(GameStarted)[-1].game == "eatbean"
    desk.drop(write("bare.txt", WALKED))
    desk.click("EDIT IT")
    assert "There is no bean: Space drops one" in desk.shown


@pytest.mark.window
def test_in_a_real_window_ctrl_c_keeps_unsaved_work(desktop, tmp_path, home):
    desktop.start("edit", "--game", "eatbean", tmp_path / "map.txt")
    wait_for(lambda: desktop.screenshot().get_at((285, 562)).r > 240)  # the hero
    desktop.xdotool("key", "Right", "Right", "space", "F5")
    wait_for(lambda: desktop.shows("READY!", palette.YELLOW, cell=24))
    desktop.program.send_signal(signal.SIGINT)
    assert b"will offer the unsaved changes" in desktop.program.communicate(timeout=30)[1]
    [copy] = home.glob("unsaved/*/work.json")
    kept = MapEditor.draft_from_json(json.loads(copy.read_text())["draft"])
    assert kept == (((285, 570), (290, 570), (295, 570)), ((295, 570),))
