import json

import pytest

from pacman import InputError, Mods, load_game
from pacman.app.score_files import file_for
from pacman.bus import GhostDecided
from pacman.files.problems import Report
from pacman.loading.logged_mods import with_replacements

MODS = """from pacman import Mods
mods = Mods()
mods.ghost("twin", "t", lambda sight: sight.pacman_tile, corner="bottom-left", colour=(1, 2, 3))
mods.ghost("stuck", "k", lambda sight: (3, 6))
"""
HEART = """from pacman import Mods
mods = Mods()
mods.ghost("stuck", "k", lambda sight: (3, 6))
mods.pellet("heart", "+", 5, effect=lambda game: game.add_points(1))
"""
BOTH = ("--rules", "arcade", "--ghost", "blinky=twin", "--ghost", "pinky=stuck")


@pytest.fixture
def mods():
    names = {}
    exec(MODS, names)
    return names["mods"]


@pytest.fixture
def log(cli, write, tmp_path):
    path = tmp_path / "game.jsonl"
    result = cli("simulate", "--mods", write("m.py", MODS), *BOTH, "--frames", 1500, "--log", path)
    assert (result.status, result.err) == (0, "")
    return path


def chases(game, frames):
    events = (event for _ in range(frames) for event in game.step())
    return [e for e in events if isinstance(e, GhostDecided) and e.mode == "chase"]


@pytest.mark.parametrize(
    ("rules", "ghost"),
    [("course", "ghost-2"), ("extended", "blinky"), ("arcade", "blinky"), ("marathon", "blinky")],
)
def test_a_mod_with_the_same_rule_plays_the_same_game(mods, rules, ghost):
    usual, game = (
        load_game(rules=rules),
        load_game(rules=rules, mods=mods.replacing({ghost: "twin"})),
    )
    assert game.keyframe().ghost_colours == usual.keyframe().ghost_colours
    decisions, _ = chases(game, 900), chases(usual, 900)
    assert game.picture() == usual.picture()
    assert {d.ghost for d in decisions if d.rule == "twin"} == {ghost}


def test_the_replacement_holds_on_every_generated_maze(mods):
    setup = load_game(rules="marathon", mods=mods.replacing({"inky": "stuck"})).setup
    board = setup.board_of(setup.next_map(5, 1))
    assert board.chase_rules["inky"].name == "stuck"


def test_replacing_makes_a_copy_and_the_latest_wins(mods):
    first = mods.replacing({"ghost-1": "twin", "ghost-2": "twin"})
    header = load_game(mods=first.replacing({"ghost-2": "stuck"})).header()
    assert [mod["replaces"] for mod in header.mods] == [["ghost-1"], ["ghost-2"]]
    assert load_game(mods=mods).header().mods is None


def test_a_pellet_cannot_replace_a_ghost():
    mods = Mods()
    mods.pellet("heart", "+", 5)
    with pytest.raises(ValueError, match="no ghost 'heart'; they have none"):
        mods.replacing({"blinky": "heart"})


def test_a_logs_ghosts_can_be_replaced_afterwards(mods):
    logged = {"mods": load_game(mods=mods.replacing({"ghost-1": "twin"})).header().mods}
    header = with_replacements(logged, mods.replacing({"ghost-3": "stuck"}), Report("log"))
    assert [(mod["ghost"], mod["replaces"]) for mod in header["mods"]] == [
        ("twin", ["ghost-1"]),
        ("stuck", ["ghost-3"]),
    ]
    damaged = {"mods": [{**logged["mods"][0], "replaces": "ghost-1"}]}
    with pytest.raises(InputError, match="log: mods: `replaces` is a list"):
        with_replacements(damaged, mods.replacing({"ghost-3": "stuck"}), Report("log"))


