"""A bad value in the settings or the scores costs only that value."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman.files.high_scores import Score, ScoreTable
from pacman.files.preferences import Bindings, Preferences
from pacman.files.problems import Report
from pacman.files.stored_file import StoredFile, salvage
from pacman.files.validation import keys_of, parse_json


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def stored(write, warnings):
    return lambda schema, text: StoredFile(write("file.json", text), schema, warnings.append)


@pytest.mark.parametrize(
    ("text", "kept", "fault"),
    [
        ('"volume": 99', {}, "volume: 99 is too large; the limit is 10"),
        ('"volume": 1e999', {}, "volume: expected a whole number, found Infinity"),
        ('"format": 0', {}, "format: 0 is too small; it must be at least 1"),
        ('"volume": 1, "Volume": 2', {"volume": 2}, "Volume: this key is given twice"),
        ('"keys": []', {}, "keys: expected {...} with up"),
        ('"keys": {"up": "i", "down": ["k"]}', {"keys": Bindings(down=["k"])}, "keys.up: expected"),
        ('"keys": {"up": ["i", 7, "u"]}', {"keys": Bindings(up=["i", "u"])}, "keys.up[1]: exp"),
        ('"keys": {"up": [null]}', {}, "keys.up[0]: expected a name in quotes, found null"),
        (
            f'"rewindKeys": {json.dumps([*"123456789"])}',
            {"keys": Bindings(rewind=[*"12345678"])},
            "keys.rewind: the list has 9 entries; the limit is 8",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_one_bad_setting_is_named_once_and_the_rest_is_kept(stored, warnings, text, kept, fault):
    file = stored(Preferences, f'{{"scale": 3, {text}, "initials": "ADA"}}')
    expected = Preferences(scale=3, initials="ADA", **kept)
    assert file.read() == file.read() == file.update(lambda same: same) == expected
    assert StoredFile(file.path, Preferences, pytest.fail).read() == expected
    [warning] = warnings
    assert warning.startswith(f"{file.path}: {fault}")
    assert warning.endswith(". Everything else is kept.")


def test_a_save_keeps_unknown_keys_and_a_copy_of_the_file_as_it_was(stored):
    text = '{"muted": 5, "Note": [1], "SCALE": 2, "keys": {"up": [7, "i"], "jump": ["j"]}}'
    file = stored(Preferences, text)
    file.update(lambda settings: replace(settings, scale=None))
    file.update(lambda settings: settings)
    saved = json.loads(file.path.read_text())
    assert (saved["Note"], saved["keys"]["jump"], saved["keys"]["up"]) == ([1], ["j"], ["i"])
    assert file.read().scale is None
    assert [copy.read_text() for copy in file.path.parent.glob("file-damaged-*")] == [text]


def test_a_bad_score_costs_only_its_row(stored, warnings):
    good = {"initials": "ADA", "points": 1200, "levelNo": 2, "date": "2026-12-25"}
    rows = [{**good, "points": "many"}, good, *[None] * 6]
    logs = [{"log": "lost.jsonl"}, {"score": good, "log": "kept.jsonl"}]
    table = stored(ScoreTable, json.dumps({"scores": rows, "logs": logs})).read()
    assert table.scores == [Score("ADA", 1200, 2, "2026-12-25", "kept")]
    [warning] = warnings
    assert 'scores[0].points: expected a whole number, found "many". scores[2]: ' in warning
    assert "And 2 more" in warning


KEYS = st.sampled_from([*keys_of(Preferences), *keys_of(Bindings), "KEYS", "scores", "logs"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 12) | st.sampled_from(["", "w"]),
    lambda inner: st.lists(inner, max_size=10) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=12,
)


@given(st.sampled_from([Preferences, ScoreTable]), st.dictionaries(KEYS, VALUES, max_size=5))
def test_what_is_kept_of_any_object_is_valid(schema, data):
    kept, faults = salvage(schema, parse_json(json.dumps(data), Report("")))
    content = schema.checked(kept, Report(""))
    if not faults:
        assert content.to_dict() == schema.checked(data, Report("")).to_dict()
