"""The commands, on games of the extended and the arcade rules and on games with mods."""

import json
import sys

import pytest
from PIL import Image

from tests.support.drawn import corridor
from tests.support.files import ROOT, lines_of, read_log, write_log

MODS = """from pacman import Mods
mods = Mods()
mods.ghost("sue", "u", lambda sight: sight.pacman_tile, words="right at him")
"""


def recording(rules):
    return ROOT / f"tests/recordings/format-1-{rules}.jsonl.gz"


def test_the_arcade_rules_need_no_file(cli):
    report = json.loads(cli("check", ROOT / "config/arcade.json", "--json").out)
    assert report == {
        **{"rules": "arcade", "width": 28, "height": 36, "pellets": 240, "power_pellets": 4},
        **{"ghosts": 4, "warnings": [], "lives": 3, "levels": None},
    }
    done = cli("simulate", "--rules", "arcade", "--bot", "idle", "--frames", 200, "--json")
    assert (json.loads(done.out)["score"], done.err) == (70, "")


def test_the_classic_mazes_places_do_not_carry_over_to_another_map(cli, tmp_path):
    flags = ("--rules", "arcade", "--map", ROOT / "config/map.txt", "--log", tmp_path / "log")
    assert cli("simulate", "--frames", 1, *flags).err == ""
    assert lines_of(read_log(tmp_path / "log"), "frame")[0]["pacman"]["pos"] == [13, 26]


@pytest.mark.parametrize("rules", ["extended", "arcade"])
def test_a_death_becomes_a_passing_test(cli, pytester, rules):
    pytester.makeini("[pytest]\nasyncio_default_fixture_loop_scope = function")
    pytester.makepyfile(test_death=cli("explain", recording(rules), "--death", 1, "--test").out)
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


@pytest.mark.parametrize("rules", ["extended", "arcade"])
def test_an_extract_explains_as_the_whole_log_does(cli, tmp_path, rules):
    cli("replay", recording(rules), "--extract", tmp_path / "cut")
    whole, cut = (cli("explain", log, "--json").out for log in (recording(rules), tmp_path / "cut"))
    assert whole == cut != ""


def test_verify_compares_the_new_events(cli, tmp_path):
    cli("simulate", "--rules", "arcade", "--frames", 110, "--log", tmp_path / "log")
    log = read_log(tmp_path / "log")
    lines_of(log, "ghost_released")[0]["ghost"] = "inky"
    done = cli("replay", write_log(tmp_path / "log", log), "--verify")
    assert done.status == 1
    assert "frame 101, in ghost_released.ghost" in done.out


def test_an_arcade_gif_takes_every_second_frame_and_keeps_time(cli, tmp_path):
    cli("replay", recording("arcade"), "--gif", tmp_path / "a.gif", "--from", 101, "--to", 160)
    with Image.open(tmp_path / "a.gif") as gif:
        durations = [gif.seek(index) or gif.info["duration"] for index in range(gif.n_frames)]
    assert (len(durations), sum(durations)) == (30, 1000)


def test_the_account_lists_what_pacman_eats_and_who_leaves_the_house(cli):
    account = cli("explain", recording("arcade")).out
    assert "frame    101  pinky leaves the house: its own count of dots is 0." in account
    assert "Pac-Man eats a power pellet." in account


def test_a_mods_file_may_import_its_neighbours(cli, write, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    write("sues_home.py", MODS)
    mods = write("mods.py", "from sues_home import mods")
    assert cli("check", write("map.txt", corridor("u P.")), "--mods", mods).err == ""


@pytest.fixture
def modded_log(cli, write, tmp_path):
    maze = write("map.txt", corridor(" u      P."))
    flags = ("--mods", write("mods.py", MODS), "--map", maze, "--bot", "idle")
    config = {"rules": "arcade", "map": "map.txt", "numLives": 1}
    config["arcade"] = {"modeLengths": {"scatter": 0}}
    cli(
        "simulate",
        *flags,
        "--config",
        write("c.json", json.dumps(config)),
        "--log",
        tmp_path / "log",
    )
    return tmp_path / "log"


def test_a_log_with_mods_is_explained_without_their_code_and_replays_with_it(cli, modded_log):
    assert "right at him, (9, 1)" in cli("explain", modded_log, "--json").out
    assert "--death 1 --test --output test_death.py --mods FILE" in cli("explain", modded_log).out
    refused = cli("replay", modded_log, "--verify")
    assert refused.status == 2
    assert "the ghost 'sue' is a mod, and a log holds no code" in refused.err
    assert (
        cli("replay", modded_log, "--verify", "--mods", modded_log.parent / "mods.py").status == 0
    )


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("mods = (", "mods.py: line 1: '(' was never closed"),
        ("raise SystemExit(0)", "mods.py: line 1: running it failed: SystemExit"),
        ("x = 1", "expected it to have a line `mods = pacman.Mods()`"),
        (MODS.replace('"u"', '"b"'), "mods.py: line 3: running it failed: ValueError: the char"),
    ],
)
def test_a_bad_mods_file_gets_one_message(cli, write, source, cause):
    done = cli("simulate", "--mods", write("mods.py", source))
    assert (done.status, done.err.count("\n")) == (2, 1)
    assert cause in done.err
