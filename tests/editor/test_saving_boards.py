from pacman.core import Tile
from pacman.editor.maze.draft_file import DraftFile
from pacman.rules.loading import legend_of

BOARD = '{"class": "pacai.pacman.board.Board", "mine": 1}\n---\n%%%%%%\n%0.o7%\n%%%%%%\n'


def saved_with(tmp_path, character):
    path = tmp_path / "a.board"
    path.write_text(BOARD)
    file = DraftFile(path)
    (copy,) = file.write(file.read(legend_of(None)).painted({Tile(3, 1): character}))
    assert copy.read_text() == BOARD
    return path.read_text()


def test_a_board_is_saved_as_a_board_and_the_original_is_kept(tmp_path):
    assert saved_with(tmp_path, "g") == BOARD.replace("o7", "12")


def test_a_board_with_a_named_ghost_is_saved_as_a_course_map(tmp_path):
    assert saved_with(tmp_path, "b").splitlines()[1] == "2p7bg2"
