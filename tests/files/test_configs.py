import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import InputError, load_game
from pacman.files.config import COURSE_FRAME, to_frames, to_units
from pacman.files.problems import Report
from pacman.loading.config import build_config
from tests.support.files import QUICK_WIN, config_data

CLEAN = json.dumps(config_data(), indent=1)


@pytest.fixture
def load(write):
    write("map.txt", QUICK_WIN)
    return lambda content: load_game(write("config.json", content))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("numLives", "NUMLIVES").replace("chase", "Chase"),
        CLEAN.replace(": 3", ': "3"'),
        CLEAN.replace(": 3", ": 3.0"),
        CLEAN.replace("{", '{"format": 1,', 1),
    ],
    ids=["BOM and CRLF", "UTF-16", "letter case", "quoted numbers", "3.0", "format"],
)
def test_as_people_save_it_is_the_same_as_the_clean_file(load, content):
    game = load(content)
    assert (game.header().config, game.warnings) == (config_data(format=1), ())


def test_an_unknown_key_is_a_warning_with_the_nearest_known_key(load):
    [warning] = load(CLEAN.replace('"pacmanSpeed"', '"levelNumber": 1, "pacmanSpeed"')).warnings
    assert "levels[0].levelNumber: unknown key, ignored; the nearest known is 'levelNo'" in warning


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"numLives": 3,', "", "numLives: this key is missing; add it"),
        ("numLives", "numLifes", "numLives: this key is missing; is 'numLifes' a misspelling"),
        ('"chase": 1,', "", "levels[0].ghostSpeed.chase: this key is missing"),
        ('Lives": 3', 'Lives": 2.7', "numLives: expected a whole number, found 2.7"),
        ('Lives": 3', 'Lives": true', "numLives: expected a whole number, found true"),
        ('Lives": 3', 'Lives": null', "numLives: expected a whole number, found null"),
        ('Lives": 3', 'Lives": [3]', "numLives: expected a whole number, found a list"),
        ('Lives": 3', 'Lives": 0', "numLives: 0 is too small; it must be at least 1"),
        ('Lives": 3', 'Lives": 100', "numLives: 100 is too large; the limit is 99"),
        ('Lives": 3', 'Lives": 3, "numLives": 4', "numLives: this key is given twice"),
        ('Lives": 3', 'Lives": 3, "NumLives": 4', "numLives: this key is given twice"),
        ('Speed": 3', 'Speed": 0', "levels[0].pacmanSpeed: 0 is too small"),
        ('Speed": 3', 'Speed": 16.1', "levels[0].pacmanSpeed: 16.1 is too large; the limit is 16"),
        ('"chase": 1,', '"chase": -1,', "levels[0].ghostSpeed.chase: -1 is too small"),
        (": 20", ": NaN", "levels[0].modeLengths.scatter: expected a finite number, found NaN"),
        (": 20", ": 1e999", "levels[0].modeLengths.scatter: expected a finite number"),
        (": 20", ": " + "9" * 5000, "levels[0].modeLengths.scatter: expected a finite number"),
        (": 20", ': "soon"', 'expected a finite number, found "soon"'),
        ('"map.txt"', "7", "map: expected a name in quotes, found 7"),
        ('"map"', '"format": 2, "maze"', "format: this version reads config format 1 only"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_value_is_an_error_that_names_its_key(load, old, new, message):
    with pytest.raises(InputError, match=r"config\.json: ") as caught:
        load(CLEAN.replace(old, new))
    assert message in str(caught.value)


[LEVEL] = config_data()["levels"]


@pytest.mark.parametrize(
    ("levels", "message"),
    [
        ([], "levels: the list needs at least 1 entry"),
        (LEVEL, "levels: expected a list"),
        ([LEVEL, 5], r"levels\[1\]: expected \{"),
        ([LEVEL] * 1001, "1001 entries; the limit is 1000"),
        ([{**LEVEL, "modeLengths": {"chase": 0, "scatter": 0}}], "both last 0 frames"),
        ([{**LEVEL, "modeLengths": {"chase": 0.01, "scatter": 0}}], "both last 0 frames"),
    ],
)
def test_bad_levels(load, levels, message):
    with pytest.raises(InputError, match=message):
        load(json.dumps(config_data(levels=levels)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"numLives": 3,\n}', "line 1, column 15: not valid JSON: a trailing comma"),
        ('{\n  // lives\n  "numLives": 3}', "line 2, column 3: not valid JSON: a comment"),
        ("{\u201cmap\u201d: 1}", "line 1, column 2: not valid JSON: curly quotes"),
        ("{'map': 1}", "line 1, column 2: not valid JSON: single quotes"),
        ('{"map": "src\\main"}', "a single backslash"),
        ("```json\n{}\n```", "line 1, column 1: not valid JSON: a Markdown fence"),
        ('{"numLives": 3', "ends too soon"),
        ('{"a": 1 "b": 2}', "line 1, column 9: not valid JSON: expecting ',' delimiter"),
        ('{"a":' * 100_000, "nested far too deeply"),
        ('{"boardSize": 20, "rocks": 5}', "expected a Pac-Man config"),
        ("[{}]", "expected a Pac-Man config"),
        ("rocks=5", "expected a Pac-Man config"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_broken_json_and_other_files(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text)


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("mazes/m.txt", "game/mazes/m.txt"),
        ("mazes\\m.txt", "game/mazes/m.txt"),
        ("/m.txt", "game/m.txt"),
        ("src/main/resources/m.txt", "src/main/resources/m.txt"),
        ("src/main/resources/m.txt", "game/m.txt"),
        ("C:\\Users\\me\\m.txt", "game/m.txt"),
    ],
)
def test_the_map_is_found_as_java_projects_name_it(write, tmp_path, monkeypatch, written, stored):
    monkeypatch.chdir(tmp_path)
    write(stored, QUICK_WIN)
    config = write("game/config.json", json.dumps(config_data(map=written)))
    assert load_game(config).header().map == ("%%%%", "%.P%", "%%%%")


def test_the_map_is_sought_beside_the_config_then_here_then_by_bare_name(
    write, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    config = write("game/config.json", json.dumps(config_data(map="sub/m.txt")))
    places = [tmp_path / place for place in ("game/sub/m.txt", "sub/m.txt", "game/m.txt")]
    with pytest.raises(InputError) as caught:
        load_game(config)
    assert str(caught.value).endswith("tried " + ", ".join(map(str, places)))
    for pellets, place in enumerate(reversed(places), start=1):
        write(place, "%P" + "." * pellets + "%")
        assert load_game(config).file_report()["pellets"] == pellets


@pytest.mark.parametrize(
    "name", ["a\0b", "x" * 5000, "\ud800", "/", ".."], ids=lambda n: ascii(n[:4])
)
def test_a_map_name_that_no_file_can_have(load, name):
    with pytest.raises(InputError, match="cannot find the map"):
        load(json.dumps(config_data(map=name)))


def test_seconds_and_speeds_round_to_the_nearest_with_halves_up():
    assert [to_frames(seconds, COURSE_FRAME) for seconds in (20, 10, 5, 0.017, 0.016)] == [
        588,
        294,
        147,
        1,
        0,
    ]
    assert [to_units(pixels) for pixels in (3, 1.2, 0.0005, 0.0004)] == [3000, 1200, 1, 0]


json_values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers(-2, 20) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


@given(st.sampled_from(["numLives", "map", "levels", "format", *LEVEL, "levelNo"]), json_values)
def test_any_value_is_refused_by_its_key_or_survives_a_round_trip(key, value):
    data = config_data(levels=[dict(LEVEL)])
    (data["levels"][0] if key in (*LEVEL, "levelNo") else data)[key] = value
    try:
        config = build_config(data, Report("config"))
    except InputError as error:
        refusal = str(error)
    else:
        assert build_config(json.loads(config.to_json()), Report("config")) == config
        return
    assert key in refusal
