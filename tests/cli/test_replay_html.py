"""What `replay --html` writes. tests/app/test_web_page.py opens the page in a browser."""

import gzip
import json

import pytest

from pacman import Direction
from pacman.bus import Stopped
from pacman.commands import SteerGhost
from pacman.testing import scenario
from tests.support.ambush import DEATHS, DECISIONS, MAZE, SET_UP
from tests.support.files import ROOT
from tests.support.web_page import data_of

RELEASED = ROOT / "tests/released/logs"


@pytest.fixture
def page(tmp_path):
    return tmp_path / "page.html"


@pytest.fixture
def written(cli, page):
    def write_page(log, *flags):
        assert cli("replay", log, "--html", page, *flags).status == 0
        return data_of(page)

    return write_page


def test_the_page_has_the_sentences_of_explain(cli, written, ambush_log):
    data = written(ambush_log)
    explained = map(json.loads, cli("explain", ambush_log, "--json").out.splitlines())
    assert [each["sentence"] for each in data["decisions"]] == [each["text"] for each in explained]
    assert [each["frame"] for each in data["decisions"]] == DECISIONS
    assert [frame for frame, _, _ in data["deaths"]] == DEATHS
    assert (data["modes"], data["restarts"]) == ([[1, "chase"]], [123])


@pytest.mark.parametrize(
    ("flags", "frame"), [((), 1), (("--from", 200), 200), (("--death", 2), 261 - 90)]
)
def test_the_flags_choose_the_opening_frame(written, ambush_log, flags, frame):
    data = written(ambush_log, *flags)  # three seconds are 90 frames
    assert (data["openingFrame"], data["lastFrame"]) == (frame, 261)


def test_an_extract_and_a_gzipped_log_give_the_same_page(cli, written, ambush_log, write, tmp_path):
    cli("replay", ambush_log, "--extract", tmp_path / "extract.jsonl")
    logs = (
        ambush_log,
        tmp_path / "extract.jsonl",
        write("z", gzip.compress(ambush_log.read_bytes())),
    )
    whole, *others = ({**written(log), "name": ""} for log in logs)
    assert others == [whole, whole]


def test_a_cut_off_log_goes_as_far_as_its_last_whole_frame(cli, ambush_log, write, page):
    text = ambush_log.read_text()
    cut = write("cut.jsonl", text[: text.index('{"event":"frame","frame":122') + 30])
    result = cli("replay", cut, "--html", page)
    assert (result.status, "the log is cut off" in result.err) == (0, True)
    assert (data_of(page)["lastFrame"], data_of(page)["deaths"]) == (121, [])


def test_a_mods_game_needs_no_code_unless_the_log_is_an_extract(cli, written, page, tmp_path):
    log, extract = RELEASED / "mods.jsonl.gz", tmp_path / "extract.jsonl"
    data = written(log)
    assert {ghost["id"]: ghost["colour"] for ghost in data["ghosts"]}["sue"] == "#c800c8"
    cli("replay", log, "--extract", extract)
    assert "name the file that has it with --mods" in cli("replay", extract, "--html", page).err


async def test_pellets_that_a_test_took_away_are_not_shown(written, tmp_path):
    async with scenario(MAZE, eaten=[(11, 2)], write_log=tmp_path / "log", **SET_UP) as game:
        await game.until(Stopped)
    assert written(tmp_path / "log")["pictures"]["levels"][0]["eaten"][0][1:] == [11, 2]


async def test_a_steered_ghost_has_no_mark_because_a_bot_may_have_steered(written, tmp_path):
    async with scenario(MAZE, write_log=tmp_path / "log", **SET_UP) as game:
        for direction in (Direction.UP, None):
            await game.advance(2)
            game.bus.publish(SteerGhost("ghost-1", direction))
        await game.advance(2)
    counts = [changes[0] for changes in written(tmp_path / "log")["pictures"]["frames"]]
    assert [count - counts[0] for count in counts] == [0] * 6


def test_the_page_names_the_log_but_no_folder(written, ambush_log, page, tmp_path):
    data = written(ambush_log)
    assert data["name"] == "ambush.jsonl"
    assert tmp_path.name not in json.dumps(data) + page.read_text("utf-8")


def test_four_minutes_of_arcade_play_fit_in_a_megabyte(cli, written, write, page, tmp_path):
    config = json.loads((ROOT / "config/arcade.json").read_text())
    config |= {"numLives": 99, "map": str(ROOT / "config/classic.txt")}
    flags = "--config", write("long.json", json.dumps(config)), "--log", tmp_path / "log"
    cli("simulate", *flags, "--frames", 14_546)
    data = written(tmp_path / "log")
    assert data["lastFrame"] * data["frameSeconds"] >= 240
    assert page.stat().st_size < 1_000_000


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--death", 3), "there is no death 3 in this log; its deaths are 1 to 2"),
        (("--from", 262), "there is no frame 262"),
        (("--to", 5), "--to goes with --gif"),
        (("--debug",), "--html goes with"),
        (("--no-log",), "--html goes with"),
        (("--verify",), "not allowed with"),
    ],
)
def test_flags_that_make_no_sense_are_refused(cli, ambush_log, page, flags, words):
    result = cli("replay", ambush_log, "--html", page, *flags)
    assert (result.status, words in result.err, page.exists()) == (2, True, False)


def test_a_small_games_log_is_refused(cli, page):
    result = cli("replay", RELEASED / "snake.jsonl.gz", "--html", page)
    assert result.status == 2
    assert "--html is for Pac-Man, and this is a log of snake" in result.err


def test_only_a_replays_page_is_replaced(cli, written, ambush_log, write):
    assert written(ambush_log) == written(ambush_log)
    mine = write("index.html", "<!doctype html>\n<p>Mine")
    assert "would be overwritten" in cli("replay", ambush_log, "--html", mine).err
    assert mine.read_text().endswith("Mine")


@pytest.mark.parametrize(
    ("left_out", "words"),
    [
        ('"level_started"', "frame 1: a damaged frame line: no level_started line comes before it"),
        ('"frame":7,', "frame 8: a damaged frame line: expected frame 7"),
    ],
)
def test_a_log_that_lacks_a_line_is_refused(cli, ambush_log, write, page, left_out, words):
    kept = (line for line in ambush_log.read_text().splitlines(True) if left_out not in line)
    result = cli("replay", write("bad.jsonl", "".join(kept)), "--html", page)
    assert (result.status, words in result.err) == (2, True)


@pytest.mark.parametrize("value", [None, "x", [], -1, 1e300, 10**30])
def test_a_damaged_field_gives_a_page_or_one_message(cli, ambush_log, write, page, value):
    header, *lines = map(json.loads, ambush_log.read_text().splitlines())
    kinds = {line["event"]: {**line, "frame": 1} for line in lines}
    short = [kinds.pop("level_started"), None, kinds.pop("frame")]
    for line in (short[0], short[2], *kinds.values()):
        for field in line.keys() - {"event"}:
            damaged = {**line, field: value}
            place = short.index(line) if line in short else 1
            edited = [header, *short[:place], damaged, *short[place + 1 :]]
            log = write("bad.jsonl", "".join(json.dumps(each) + "\n" for each in edited if each))
            page.write_text("")
            result = cli("replay", log, "--html", page)
            assert result.status == 0 or (result.status, result.err.count("\n")) == (2, 1), damaged