def test_the_log_needs_only_the_mods_file(cli, log):
    assert cli("replay", log, "--verify", "--mods", log.with_name("m.py")).status == 0
    lines = map(json.loads, cli("explain", log, "--ghost", "pinky", "--json").out.splitlines())
    assert {(d["rule"], *d["target"]) for d in lines if d["mode"] == "chase" and d["target"]} == {
        ("stuck", 3, 6)
    }


@pytest.mark.parametrize("command", ["simulate", "play", "check"])
@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["blinky"], "expected ID=MOD"),
        (["ghost-1=sue"], "m.py: --ghost: the mods have no ghost 'sue'; choose from: twin, stuck"),
        (["blinky=twin"], "this game has no ghost 'blinky'; its ghosts are ghost-1"),
        (["ghost-1=twin", "--ghost", "ghost-1=stuck"], "'ghost-1' is replaced twice"),
    ],
)
def test_a_bad_replacement_gets_one_message(cli, write, command, flags, words):
    maze = ["--map"] * (command != "check") + [write("map.txt", "%G P.%")]
    result = cli(command, *maze, "--mods", write("m.py", MODS), "--ghost", *flags)
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert words in result.err


def test_the_flag_needs_mods(cli):
    assert "goes with --mods" in cli("simulate", "--ghost", "ghost-1=twin").err


def test_an_unused_mod_gets_a_warning(cli, write):
    result = cli("check", write("map.txt", "%G P.%"), "--mods", write("m.py", HEART))
    ghost, pellet = result.err.splitlines()
    assert "'stuck' is not used" in ghost
    assert ghost.endswith("--ghost ghost-1=stuck")
    assert pellet.endswith("the mod 'heart' is not used: no map has its character, '+'")


def test_the_warning_names_the_changed_ghost(cli, write, log):
    changed = write("m.py", MODS.replace("(3, 6)", "(25, 30)"))
    gif = ("--gif", log.with_suffix(".gif"), "--to", 1)
    err = cli("replay", log, *gif, "--mods", changed).err
    assert "the mod 'stuck' has changed: pinky first aims elsewhere on frame" in err
    assert "and pinky first decides otherwise on frame" in err

    extract = log.with_name("extract.jsonl")
    cli("replay", log, "--extract", extract)
    err = cli("explain", extract, "--mods", changed).err
    assert "one of the mods 'twin', 'stuck' may have changed" in err


def test_the_warning_names_the_changed_pellet(cli, write, tmp_path):
    path, maze = tmp_path / "log", write("map.txt", "%.+P%k%")
    cli("simulate", "--map", maze, "--mods", write("m.py", HEART), "--log", path)
    changed = write("m.py", HEART.replace("add_points(1)", "add_points(2)"))
    err = cli("replay", path, "--gif", tmp_path / "a.gif", "--to", 1, "--mods", changed).err
    assert "the mod 'heart' has changed: its effect first differs on frame" in err


def test_a_ghost_can_be_replaced_in_a_logged_game(cli, log):
    new, mods = log.with_name("new.jsonl"), ("--mods", log.with_name("m.py"))
    flags = ("--at", 100, "--frames", 200, "--ghost", "blinky=stuck", "--log", new)
    assert cli("simulate", "--from-log", log, *mods, *flags).err == ""
    [mod] = json.loads(new.read_text().partition("\n")[0])["mods"]
    assert (mod["ghost"], mod["replaces"]) == ("stuck", ["blinky", "pinky"])
    assert cli("replay", new, "--verify", *mods).status == 0


def test_verify_names_the_changed_mod(cli, write, log):
    changed = write("m.py", MODS.replace("(3, 6)", "(25, 30)"))
    assert "the mod 'stuck' has changed" in cli("replay", log, "--verify", "--mods", changed).out


def test_a_game_with_a_replaced_ghost_has_its_own_high_scores(mods):
    games = load_game(), load_game(mods=mods.replacing({"ghost-1": "stuck"}))
    usual, own = (file_for(game, print).path for game in games)
    assert usual != own
