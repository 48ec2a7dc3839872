"""`hunt`: what it finds, how small the case is, and the test that it writes."""

import json
import os
from pathlib import Path

import pytest

from benchmarks.hunts import open_tiles, passes
from benchmarks.planted_bugs import BUGS
from pacman.rules.sets import NAMES
from pacman.testing.shrinking import Shrinker
from tests.support.files import ROOT
from tests.test_docs import saved_files

BY_NAME = {bug.rule.__name__: bug for bug in BUGS}
QUICK = "first_move dead_end alone own_dice stale off_the_edge"  # the benchmark has them all

CHECKS = """\
from pacman.bus import GhostDecided
def never_blue(event, view):
    assert not (isinstance(event, GhostDecided) and event.mode == "frightened")
def broken(event, view):
    event.ghost
async def later(event, view):
    assert False
def denies(event, view):
    return False
def aims_at_him(event, view):
    if isinstance(event, GhostDecided) and event.rule == "sue":
        assert event.target == view.pacman.tile
"""


@pytest.fixture
def hunt(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("checks.py", CHECKS)

    def run(*flags, jobs=1):
        status, out, _ = cli("hunt", *flags, "--json", "--jobs", jobs)
        return status, json.loads(out)

    return run


def planted(name, mended=False):
    return BY_NAME[name].write(Path("sue.py"), mended)


@pytest.mark.parametrize("name", QUICK.split())
def test_a_bug_becomes_a_small_test_that_fails_until_it_is_mended(hunt, name):
    status, result = hunt(*planted(name), "--output", "tests/test_sue.py")
    found, test = result["found"], Path("tests/test_sue.py")
    assert (status, found["kind"], found["seed"]) == (1, BY_NAME[name].kind, result["games"])
    assert open_tiles(found["maze"]) <= 30
    assert 1 <= found["frames"] <= 60
    assert str(Path.cwd()) not in test.read_text()
    assert not passes(test)
    planted(name, mended=True)
    assert passes(test)


def test_a_first_move_needs_only_the_ghost_pacman_a_pellet_and_one_frame(hunt):
    found = hunt(*planted("first_move"))[1]["found"]
    assert (sorted("".join(found["maze"]).replace("%", "")), found["frames"]) == ([*".Pu"], 1)
    assert "the ghost 'sue' failed: AttributeError" in found["text"]


def test_the_case_is_the_same_on_any_number_of_processes(hunt):
    assert hunt(*planted("own_dice"), jobs=1) == hunt(*planted("own_dice"), jobs=2)


def test_a_failed_check_becomes_a_test_that_names_it(hunt, write):
    mod = "import pacman\nmods = pacman.Mods()\nmods.ghost('sue', 'u', lambda sight: {})"
    write("sue.py", mod.format("(0, 0)"))
    flags = "--mods", "sue.py", "--check", "checks.py:aims_at_him", "--output", "test_it.py"
    assert hunt(*flags)[1]["found"]["kind"] == "check"
    assert not passes(Path("test_it.py"))
    write("sue.py", mod.format("sight.pacman_tile"))
    assert passes(Path("test_it.py"))


@pytest.mark.parametrize("rules", NAMES)
def test_the_manuals_ghosts_and_the_built_in_ones_are_not_accused(hunt, write, rules):
    files = dict(saved_files("docs/mods.md"))
    sue = files["my_mods.py"].replace("mods = Mods()", "")
    write("both.py", files["hunter.py"] + sue)
    flags = "--mods", "both.py", "--rules", rules, "--games", 5, "--seed", 10 * NAMES.index(rules)
    assert hunt(*flags) == (0, {"games": 5, "found": None})


def test_a_mods_own_rule_set_has_its_scatter_rules_watched(hunt, write):
    assert hunt("--mods", ROOT / "examples/ms.py", "--rules", "ms", "--games", 3)[0] == 0
    rules = "mods.rules('odd', scatter={'blinky': lambda sight: (random.randrange(9), 0)})"
    write("odd.py", f"import random, pacman\nmods = pacman.Mods()\n{rules}")
    assert hunt("--mods", "odd.py", "--rules", "odd")[1]["found"]["kind"] == "not_repeatable"


def test_the_original_rules_keep_their_maze_and_lose_their_frames(hunt):
    flags = "--rules", "original", "--check", "checks.py:never_blue", "--output", "test_it.py"
    found = hunt(*flags)[1]["found"]
    pellets = sum(map("".join(found["maze"]).count, ".o7z"))
    assert (found["kind"], pellets, found["frames"] <= 60) == ("check", 244, True)
    assert not passes(Path("test_it.py"))


def test_a_replaced_ghost_keeps_the_mods_rule_when_the_others_go(hunt):
    flags = *planted("first_move"), "--ghost", "ghost-3=sue", "--output", "test_it.py"
    assert "".join(hunt(*flags)[1]["found"]["maze"]).count("G") == 1
    assert 'ghosts={"ghost-1": "sue"}' in Path("test_it.py").read_text()
    assert not passes(Path("test_it.py"))


def test_ctrl_c_gives_the_smallest_case_so_far(hunt, cli, monkeypatch):
    def interrupt(shrinker):
        raise KeyboardInterrupt

    monkeypatch.setattr(Shrinker, "_wall_up", interrupt)  # the frames are dropped before the walls
    flags = *planted("dead_end"), "--json", "--jobs", 1, "--output", "test_it.py"
    status, out, err = cli("hunt", *flags)
    found = json.loads(out)["found"]
    assert (status, found["frames"]) == (130, 1)
    assert err.endswith("Interrupted with the smallest case so far.\n")
    assert open_tiles(found["maze"]) > 4
    assert not passes(Path("test_it.py"))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--check checks.py", "a check is named as FILE.py:NAME"),
        ("--check checks.py:lost", "checks.py: there is no function lost"),
        ("--check checks.py:later", "the check 'later' is async"),
        ("--check checks.py:broken", "checks.py: line 5: the check 'broken' failed: AttributeE"),
        ("--check checks.py:denies", "it returned False, and a check fails only by assert"),
        ("--output checks.py", "checks.py: this file is not a test that explain or hunt wrote"),
        ("--ghost blinky=sue", "goes with --mods"),
        (f"--map {os.devnull}", os.devnull),
    ],
)
def test_a_mistake_is_one_message(hunt, cli, flags, message):
    status, out, err = cli("hunt", *flags.split(), "--jobs", 1)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_ghost_that_has_no_room_on_the_map_is_not_called_sound(hunt, cli, write):
    write("full.txt", "%%%%%\n%PoG%\n%%%%%")
    status, _, err = cli("hunt", *planted("first_move"), "--map", "full.txt", "--jobs", 1)
    assert (status, "no free tile" in err) == (2, True)
