import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import InputError
from pacman.files.problems import Report
from pacman.games.eatbean.game import EatBeanGame
from pacman.games.eatbean.points import PointList, food_beside, format_points
from tests.support.files import read_log, write_log

CLEAN = "15:570-20:570-25:570-30:570-"


@pytest.fixture
def load(write):
    def game(points=CLEAN, beans="30:570-"):
        write("food.txt", beans)
        return EatBeanGame.load(map=write("map.txt", points))

    return game


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.rstrip("-"),
        CLEAN.replace("-", "-\r\n"),
        CLEAN.replace("-", "\r"),
        CLEAN.replace("-", " - ").replace(":", " : "),
        CLEAN.replace("-", "\u2013"),
        CLEAN.replace("-", ", ").replace(":", "\uff1a"),
        CLEAN.replace("570", "570.0"),
        f"\n\n--{CLEAN}--20:570-{CLEAN}\n",
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
    ],
)
def test_an_untidy_list_reads_the_same_as_a_clean_one(load, content):
    game = load(content)
    assert (game.setup.rows[0], game.warnings) == (CLEAN, ())


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        (f"My map\n{CLEAN}", "line 1: 'My map' is taken as a title"),
        (f"{CLEAN}\n 600:5-30:-5-", "line 2, column 2: 600:5 is off the 570 by 720 window, and "),
        (CLEAN.replace("20:570", "21:569"), "column 8: 21:569 is not whole steps of 5 from the "),
    ],
)
def test_a_small_mistake_is_corrected_with_a_warning_that_names_its_place(load, content, warning):
    game = load(content)
    assert (game.setup.rows[0], len(game.warnings)) == (CLEAN, 1)
    assert warning in game.warnings[0]


def test_a_map_may_have_any_offset_and_a_bean_may_lie_between_points(load):
    assert load("13:572-18:572-23:572-", "27:569").warnings == ()


def test_points_that_are_cut_off_are_one_warning(load):
    (warning,) = load(CLEAN + "100:100-105:100").warnings
    assert warning.endswith("column 29: 100:100 is cut off from the hero's start (1 more like it)")


@pytest.mark.parametrize(
    ("points", "beans", "message"),
    [
        ("15:570-\r\n20:570-2o:570-", "20:570", "map.txt: line 2, column 8: found '2o:570'; "),
        ("15:570-20:-25:570", "20:570", "map.txt: line 1, column 8: found '20:'"),
        ("15:57020:570-", "20:570", "found '15:57020:570'"),
        ("15.5:570-", "20:570", "found '15.5:570'"),
        ("9" * 5000 + ":1", "20:570", "found '9999"),
        (CLEAN, "30:570-30", "food.txt: line 1, column 8: found '30'"),
        (CLEAN, "30:570-30:576", "food.txt: line 1, column 8: 30:576 is a bean that the hero can"),
        (CLEAN + "50:570-45:570-40:570", "50:570", "close the map's gap near 40:570"),
        (CLEAN, "--", "food.txt: there is no bean"),
        (CLEAN, "", "food.txt: the file is empty"),
        ("-", "20:570", "map.txt: there is no point to stand on"),
        ("10:10-20:10-30:10", "10:10", "10:10 is the hero's start, and leads nowhere"),
        (b"\x89PNG\r\n\x1a\n\0\0", "20:570", "this is not a text file"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_list_that_cannot_be_played_is_one_message(load, points, beans, message):
    with pytest.raises(InputError) as problem:
        load(points, beans)
    assert message in str(problem.value)


@given(st.lists(st.tuples(st.integers(0, 570), st.integers(0, 720))))
def test_what_is_written_is_read_back_without_its_repeats(points):
    assert PointList(format_points(points), Report("")).points == tuple(dict.fromkeys(points))


@given(st.text("015:-. \n,x"))
def test_any_text_is_read_or_refused(text):
    with suppress(InputError):
        PointList(text, Report("")).align()


@pytest.mark.parametrize(
    ("name", "food"),
    [("map.txt", "food.txt"), ("my-map2.txt", "my-food2.txt"), ("maple.txt", "maple-food.txt")],
)
def test_the_food_file_is_named_after_the_map(name, food):
    assert food_beside(Path("nowhere", name)) == Path("nowhere", food)


def test_food_is_found_in_any_letter_case_and_is_not_taken_for_a_map(write, cli):
    map_path = write("Map.txt", CLEAN)
    assert "its beans belong in" in cli("check", map_path, "--game", "eatbean").err
    food = write("FOOD.txt", "30:570")
    assert cli("check", map_path, "--game", "eatbean").status == 0
    assert "this is the food of Map.txt" in cli("check", food, "--game", "eatbean").err


def test_check_reads_a_map_or_a_config_that_names_files_as_java_does(write, cli):
    write("dots.txt", "30:570")
    write("a-food.txt", "25:570-30:570")
    config = write("c.properties", "map = src/main/resources/a.txt\nfood = /dots.txt")
    for file, beans in ((write("a.txt", f"A title\n{CLEAN}"), 2), (config, 1)):
        found = json.loads(cli("check", file, "--game", "eatbean", "--json").out)
        assert (found["points"], found["beans"], len(found["warnings"])) == (4, beans, 1)


def test_a_log_replays_without_the_files_and_its_lists_are_checked_too(write, cli, tmp_path):
    files = [write("m.txt", CLEAN), write("m-food.txt", "30:570"), write("b.png", b"\x89PNG")]
    config, log = write("c.json", '{"map": "m.txt", "background": "b.png"}'), tmp_path / "log"
    assert cli("simulate", "eatbean", "--config", config, "--log", log).status == 0
    for file in (*files, config):
        file.unlink()
    assert cli("replay", log, "--verify").status == 0
    first, *rest = read_log(log)
    for rows in ([], [CLEAN], [CLEAN, "x"], [CLEAN, "300:300"], ["", ""]):
        status, _, err = cli("replay", write_log(log, [first | {"map": rows}, *rest]), "--verify")
        assert (status, err.count("\n"), "line 1: map" in err) == (2, 1, True)
