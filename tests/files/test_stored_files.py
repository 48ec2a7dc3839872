import hashlib
import json
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman.files import locations
from pacman.files.high_scores import Score, ScoreTable, score_file
from pacman.files.preferences import Bindings, Preferences
from pacman.files.stored_file import StoredFile

# As the first release wrote them. Every later release must read all of their values.
SETTINGS_1 = """{"format": 1, "language": "zh_CN", "scale": 2, "fullScreen": true, "volume": 3,
 "muted": true, "ghostLetters": true, "flashing": false, "initials": "ADA",
 "keys": {"up": ["i"], "left": ["j"], "down": ["k"], "right": ["l"], "pause": ["space"],
  "mute": ["n"], "fullScreen": ["f"], "overlay": ["o"], "step": ["."], "slower": ["[-]"],
  "faster": ["+", "="]}}"""
SCORES_1 = """{"format": 1,
 "scores": [{"initials": "ADA", "points": 1200, "levelNo": 2, "date": "2026-12-25"}]}"""


def louder(settings):
    return replace(settings, volume=9)


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def settings(tmp_path, warnings):
    return StoredFile(tmp_path / "settings.json", Preferences, warnings.append)


@pytest.mark.parametrize(
    ("stored", "rewind"),
    [
        ({"rewindKeys": ["q", "e"]}, ["q", "e"]),
        ({"REWINDKEYS": ["q"], "Keys": {"up": ["i"]}}, ["q"]),
        ({"keys": {"right": ["r"]}}, ["backspace"]),
        ({"keys": {"right": ["q"]}, "rewindKeys": ["q"]}, []),
    ],
)
def test_format_1s_keys_to_rewind_join_the_other_keys(settings, write, warnings, stored, rewind):
    write("settings.json", json.dumps({"format": 1, **stored}))
    assert (settings.update(louder).keys.rewind, warnings) == (rewind, [])
    saved = json.loads(settings.path.read_text())
    assert (saved["format"], saved["keys"]["rewind"]) == (2, rewind)
    assert "rewindkeys" not in map(str.lower, saved)


def test_format_1_opens_with_all_its_values(settings, write):
    write("settings.json", SETTINGS_1)
    wanted = json.loads(SETTINGS_1) | {"format": 2}
    wanted["keys"]["rewind"] = ["r", "backspace"]
    assert settings.read().to_dict() == wanted
    name = hashlib.sha256(b"####\n#.P#\n####").hexdigest()[:16]
    write(f"home/scores/course-{name}.json", SCORES_1)
    for rows in (["%%%%", "%.P%", "%%%%"], ["6115", "27p2", "4113"]):
        table = score_file("course", rows, pytest.fail).read()
        assert table.ranked == [Score("ADA", 1200, 2, "2026-12-25")]


def test_an_update_keeps_another_programs_change_and_unknown_keys(settings, write):
    settings.read()
    write("settings.json", '{"scale": 3, "note": [1], "keys": {"up": ["i"]}}')
    assert settings.update(louder) == Preferences(scale=3, volume=9, keys=Bindings(up=["i"]))
    assert json.loads(settings.path.read_text())["note"] == [1]


@pytest.mark.parametrize("damage", ["", "{", "[]", "\0\0\0\1"])
def test_a_damaged_file_is_set_aside_and_never_overwritten(settings, write, warnings, damage):
    write("settings-damaged-1.json", "an earlier one")
    write("settings.json", damage)
    assert (settings.read(), settings.update(louder).volume) == (Preferences(), 9)
    assert settings.path.with_name("settings-damaged-1.json").read_text() == "an earlier one"
    assert settings.path.with_name("settings-damaged-2.json").read_text() == damage
    [warning] = warnings
    assert warning.endswith("It is set aside as settings-damaged-2.json.")


def test_a_later_versions_file_is_left_alone(settings, write, warnings):
    write("settings.json", '{"format": 3, "volume": "loud"}')
    assert (settings.read(), settings.update(louder)) == (Preferences(), None)
    assert settings.path.read_text() == '{"format": 3, "volume": "loud"}'
    assert all("upgrade pacman-bus" in warning for warning in warnings)


def test_a_folder_that_cannot_be_written_is_a_warning(write, warnings):
    file = StoredFile(write("a file", "") / "settings.json", Preferences, warnings.append)
    assert (file.read(), file.update(louder), len(warnings)) == (Preferences(), None, 1)


def test_games_that_end_together_all_keep_their_scores():
    code = """import sys
from pacman.files.high_scores import Score, score_file
def add(table):
    sum(range(3_000_000))  # long enough for the others to read the same table, if they could
    return table.with_score(Score("AAA", int(sys.argv[1]), 1, "today"))
print("ready", flush=True); input()
score_file("course", ["P."], sys.exit).update(add)"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    games = [subprocess.Popen([sys.executable, "-c", code, n], **pipes) for n in "1234"]
    assert [game.stdout.readline() for game in games] == ["ready\n"] * 4
    for game in games:
        print(file=game.stdin, flush=True)
    for game in games:
        game.communicate()
    table = score_file("course", ["P."], pytest.fail).read()
    assert [score.points for score in table.ranked] == [4, 3, 2, 1]


@given(st.lists(st.integers(1, 12), max_size=30))
def test_a_table_holds_the_ten_best_and_puts_the_earlier_of_equal_scores_first(points):
    table = ScoreTable()
    for order, score in enumerate(points):
        if table.has_room_for(score):
            table = table.with_score(Score("AAA", score, order, "today"))
    expected = sorted(enumerate(points), key=lambda pair: (-pair[1], pair[0]))[:10]
    assert [(score.level_no, score.points) for score in table.ranked] == expected


@pytest.mark.skipif(sys.platform != "linux", reason="these variables are Linux's")
def test_files_go_in_the_users_own_folders(monkeypatch, tmp_path):
    monkeypatch.delenv("PACMAN_BUS_HOME")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert locations.settings_file() == tmp_path / "config/pacman-bus/settings.json"
    assert locations.scores_folder() == tmp_path / "data/pacman-bus/scores"
