import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import InputError
from pacman.core import Tile
from pacman.editor.maze.draft import Draft
from pacman.editor.maze.draft_file import DraftFile, course_rows
from pacman.editor.maze.model import MazeModel, ToggleMirror
from pacman.editor.maze.problems import find_problems
from pacman.loading.maze import MapText, legend_of, read_setup
from pacman.loading.mods import Mods, listed
from pacman.rules.game import MazeGame
from tests.support.files import ROOT
from tests.support.mazes import STEPS, beside, reachable

LEGEND = legend_of(None)


def bare(*rows):
    return Draft(rows, margins=(0, 0))


def model_of(*rows):
    return MazeModel(bare(*rows))


def new_game(draft):
    return MazeGame(read_setup(None, MapText(course_rows(draft), "draft"), None, None), 1)


def test_each_wall_gets_the_digit_of_its_shape():
    drawn = bare("1111111", "1000001", "1011101", "1011101", "1000001", "1111111")
    assert course_rows(drawn) == ["6111115", "2000002", "2061502", "2041302", "2000002", "4111113"]


def test_the_wall_digits_match_those_of_existing_maps(samples):
    for path in (samples / "course/map.txt", ROOT / "config/classic.txt"):
        assert course_rows(DraftFile(path).read(LEGEND)) == path.read_text().split()


def test_an_erased_edge_is_still_there_to_draw_on_after_saving(tmp_path):
    draft = Draft(("0000", "0p70", "0000"))
    DraftFile(tmp_path / "maze.txt").write(draft)
    assert DraftFile(tmp_path / "maze.txt").read(LEGEND) == draft


def test_a_fast_drag_leaves_no_gap_and_is_one_undo():
    model = model_of("00000", "00000")
    model.paint(Tile(0, 0), "1", continues=False)
    model.paint(Tile(9, 0), "1", continues=True)
    model.paint(Tile(1, 1), "7", continues=False)
    model.undo()
    assert model.draft.rows == ("11111", "00000")
    model.undo()
    assert (model.draft.rows, model.unsaved) == (("00000", "00000"), False)


def test_the_mirror_copies_tiles_but_neither_copies_nor_covers_actors():
    model = model_of("000000")
    ToggleMirror().execute(model)
    for x, character in [(1, "p"), (0, "p"), (2, "g"), (5, "7"), (1, "1")]:
        model.paint(Tile(x, 0), character, continues=False)
    assert model.draft.rows == ("p1g017",)


def test_resizing_adds_and_takes_at_the_right_and_the_bottom_within_limits():
    assert bare("111", "171", "111").resized(1, 1).rows == ("1110", "1710", "1110", "0000")
    for draft, change in [(bare("111", "171", "111"), -1), (bare(*["1" * 256] * 3), 1)]:
        assert draft.resized(change, 0) == draft


@pytest.mark.parametrize(
    ("row", "found"),
    [
        ("1p7g1", []),
        ("17001", [("There is no Pac-Man", ())]),
        (
            "1p0p1",
            [("There is more than one Pac-Man", ((1, 0), (3, 0))), ("There is no pellet", ())],
        ),
        ("1p7-z1", [("Pellets that he cannot reach: 1", ((4, 0),))]),
        ("7p1z", []),  # through the tunnel
        ("1p7-g1b1", [("Ghosts that are walled in: 1", ((6, 0),))]),
    ],
)
def test_problems(row, found):
    assert [(problem.text, problem.tiles) for problem in find_problems(bare(row))] == found


@given(st.integers(0, 10**6))
def test_the_editor_and_the_game_agree_on_what_can_be_played(seed):
    rng = random.Random(seed)
    rows = ("".join(rng.choices("017p-g", [5, 5, 2, 0.7, 1, 1], k=5)) for _ in range(4))
    draft = Draft(tuple(rows))
    if any(problem.stops_play for problem in find_problems(draft)):
        with pytest.raises(InputError):
            new_game(draft)
    else:
        assert new_game(draft).warnings == ()


@given(st.integers(0, 2**32))
def test_a_generated_maze_is_symmetric_and_connected_with_no_dead_end(seed):
    draft = Draft.generated(seed)
    rows = [row.translate(str.maketrans("pbsic", "00000")) for row in draft.rows]
    assert rows == [row[::-1] for row in rows]
    [(x, y)] = draft.tiles("p")
    floor = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != "1"}
    assert reachable(rows, (x, y - 3), closed="1") == floor
    streets = reachable(rows, (x, y - 3), closed="1-")
    assert all(sum(beside(rows, tile, way) in streets for way in STEPS) >= 2 for tile in streets)
    found = new_game(draft).file_report()
    assert [found[key] for key in ("width", "height", "ghosts", "warnings")] == [28, 36, 4, []]


def test_generated_mazes_differ():
    assert len(set(map(Draft.generated, range(20)))) == 20


@pytest.mark.parametrize("old", ["%%%%\n%.P%\n%%%%\n", "My maze\n6115\n27p2\n4113\n"])
def test_a_layout_or_a_map_with_notes_is_kept_beside_what_replaces_it(write, old):
    file = DraftFile(write("maze.lay", old))
    draft = file.read(LEGEND)
    assert [copy.read_text() for copy in file.write(draft)] == [old]
    assert (file.path.read_text(), file.write(draft)) == ("6115\n27p2\n4113\n", [])


def test_what_another_program_wrote_meanwhile_is_kept_too(write):
    file = DraftFile(write("maze.txt", "6115\n27p2\n4113\n"))
    draft = file.read(LEGEND)
    write("maze.txt", "newer")
    assert [copy.read_text() for copy in file.write(draft)] == ["newer"]


def test_a_failed_save_leaves_the_file_whole(write, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    file = DraftFile(write("maze.txt", "6115\n27p2\n4113\n"))
    file.read(LEGEND)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        file.write(Draft.generated(1))
    assert [path.read_text() for path in file.path.parent.iterdir()] == ["6115\n27p2\n4113\n"]


def test_a_mods_entrance_leads_to_pellets_and_its_things_are_no_ghosts():
    (mods := Mods()).tile("portal", "@", entrance=True)
    mods.thing("mouse", "m")
    assert find_problems(bare("1p@1@71m1"), listed(mods)) == ()
