"""In support/ambush.py, the ghost comes right to the crossing at (3, 2) on frame 117."""

import gzip
import json
import random
from functools import partial

import pytest

from pacman import Mods, load_game
from pacman.bus import GhostDecided
from pacman.commands import Move, SteerGhost
from pacman.core import DIRECTIONS
from pacman.explain.why_not import moments_of, why_not
from pacman.rules.sets import NAMES
from pacman.testing import scenario
from tests.support.ambush import MAZE, SET_UP
from tests.support.files import config_data, lines_of, read_log, write_log

ALWAYS_CHASING = {**config_data()["levels"][0], "modeLengths": {"chase": 10, "scatter": 0}}
SUE = """
from pacman import Mods
mods = Mods()
mods.ghost("sue", "u", lambda sight: {})
"""


def answer(cli, log, way, *flags):
    result = cli("explain", log, "--why-not", way, "--json", *(flags or ("--death", 1)))
    assert (result.status, result.err) == (0, "")
    return json.loads(result.out)


def words(cli, log, way, *flags):
    return " ".join(cli("explain", log, "--why-not", way, *(flags or ("--death", 1))).out.split())


def test_a_way_that_lost_has_its_margin_and_the_tiles_that_would_have_won_it(cli, ambush_log):
    # Up wins from the tile above, and wins the ties from the crossing and from behind it.
    found = answer(cli, ambush_log, "up", "--ghost", "ghost-1", "--frame", 120)
    tiles = [[3, 1], [1, 2], [2, 2], [3, 2]]
    assert found["why_not"] == {"direction": "up", "blocked": None, "pacman_tiles": tiles}
    assert (found["frame"], found["chosen"], found["text"][:10]) == (117, "right", "Frame 117:")
    text = words(cli, ambush_log, "up")
    assert "That way lost to right by 4: a squared distance of 5 against 1." in text
    assert "from 4 of the 13 tiles" in text
    assert "The nearest is (3, 2), 2 steps from him." in text
    assert (
        "  ###*#########\n  #**G>@      #\n"
        in cli("explain", ambush_log, "--death", 1, "--why-not", "up").out
    )


def test_a_closed_way_has_its_obstacle_and_the_chosen_way_says_so(cli, ambush_log):
    closed = {"direction": "left", "blocked": "reverse", "pacman_tiles": []}
    assert answer(cli, ambush_log, "left")["why_not"] == closed
    assert "Why not left? That is the way back." in words(cli, ambush_log, "left")
    assert "The ghost did go right." in words(cli, ambush_log, "right")


def test_a_later_life_is_played_with_its_keys_from_any_kind_of_log(cli, ambush_log, tmp_path):
    whole = answer(cli, ambush_log, "down", "--death", 2)
    assert (whole["frame"], whole["why_not"]["pacman_tiles"]) == (239, [[3, 3]])
    (tmp_path / "z.gz").write_bytes(gzip.compress(ambush_log.read_bytes()))
    cli("replay", ambush_log, "--extract", tmp_path / "extract.jsonl")
    for name in ("z.gz", "extract.jsonl"):
        assert answer(cli, tmp_path / name, "down", "--death", 2) == whole


def test_a_decision_long_before_the_frame_is_found_again(cli, tmp_path):
    log = tmp_path / "log"
    cli("simulate", "--rules", "arcade", "--frames", 2600, "--log", log)
    decisions = [d for d in lines_of(read_log(log), "ghost_decided") if d["ghost"] == "pinky"]
    for mode in ("scatter", "chase"):
        last = [line for line in decisions if line["mode"] == mode][-1]
        found = answer(cli, log, "up", "--ghost", "pinky", "--mode", mode)
        assert found.items() >= last.items()


async def test_a_steered_ghost_owes_nothing_to_pac_man(cli, tmp_path):
    async with scenario(MAZE, write_log=tmp_path / "log", **SET_UP) as game:
        game.bus.publish(SteerGhost("ghost-1", "up"))
        await game.advance(118)
    flags = ("--ghost", "ghost-1")
    assert "but the ghost was steered up" in words(cli, tmp_path / "log", "down", *flags)
    assert answer(cli, tmp_path / "log", "up", *flags)["why_not"]["pacman_tiles"] == []


@pytest.fixture
async def sue(write, tmp_path):
    """The ambush, by a ghost that mirrors Pac-Man's row. Returns the flags for a rule's file."""
    mods = Mods()
    mods.ghost("sue", "u", lambda sight: (3, 4 - sight.pacman_tile.y))
    maze = MAZE.replace("G", "u")
    async with scenario(maze, mods=mods, write_log=tmp_path / "log", **SET_UP) as game:
        await game.advance(118)
    return lambda rule: ("--ghost", "sue", "--mods", write("m.py", SUE.format(rule)))


def test_a_mods_own_rule_is_asked(cli, tmp_path, sue):
    flags = sue("(3, 4 - sight.pacman_tile.y)")
    assert answer(cli, tmp_path / "log", "down", *flags)["why_not"]["pacman_tiles"] == [[3, 1]]
    assert "That way tied with up at 1" in words(cli, tmp_path / "log", "down", *flags)


def test_a_missing_or_changed_mod_is_refused(cli, tmp_path, sue):
    ask = partial(cli, "explain", tmp_path / "log", "--why-not", "down")
    assert "name the file that has it with --mods" in ask("--ghost", "sue").err
    status, out, err = ask(*sue("sight.pacman_tile"))
    assert (status, out) == (2, "")
    assert "frame 117: played again, sue does not make the decision that the log has" in err


