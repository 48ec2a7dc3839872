import json

import pytest

from pacman.app.file_types import identify
from pacman.cli import edit
from pacman.files.locations import bundled
from pacman.loading.game_list import MORE_GAMES, loader_of
from tests.support.files import config_data

MAZE = bundled("map.txt").read_text()


@pytest.mark.parametrize(
    ("text", "game", "is_config"),
    [
        (f"1:1 copy of a maze\n{MAZE}", "pacman", False),
        (f"Game: Snake alley\n{MAZE}", "pacman", False),
        (json.dumps(config_data(game="snake")), "pacman", True),
        ("# mine\ngame = snake\nspeed = 7", "snake", True),
        ('{"game": "eatbean", "map": "map.txt"}', "eatbean", True),
        ("My map\n15:570-20:570-25:570-x-30:570-", "eatbean", False),
    ],
)
def test_a_file_that_pac_man_could_read_stays_his(text, game, is_config):
    assert identify(text, None) == (game, is_config)


def test_check_knows_a_point_list_unasked(cli):
    assert "can be played as eatbean" in cli("check", bundled("eatbean-map.txt")).out


def test_edit_knows_a_point_list_unasked(cli, write, monkeypatch):
    opened = []
    monkeypatch.setattr(edit, "run_in_window", lambda first, *_, **__: opened.append(first) or 0)
    for name, text in (("map.txt", "15:570-20:570-25:570-"), ("maze.txt", MAZE)):
        assert cli("edit", write(name, text)).err == ""
    assert [type(screen.editor).__name__ for screen in opened] == ["MapEditor", "MazeEditor"]


def test_pac_man_says_whose_map_he_was_given(cli):
    status, _, err = cli("simulate", "--map", bundled("eatbean-map.txt"))
    assert (status, "this file is for 'eatbean'; name that game" in err) == (2, True)


@pytest.mark.parametrize("rules", ["arcde", ""])
def test_the_editor_refuses_unknown_rules_before_it_opens(cli, tmp_path, monkeypatch, rules):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    status, _, err = cli("edit", tmp_path / "map.txt", "--rules", rules)
    assert (status, "rules" in err) == (2, True)


@pytest.mark.parametrize(("game", "keys"), [("pacman", "1:start"), ("ufo", "9:up")])
def test_a_key_that_the_game_has_no_use_for_is_refused(cli, game, keys):
    status, _, err = cli("simulate", game, "--keys", keys)
    assert (status, f"{game} has no use for" in err) == (2, True)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("config.properties", "width=12\nheight=10", "--game snake"),
        ("a.json", '{"game": "snak"}', "game: unknown game 'snak'; choose from"),
        ("a.json", '{"game": "snake."}', "game: unknown game 'snake.'; choose from"),
        ("a.json", '{\ngame: "snake"}', "line 2, column 1: not valid JSON"),
        ("a.json", '{"map": "map.txt", "monsters": 2}', 'known by its "game" key'),
        ("a.json", '{"levels": [{"length": 2}]}', 'known by its "game" key'),
        ("config.properties", "game =\nwidth=12", "--game snake"),
        ("config.properties", 'game = "snake"', """unknown game '"snake"'"""),
        ("a.jsonl", '{"event": "game_started", "frame": 0, "format": 1}', "this is a log"),
    ],
)
def test_check_says_what_to_do_with_a_file_that_it_cannot_place(cli, write, name, text, words):
    status, _, err = cli("check", write(name, text))
    assert (status, words in err) == (2, True)


@pytest.mark.parametrize("game", MORE_GAMES)
def test_pac_man_says_whose_config_he_was_given(cli, write, game):
    status, _, err = cli("simulate", "--config", write("c.json", json.dumps({"game": game})))
    assert (status, f"this config is for '{game}', and not for Pac-Man" in err) == (2, True)


def test_keys_of_another_program_are_only_warnings(write):
    config = write("c", json.dumps({"width": 12, "colour": "red", "title": "x"}))
    assert len(loader_of("snake").load(config).warnings) == 2
