"""Fill, the trial's rules, cropping, and the picture."""

import random
from dataclasses import replace

import pygame
import pytest

from pacman.app.screens.editor import EditorScreen
from pacman.bus import GameStarted
from pacman.core import Area, Maze, Tile
from pacman.editor.maze.draft import Draft
from pacman.editor.maze.editor import MazeEditor, trial_rules
from pacman.editor.maze.model import MazeModel
from pacman.editor.maze.picture import Picture
from pacman.editor.maze.problems import check, find_problems
from pacman.rules.sets import RULE_SETS
from pacman.ui.draw import palette
from pacman.ui.draw.layout import lay_out


def editor_of(desk, write, text, rules=None):
    editor = MazeEditor(write("maze.txt", text), None, rules)
    desk.start(EditorScreen(editor))
    return editor


def random_draft(rng, width, height):
    rows = ("".join(rng.choices("017-g", [6, 8, 1, 1, 0.5], k=width)) for _ in range(height))
    return Draft(tuple(rows)).painted({Tile(2, 5): "p"})


def finished(picture, draft):
    picture.update(draft)
    while not picture.is_finished:
        picture.update(draft)
    return pygame.image.tobytes(picture.surface, "RGB")


@pytest.mark.parametrize(
    ("mirror", "rows"),
    [(False, ("7711000", "7g10010", "1001000")), (True, ("7711777", "7g17717", "1001777"))],
)
def test_fill_stops_at_other_tiles_and_is_one_undo(mirror, rows):
    before = Draft(("0011000", "0g10010", "1001000"), margins=(0, 0))
    model = MazeModel(before)
    model.fills, model.mirror = True, mirror
    model.paint(Tile(0, 0), "7", continues=False)
    model.paint(Tile(1, 2), "7", continues=True)
    assert model.draft.rows == rows
    model.undo()
    assert model.draft == before


def test_the_fill_button_makes_a_click_fill(desk, write):
    editor = editor_of(desk, write, "11111\n1p001\n11111")
    desk.click("button fill", "button 7")
    desk.drag(lay_out(pygame.display.get_surface().get_size(), Area(0, 0, 5, 3)).centre_of(2, 1))
    assert editor.model.draft.rows[1] == "1p771"


@pytest.mark.parametrize("rules", [name for name in trial_rules(None) if name])
def test_a_trial_plays_the_drawn_maze_by_the_chosen_rules(desk, write, rules):
    editor_of(desk, write, "61115\n2p7g2\n41113")
    desk.click("EDIT", "RULES", RULE_SETS[rules].title, "PLAY IT")
    [started] = desk.past(GameStarted)
    assert (started.rules, started.map[1]) == (rules, "2p7g2")


def test_rules_that_make_their_own_mazes_are_not_used_for_a_trial(monkeypatch, write):
    own = replace(RULE_SETS["arcade"], name="own", map_of=lambda level_no, rng: ())
    monkeypatch.setitem(RULE_SETS, "own", own)
    editor = MazeEditor(write("maze.txt", "1p71"), None, "own")
    assert ("own" in trial_rules(None), editor.model.rules) == (False, None)


def test_shrinking_asks_only_before_it_cuts_tiles_off(desk, write):
    editor = editor_of(desk, write, "111110\n177p10\n111110")
    desk.click("EDIT")
    desk.press("end", "up", "left")
    assert (editor.model.draft.area.width, "CROP" in desk.shown) == (5, False)
    desk.press("left")
    assert "cut off: 3." in desk.text
    desk.press("escape")
    assert editor.model.draft.area.width == 5
    desk.click("EDIT")
    desk.press("end", "up", "left", "left", "left")
    assert "cut off: 6. Pac-Man is one" in desk.text
    desk.click("CROP")
    assert editor.model.draft.rows == ("111", "177", "111")
    desk.press("ctrl+z")
    assert editor.model.draft.area.width == 5


@pytest.mark.parametrize("seed", range(40))
def test_the_marked_tiles_are_those_that_the_games_maze_cannot_reach(seed):
    draft = random_draft(random.Random(seed), 7, 6)
    [pacman], ghosts = draft.tiles("p"), list(draft.tiles("g"))
    area = Area.around(draft.tiles("17-gp"))
    maze = Maze(area, draft.tiles("1"), draft.tiles("-"), pacman, ghosts)
    lost = [tile for tile in [*draft.tiles("7"), *ghosts] if not maze.pacman_can_reach(tile)]
    expected = [tile for tile in lost if not (tile in ghosts and maze.is_behind_a_door(tile))]
    assert [tile for problem in find_problems(draft) for tile in problem.tiles] == expected


@pytest.mark.parametrize("size", [(448, 576), (40, 70)])
def test_a_picture_that_was_changed_is_the_same_as_a_new_one(size):
    rng = random.Random(1)
    draft = random_draft(rng, 14, 12)
    layout = lay_out(size, draft.area)
    picture = Picture(draft, layout, check)
    for _ in range(60):
        draft = draft.painted({rng.choice(list(draft.area.tiles())): rng.choice("00117z-g")})
        assert finished(picture, draft) == finished(Picture(draft, layout, check), draft)


def test_a_stroke_on_a_large_maze_is_drawn_before_the_maze_is_checked():
    draft = Draft(("p" + "7" * 249, *["17" * 125] * 248, "1" * 250))
    layout = lay_out((600, 700), draft.area)
    picture = Picture(draft, layout, check)
    finished(picture, draft)
    blocked = draft.painted({Tile(1, 4): "1"})
    picture.update(blocked)
    assert (picture.surface.get_at(layout.centre_of(1, 4))[:3], picture.problems) == (
        palette.WALL,
        (),
    )
    finished(picture, blocked)
    assert [problem.text for problem in picture.problems] == ["Pellets that he cannot reach: 247"]