def test_an_extract_that_now_plays_otherwise_gets_a_warning(cli, tmp_path, sue):
    cli("replay", tmp_path / "log", "--extract", tmp_path / "extract.jsonl")
    flags = (*sue("(3, 9)"), "--frame", 117, "--why-not", "down")
    assert "warning" in cli("explain", tmp_path / "extract.jsonl", *flags).err


def test_tiles_on_which_a_mod_fails_are_reported(cli, tmp_path, sue):
    flags = sue("(3, 2 // (3 - sight.pacman_tile.y))")
    status, _, err = cli("explain", tmp_path / "log", "--why-not", "down", *flags)
    assert status == 0
    assert "no answer for 1 tile of Pac-Man's; with him on (3, 3)" in err


def test_a_large_maze_is_drawn_whole_at_a_smaller_scale(cli, write, tmp_path):
    rows = ["%" * 100, "%G" + "." * 96 + "P%", *["%" + "." * 98 + "%"] * 77, "%" * 100]
    log = tmp_path / "log"
    cli("simulate", "--map", write("map.txt", "\n".join(rows)), "--frames", 400, "--log", log)
    lines = cli("explain", log, "--ghost", "ghost-1", "--why-not", "down").out.splitlines()
    assert len([line for line in lines if len(line) == 2 + 50 and line[0] == " "]) == 40
    assert any(line.startswith("Each character is 2 by 2 tiles") for line in lines)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--why-not up", "--why-not goes with --ghost or --death"),
        ("--why-not north --death 1", "invalid choice: 'north'"),
        ("--why-not up --death 1 --last 2", "--why-not does not go with --last"),
        ("--why-not up --ghost ghost-1 --frame 50", "ghost-1 made no decision by frame 50"),
        ("--why-not up --death 3", "there is no death 3"),
    ],
)
def test_a_question_with_no_answer_is_refused(cli, ambush_log, flags, message):
    status, out, err = cli("explain", ambush_log, *flags.split())
    assert (status, out) == (2, "")
    assert message in err


def test_a_log_that_breaks_off_has_its_frames_up_to_the_last_whole_one(cli, ambush_log, tmp_path):
    log = write_log(tmp_path / "cut", [x for x in read_log(ambush_log) if x["frame"] <= 120])
    assert answer(cli, log, "up", "--ghost", "ghost-1", "--frame", 120)["frame"] == 117
    for frame in (0, 121):
        result = cli("explain", log, "--ghost", "ghost-1", "--frame", frame, "--why-not", "up")
        assert f"there is no frame {frame} in this log; its frames are 1 to 120" in result.err


def test_a_small_game_is_refused(cli, tmp_path):
    cli("simulate", "snake", "--frames", 5, "--log", tmp_path / "log")
    result = cli("explain", tmp_path / "log", "--ghost", "x", "--why-not", "up")
    assert "--why-not is for Pac-Man" in result.err


def test_the_account_suggests_a_way_that_lost(cli, ambush_log, tmp_path):
    out = cli("explain", ambush_log).out
    assert " --death 1 --escape\n" in out
    assert " --ghost ghost-1 --frame 117 --why-not up\n" in out
    lines = read_log(ambush_log)
    del lines_of(lines, "ghost_decided")[0]["options"]
    assert cli("explain", write_log(tmp_path / "damaged", lines)).status == 0


def moments(game, seed, frames):
    keys = random.Random(seed)
    for frame in range(frames):
        commands = [Move(keys.choice(DIRECTIONS))] if frame % 15 == 0 else []
        yield from moments_of(game, partial(game.step, commands))


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("rules", NAMES)
def test_pac_mans_real_tile_draws_a_ghost_the_way_that_it_went_and_no_other(rules, seed):
    seen = list(moments(load_game(rules=rules, seed=seed), seed, 1100))
    assert any("pacman_tile" in moment.decision.inputs for moment in seen)
    for moment in seen:
        ways = [w for w in DIRECTIONS if moment.pacman_tile in why_not(moment, w).pacman_tiles]
        assert ways == ([moment.decision.chosen] if moment.decision.target else [])


def test_a_moment_has_blinky_where_he_was_when_the_ghost_looked(write):
    """Inky is first on this map, so Blinky moves after each of Inky's decisions."""
    rows = ["111111111", "1i7717771", *["177777771"] * 5, "1b77777p1", "111111111"]
    path, moved_since = write("map.txt", "\n".join(rows)), 0
    config = write("config.json", json.dumps(config_data(levels=[ALWAYS_CHASING])))
    for seed in range(4):
        game = load_game(config, path, rules="extended", seed=seed)
        for moment in moments(game, seed, 400):
            if "blinky_tile" in moment.decision.inputs:
                then, now = moment.state.ghosts[1], game.state.ghosts[1]
                assert then.tile(moment.board.maze) == moment.decision.inputs["blinky_tile"]
                moved_since += then.position != now.position
    assert moved_since


def test_asking_changes_nothing_in_the_game():
    asked, plain = load_game(rules="arcade"), load_game(rules="arcade")
    for _ in range(800):
        found = moments_of(asked, asked.step)
        assert [m.decision for m in found] == [e for e in plain.step() if type(e) is GhostDecided]
        for moment in found:
            why_not(moment, DIRECTIONS[0])
    assert asked.snapshot() == plain.snapshot()
