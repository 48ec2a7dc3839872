"""pacai's boards, capture layouts, and the forms of `.properties`."""

import json
import random

import pytest

from pacman import InputError, load_game
from pacman.app.file_types import identify
from pacman.files.board_file import board_header
from pacman.games.config import game_named_in
from tests.support.mazes import random_maze

HEADER = '{\n    "class": "pacai.pacman.board.Board"\n}\n---\n'
LAYOUT = "%%%%%%%%\n%0..o 1%\n%....%9%\n%%%%%%%%\n"
TEAMS = "%%%%%%%%\n%13..42%\n%%%%%%%%\n"


@pytest.fixture
def file(tmp_path):
    def write(text, name="a.board"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    "header", [HEADER, HEADER.replace("\n", "\r\n"), "\n{}\n ----- \n\n", '{"game": "ufo"}\n---\n']
)
def test_check_reads_a_board(cli, file, header):
    report = json.loads(cli("check", file(header + LAYOUT), "--json").out)
    counts = [report[key] for key in ("height", "pellets", "power_pellets", "ghosts", "warnings")]
    assert counts == [4, 6, 1, 2, []]


def test_a_board_plays_as_the_same_layout(file):
    for seed in range(30):
        layout, chance = "\n".join(random_maze(seed)), random.Random(seed)
        digits = "".join(chance.choice("123456789") if c == "G" else c for c in layout)
        board = load_game(map=file(HEADER + digits.replace("P", "0")))
        assert board.digest() == load_game(map=file(layout)).digest()


def test_a_config_and_a_level_may_name_a_board(file):
    file(HEADER + LAYOUT)
    level = {"pacmanSpeed": 1, "ghostSpeed": {"chase": 1, "scatter": 1}, "map": "a.board"}
    level["modeLengths"] = {"chase": 1, "scatter": 1}
    config = file(json.dumps({"map": "a.board", "numLives": 1, "levels": [level]}), "c.json")
    assert load_game(config).file_report()["maps"]["a.board"]["ghosts"] == 2


def test_warnings_have_the_files_own_lines(file):
    (stray,) = load_game(map=file(HEADER + LAYOUT.replace(" ", "?"))).warnings
    assert "line 6, column 6: '?'" in stray


def test_comments_a_trailing_comma_and_blank_lines_are_skipped_as_pacai_skips_them(file):
    header = "// mine\n" + HEADER.replace('Board"', 'Board", /* usual */')
    game = load_game(map=file(header + LAYOUT.replace("\n", "\n \n")))
    assert (game.header().map, game.warnings) == (("%" * 8, "%P..o 1%", "%....%G%", "%" * 8), ())


def test_a_whole_row_of_spaces_in_a_board_is_open_tiles(file):
    assert load_game(map=file(HEADER + "%0.%\n    \n%%%%")).header().map == ("%P.%", "    ", "%%%%")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + LAYOUT.replace("9", "0"), "line 7, column 7: a second Pac-Man"),
        (HEADER + "%0.%\n\n%0.%", "line 7, column 2: .* as a pacai board, where '0' is Pac-Man"),
        (HEADER + "%%%%\n%.1%\n%%%%", "lines 5 to 7: there is no Pac-Man; put '0'"),
        (HEADER + TEAMS, "lines 5 to 7: .* two teams; a 'P' in place of one digit"),
        (TEAMS, "lines 1 to 3: .* two teams; a 'P' in place of one digit"),
        ("%%%%%\n%1.G%\n%%%%%", "there is no Pac-Man; put 'P'"),
        ("{}\n---\n%,%%%,%\n%,0  ,%\n%,%%%,%", "line 3, column 1: .* another game, a grid world"),
        (HEADER.replace("pacman", "chess") + LAYOUT, "line 2, column 5: .* another game, 'chess'"),
        (HEADER, "expected a map"),
    ],
)
def test_what_cannot_be_played_is_refused_as_what_it_is(file, text, message):
    with pytest.raises(InputError, match=message):
        load_game(map=file(text))


@pytest.mark.parametrize("header", ["", HEADER])
def test_a_p_makes_a_capture_layout_playable(file, header):
    assert len(load_game(map=file(header + TEAMS.replace("1", "P"))).state.ghosts) == 3


def test_a_board_is_no_config_and_needs_its_dashes(cli, file):
    assert "it is a map" in cli("simulate", "--config", file(HEADER + LAYOUT)).err
    assert "put a line ---" in cli("check", file("{}\n" + LAYOUT)).err


@pytest.mark.parametrize(
    "text",
    [
        "game snake",
        "game\tsnake\nwidth 10",
        "\fGame : Snake ",
        "ga\\\n  me = sn\\\n  ake",
        "g\\u0061me snake",
        "! game ufo\n# game=ufo\ngame:snake",
        "note a \\\ngame=ufo\ngame=snake",
        "##########\n# Props.\n##########\ngame snake",
        "folder C:\\users\ngame snake",
    ],
)
def test_any_form_of_properties_names_its_game(text):
    assert game_named_in(text) == "snake"
    assert identify(text, None) == ("snake", True)


def test_spaces_separate_the_keys_of_a_game_with_maps_too():
    assert identify("game eatbean\nmap m.txt", None) == ("eatbean", True)
    assert identify("map m.txt", None, "eatbean").is_config
    assert not identify("map of mine\n1:2-3:4-", None, "eatbean").is_config


@pytest.mark.parametrize("title", ["game over", "game snake"])
def test_a_mazes_title_names_no_game(title):
    assert identify(f"{title}\n%%%%\n%P.%\n%%%%", None) == ("pacman", False)


@pytest.mark.parametrize("order", ["{maze}\n{notes}", "My maze\n{notes}{maze}"])
def test_notes_with_a_brace_and_dashes_do_not_make_a_map_a_board(order):
    maze = "11111\n1p771\n11111\n"
    assert board_header(order.format(maze=maze, notes="{draft}\n-----\n")) == ""


def test_a_title_that_begins_with_game_does_not_make_points_a_config():
    assert not identify("Game map 1\n15:570-20:570-", None, "eatbean").is_config
    assert identify("# saved at 12:30\ngame eatbean\nmap m.txt", None) == ("eatbean", True)
