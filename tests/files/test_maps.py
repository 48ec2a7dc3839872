import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import InputError, load_game
from pacman.files.map_file import parse_map
from pacman.files.problems import Report
from pacman.loading.maze import legend_of
from tests.support.mazes import mazes

COURSE = "611115\n2p7g02\n411113\n"
LAYOUT = "%%%%%%\n%P.G %\n%%%%%%\n"


@pytest.fixture
def load(write):
    return lambda content: load_game(map=write("maze.txt", content))


def rows_of(game):
    return "".join(row + "\n" for row in game.header().map)


def parse(text):
    report = Report("map")
    return parse_map(text, legend_of(None), report).rows, report.warnings


SAVED_AS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big-endian, no BOM": lambda text: text.encode("utf-16-be"),
    "trailing spaces": lambda text: text.replace("\n", "  \t\n"),
    "blank lines around": lambda text: f"\n  \n{text}\n\n",
    "indented": lambda text: "".join("    " + line for line in text.splitlines(keepends=True)),
    "other letter case": str.swapcase,
}


@pytest.mark.parametrize("clean", [COURSE, LAYOUT])
@pytest.mark.parametrize("form", SAVED_AS)
def test_as_people_save_it_is_the_same_as_the_clean_file(load, clean, form):
    game = load(SAVED_AS[form](clean))
    assert (rows_of(game), game.warnings) == (clean, ())


@pytest.mark.parametrize("clean", [COURSE, LAYOUT])
@pytest.mark.parametrize(
    "title", ["My maze", "# Map 1", "Level #2: 100%", "Map", "迷宫", "Big", "P1", "Loop"]
)
def test_a_title_is_skipped_with_a_warning(load, clean, title):
    game = load(f"{title}\n\n{clean}")
    [warning] = game.warnings
    assert rows_of(game) == clean
    assert f"maze.txt: line 1: {title!r}" in warning


def test_a_short_row_is_filled_with_wall(load):
    game = load("\n%%%%%%\n%P.\n%%%%%%")
    [warning] = game.warnings
    assert game.header().map[1] == "%P.%%%"
    assert "line 3: the row has 3 tiles, and line 2 has 6" in warning


def test_a_short_row_in_a_course_maps_margin_stays_empty(load):
    assert rows_of(load("00000\n" + COURSE)) == "000000\n" + COURSE


@pytest.mark.parametrize(("text", "row"), [("%%%%%\n%P.?%", "%P. %"), ("61115\n2p7#2", "2p702")])
def test_a_stray_character_is_empty(load, text, row):
    game = load(text)
    [warning] = game.warnings
    assert game.header().map[1] == row
    assert "line 2, column 4" in warning


def test_a_stray_letter_does_not_make_the_first_row_a_title(load):
    assert load("%%x%%%\n%P.  %\n%%%%%%").header().map[0] == "%% %%%"


def test_a_layouts_trailing_spaces_are_open_tiles(load):
    assert load("#####\n P.       \n#####").header().map[1] == " P.  "


def test_a_flood_of_warnings_is_cut_short(load):
    warnings = load("%" * 100 + "\n%P." + "?" * 30 + "%" * 67 + "\n" + "%" * 100).warnings
    assert len(warnings) == 21
    assert warnings[-1].endswith("and 10 more warnings")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("%%%\n%.%\n%%%", "lines 1 to 3: there is no Pac-Man; put 'P'"),
        ("615\n272\n413", "there is no Pac-Man; put 'p'"),
        ("\n%P.P%", r"line 2, column 4: a second Pac-Man \(the first is at line 2, column 2\)"),
        ("%P %", "there is no pellet"),
        ("%%%%%%\n%P.%.%\n%%%%%%", "line 2, column 5: Pac-Man cannot reach this pellet"),
        ("%%%%%%\n%P.-.%\n%%%%%%", "line 2, column 5: Pac-Man cannot reach this pellet"),
        ("%%%\n%P%\n\n%.%\n%%%", "cannot reach this pellet.* See also line 3: the row has 0"),
        ("", "the file is empty; expected a map"),
        ("Dear diary,\nnothing happened today.", "expected a map"),
        ('{"map": "map.txt", "numLives": 3}', "expected a map"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("%P." + "%" * 254, "257 by 1 tiles; the limit is 256 by 256"),
        ("P\n." + "\n%" * 255, "1 by 257 tiles; the limit is 256 by 256"),
        ("%P." + "G" * 129 + "\n%%%" + "G" * 128 + "%", "257 ghosts; the limit is 256"),
        ("%" * (2**20 + 1), "limit of 1 MB"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_bad_map_gets_the_file_the_place_and_the_cause(load, content, message):
    with pytest.raises(InputError, match=rf"maze\.txt: .*{message}"):
        load(content)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "\n".join(["1" * 33, "1P" + "0" * 30 + "1", *["1" + "C" * 31 + "1"] * 9, "1" * 33]),
            "279 ghosts.* from lines 1 to 12 in the course format, where 'C' is Clyde",
        ),
        ("7x3\nWWWWWWW\nWooPooW\nWWWWWWW", "no map that pacman-bus knows.* walls are 1 to 6"),
        ("3\n3\nXXXXX\nX.P.X\nXXXXX", "no map that pacman-bus knows"),
        (
            "A maze that I have not finished yet\n####\n#..#\n####",
            "no Pac-Man.* from lines 2 to 4 in the layout format",
        ),
        ("#P.#p#", "second Pac-Man.* in the layout format, where 'p' is Pac-Man"),
        ("#P.#O#", "cannot reach.* in the layout format, where 'O' is a pellet"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_refusal_says_how_the_file_was_read(load, content, message):
    with pytest.raises(InputError, match=message):
        load(content)


@pytest.mark.parametrize("order", ["{other}\n\n{maze}", "{maze}\n{other}"])
@pytest.mark.parametrize("middle", ["# Map: P", "# Level 1", "#P.      #"])
def test_a_banner_or_a_smaller_maze_beyond_a_blank_line_is_skipped(load, order, middle):
    maze = "%%%%%%%%%%%%\n%P........G%\n%%%%%%%%%%%%\n"
    game = load(order.format(other=f"##########\n{middle}\n##########", maze=maze))
    assert rows_of(game) == maze
    assert ["not part of the maze" in warning for warning in game.warnings] == [True] * 3


def test_a_folder_and_a_missing_file_are_named_for_what_they_are(tmp_path):
    with pytest.raises(InputError, match="this is a folder; expected a map file"):
        load_game(map=tmp_path)
    with pytest.raises(InputError, match=r"gone\.txt: no such file"):
        load_game(map=tmp_path / "gone.txt")


@given(mazes)
def test_a_clean_maze_reads_back_as_itself(rows):
    assert parse("\n".join(rows)) == (tuple(rows), ())


@given(st.text("%%%###  ..PpGo0127-x?\t\n\n", max_size=60))
def test_any_text_is_a_rectangle_of_known_characters_or_an_input_error(text):
    with contextlib.suppress(InputError):
        rows, _ = parse(text)
        assert len({len(row) for row in rows}) == 1
        assert not set("".join(rows)) & set("x?\t")
