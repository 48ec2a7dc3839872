"""What is sent to other people holds none of the user's folders."""

import json
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import load_game
from pacman.app.score_files import file_for
from pacman.bus import Event
from pacman.files.folders import line_without_folders, text_without_folders
from pacman.logbook.lines import as_read_back
from pacman.runtime.logged_games import game_from_header
from tests.support.files import config_data, read_log, write_log

ROOTS = ["/", "~/", "../", "C:\\", "c:/", "\\\\server\\"]
FOLDERS = ["home", "Ada Lovelace", "O'Brien", "Program Files (x86)", "迷宫", "v1.2", "my 'game'"]
MESSAGES = [
    '  File "{0}", line 3, in choose',
    "pacman.InputError: {0}: line 3: the bot failed: KeyError: 1 (in {0}, line 9)",
    "FileNotFoundError: [Errno 2] No such file or directory: {0!r}",
    "OSError: cannot copy {0} to {0} today",
    "OSError: {0!r} -> {0!r}",
]


@given(
    st.sampled_from(ROOTS),
    st.lists(st.sampled_from(FOLDERS), min_size=1, max_size=4),
    st.sampled_from(MESSAGES),
)
def test_a_path_in_a_message_is_cut_down_to_the_files_name(root, folders, message):
    path = root + root[-1].join([*folders, "bots", "my bot.py"])
    found = text_without_folders(message.format(path))
    assert found.replace('"', "'") == message.format("my bot.py").replace('"', "'")


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ('File "my bots\\a\\bot.py", line 1', 'File "bot.py", line 1'),
        ("Error: my bots/bot.py: line 1: it failed", "Error: bot.py: line 1: it failed"),
        ("Error: cannot open data/ada/weights.npy", "Error: cannot open weights.npy"),
        ('    load("/home/ada/weights.npy")', '    load("weights.npy")'),
        ("Is a directory: '/home/ada.lovelace'", "Is a directory: '...'"),
        ("[Errno 2] No such file: 'clients/acme/weights'", "[Errno 2] No such file: '...'"),
        ("[Errno 18] Link: '/a, b/c' -> 'd/e, f/g.h'", "[Errno 18] Link: '...' -> 'g.h'"),
        ("    open(\"a/b\")\n[Errno 2] No: 'a/b'", "    open(\"...\")\n[Errno 2] No: '...'"),
        ("    x = a /b + c/2  # see /home/ada/x.txt", "    x = a /b + c/2  # see x.txt"),
        ("    | ValueError: /home/ada/x.txt", "    | ValueError: x.txt"),
        ("Looked in:\n    /home/ada/x.txt", "Looked in:\n    x.txt"),
        ("cannot list D:\\work\\Acme Ltd", "cannot list ..."),
    ],
)
def test_relative_paths_and_folders_by_themselves_go_too(text, left):
    assert text_without_folders(text) == left


@pytest.mark.parametrize(
    "text",
    [
        "    return a / b / c + total/self.count + (x)/y/z // 2",
        "    x = total /len(xs) + dist/2",
        "[Errno 2] No such file or directory: 'weights'",
        '    print("one\\ntwo\\n")',
        "TypeError: unsupported operand type(s) for /: 'int' and 'str'",
        "ValueError: 1/2.5 of up/down",
    ],
)
def test_what_is_no_path_is_left_alone(text):
    assert text_without_folders(text) == text


@given(st.lists(st.sampled_from(["a/m", "b\\m", "m", "m (2)", "C:\\a\\m (2)", "/", "a/ m"])))
def test_distinct_maps_keep_distinct_names_which_do_not_change_again(paths):
    config = {"levels": [{"map": path} for path in paths]}
    line = line_without_folders({"config": config, "maps": {path: [path] for path in paths}})
    assert [line["maps"][level["map"]] for level in line["config"]["levels"]] == [
        [p] for p in paths
    ]
    assert not set("".join(line["maps"])) & set("/\\")
    assert line_without_folders(line) == line


@pytest.fixture
def config(write):
    """Its two levels have different maps of one name."""
    write("secret/m.txt", "%.P%")
    second = write("secret/too/m.txt", "%..P G%")
    data = config_data()
    level = data["levels"][0]
    levels = [level | {"map": "secret\\m.txt"}, level | {"map": str(second)}]
    return write("config.json", json.dumps(data | {"map": "secret/m.txt", "levels": levels}))


def test_a_failed_games_log_has_no_folder_and_verifies(cli, config, write, tmp_path):
    bot = write("secret/bot.py", "class Bot:\n    def choose(self, view): open(__file__ + 'x')")
    cli("simulate", "--config", config, "--bot", f"{bot}:Bot", "--log", log := tmp_path / "log")
    assert "secret" not in log.read_text()
    error = read_log(log)[-1]["error"]
    assert 'File "bot.py", line 2, in choose' in error
    assert not set(error) & set("/\\")
    assert cli("replay", log, "--verify").status == 0


def test_what_is_made_from_an_older_log_has_no_folder(cli, config, tmp_path):
    cli("simulate", "--config", config, "--frames", 400, "--log", new := tmp_path / "new")
    header, *lines, stopped = read_log(new)
    header["config"] = json.loads(config.read_text()) | {"format": 1}
    paths = [level["map"] for level in header["config"]["levels"]]
    header["maps"] = dict(zip(paths, header["maps"].values(), strict=True))
    stopped["error"] = 'File "C:\\Users\\secret\\bot.py", line 1'
    old = write_log(tmp_path / "old", [header, *lines, stopped])
    cli("replay", old, "--extract", extract := tmp_path / "extract")
    assert "secret" not in extract.read_text()
    assert [cli("replay", log, "--verify").status for log in (old, extract)] == [0, 0]
    assert cli("diff", old, new).status == 0
    assert "secret" not in repr(game_from_header(header, "old").header())  # a test is made of it


def test_the_folders_make_no_difference_to_the_score_table(config):
    header = load_game(config).header()
    data = json.loads(config.read_text())
    maps = {
        level["map"]: rows
        for level, rows in zip(data["levels"], [("%.P%",), ("%..P G%",)], strict=True)
    }
    with_folders = replace(header, config=load_game(config).setup.config.to_dict(), maps=maps)
    older = game_from_header(as_read_back(with_folders), "old")
    assert file_for(load_game(config), print).path == file_for(older, print).path


def test_a_small_games_log_has_no_folder(cli, write, tmp_path):
    write("secret/b.png", b"\x89PNG")
    config = write("c.json", '{"background": "secret/b.png"}')
    cli("simulate", "eatbean", "--config", config, "--frames", 1, "--log", tmp_path / "log")
    assert read_log(tmp_path / "log")[0]["config"]["background"] == "b.png"


def test_a_path_in_a_users_own_event_is_logged_without_its_folders():
    @dataclass(frozen=True)
    class Saved(Event):
        file: PurePosixPath

    assert as_read_back(Saved(PurePosixPath("/home/ada/a.txt")))["file"] == "PurePosixPath('a.txt')"
