import random

import pytest

from pacman.core import Tile
from pacman.editor.maze.draft_file import DraftFile
from pacman.loading.maze import legend_of
from tests.support.mazes import random_maze

HEADER = '{"class": "pacai.pacman.board.Board", "mine": 1}\n---\n'
BOARD = HEADER + "%%%%%%\n%0.o7%\n%%%%%%\n"
TEAMS = HEADER + "%%%%%%%%\n%2 .. 3%\n%0 .. 1%\n%%%%%%%%\n"


def saved_with(tmp_path, changes, board=BOARD):
    path = tmp_path / "a.board"
    path.write_text(board)
    file = DraftFile(path)
    (copy,) = file.write(file.read(legend_of(None)).painted(changes))
    assert copy.read_text() == board
    return path.read_text()


def test_a_board_is_saved_as_a_board_and_the_original_is_kept(tmp_path):
    assert saved_with(tmp_path, {Tile(3, 1): "g"}) == BOARD.replace("o7", "17")


def test_a_board_with_a_named_ghost_is_saved_as_a_course_map(tmp_path):
    assert saved_with(tmp_path, {Tile(3, 1): "b"}).splitlines()[1] == "2p7bg2"


@pytest.mark.parametrize("seed", range(10))
def test_an_unchanged_board_keeps_each_agents_number(tmp_path, seed):
    numbers = iter(random.Random(seed).sample("123456789", 9))
    rows = [f"%{row}%".replace("P", "0").replace("-", "%") for row in random_maze(seed)]
    layout = "".join(next(numbers, " ") if c == "G" else c for c in "\n".join(rows))
    assert saved_with(tmp_path, {}, f"{HEADER}{layout}\n") == f"{HEADER}{layout}\n"


def test_agents_that_are_moved_stay_in_their_teams(tmp_path):
    moves = {Tile(1, 1): "0", Tile(2, 2): "g", Tile(6, 1): "0", Tile(5, 1): "g"}
    assert saved_with(tmp_path, moves, TEAMS).splitlines()[3:5] == ["%  ..3 %", "%02.. 1%"]


@pytest.mark.parametrize(
    ("header", "saved"),
    [
        ('// mine\n{\n"a": 1}\n---\n', '// mine\n{"strip": false,\n"a": 1}\n---\n'),
        ('{"strip": true}\n---\n', '{"strip": false}\n---\n'),
    ],
)
def test_a_board_with_a_side_tunnel_tells_pacai_to_keep_the_spaces(tmp_path, header, saved):
    tunnel = {Tile(0, 1): "0", Tile(5, 1): "0"}
    text = saved_with(tmp_path, tunnel, BOARD.replace(HEADER, header))
    assert text == saved + "%%%%%%\n 0.o7 \n%%%%%%\n"
    assert saved_with(tmp_path, {}, text) == text
