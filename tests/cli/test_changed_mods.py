"""What the commands that read a log say about mods."""

import json
from pathlib import Path

import pytest

from pacman.explain.log_diff_text import header_changes
from tests.support.files import read_log, write_log

MODS = """from pacman import Mods
mods = Mods()
mods.ghost("sue", "u", lambda sight: {target})
mods.pellet("heart", "+", 500)
"""
# A ghost that aims at the right edge goes round the block for ever, and never into his corridor.
MAZE = """\
%%%%%%%%%%%
%P...... .%
%%%%%%% % %
%%%%%%%  G%
%%%%%%%%%%%
"""
CONFIG = """{"map": "maze.txt", "numLives": 1, "levels": [{"levelNo": 1, "pacmanSpeed": 3,
"ghostSpeed": {"scatter": 4, "chase": 4}, "modeLengths": {"scatter": 0, "chase": 100}}]}"""


@pytest.fixture(autouse=True)
def logs(cli, write, tmp_path, monkeypatch):
    """`plain` has no mods. In `sue`, Sue is in the ghost's place, and catches Pac-Man."""
    monkeypatch.chdir(tmp_path)
    write("maze.txt", MAZE)
    write("hunts.py", MODS.format(target="sight.pacman_tile"))
    write("shy.py", MODS.format(target="(20, 2)"))
    game = "simulate", "--config", write("config.json", CONFIG), "--keys", "", "--frames", 400
    cli(*game, "--log", "plain")
    cli(*game, "--mods", "hunts.py", "--ghost", "ghost-1=sue", "--log", "sue")


@pytest.mark.parametrize(
    "command", ["explain --escape", "explain --test", "replay --gif death.gif"]
)
def test_a_death_that_a_changed_mod_prevents_is_not_said_to_be_missing_from_the_log(cli, command):
    name, *flags = command.split()
    assert cli(name, "sue", "--death", 1, *flags, "--mods", "hunts.py").status == 0
    status, _, err = cli(name, "sue", "--death", 1, *flags, "--mods", "shy.py")
    assert status == 2
    assert "played again, the game goes otherwise, and there is no death 1 in it" in err
    assert "the mod 'sue' has changed" in err


def test_why_not_names_the_changed_mod_whose_rule_it_cannot_ask(cli):
    status, _, err = cli("explain", "sue", "--death", 1, "--why-not", "up", "--mods", "shy.py")
    assert (status, "the mod 'sue' has changed" in err) == (2, True)


def test_trying_a_ghost_draws_no_warning_about_other_mods(cli):
    assert cli("simulate", "--mods", "hunts.py", "--ghost", "ghost-1=sue", "--frames", 1).err == ""


def test_diff_says_in_a_sentence_which_ghost_was_replaced(cli):
    said = "ghost-1 chases by {} in A, and by {} in B."
    rules = "its own rule", "the mod 'sue'"
    assert cli("diff", "plain", "sue").out.splitlines()[1:3] == [said.format(*rules), ""]
    assert cli("diff", "sue", "plain").out.splitlines()[1] == said.format(*reversed(rules))


@pytest.mark.parametrize(
    ("a", "b", "said"),
    [
        (None, [{"pellet": "heart"}], "Only B has the mod 'heart'."),
        (
            [{"ghost": "sue"}, {"pellet": "heart", "points": 5}],
            [{"pellet": "heart", "points": 7}, {"ghost": "sue"}],
            "In the mod 'heart', points is 5 in A, and 7 in B.",
        ),
        ([7], None, "Only A has mods."),
    ],
)
def test_diff_pairs_mods_by_name(a, b, said):
    assert list(header_changes("mods", a, b)) == [said]


@pytest.mark.parametrize("flags", ["plain --ghost ghost-1=sue", "sue"])
def test_trying_a_ghost_in_a_logged_game_draws_no_warning_about_other_mods(cli, flags):
    result = cli("simulate", "--from-log", *flags.split(), "--at", 5, "--mods", "hunts.py")
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize(
    ("target", "verified", "found", "verdict"),
    [
        (
            "sight.pacman_heading and sight.pacman_tile",
            "ghost-1 first reads other inputs on frame 101; no ghost goes another way.",
            "First event: ghost-1's ghost_decided.inputs.pacman_heading is absent in A",
            "They play alike, and differ only in what is logged.",
        ),
        (
            "(sight.pacman_tile.x - 1, sight.pacman_tile.y)",
            "ghost-1 first aims elsewhere on frame 101; no ghost goes another way.",
            "First target: ghost-1 aims at (1, 1) in A, and (0, 1) in B.",
            "They play alike: the targets differ, but no ghost went another way.",
        ),
    ],
)
def test_a_change_that_turns_no_ghost_is_called_what_it_is(
    cli, write, target, verified, found, verdict
):
    write("new.py", MODS.format(target=target))
    assert verified in cli("replay", "sue", "--verify", "--mods", "new.py").out
    cli(
        "simulate", "--from-log", "sue", "--at", 0, "--keys", "", "--mods", "new.py", "--log", "new"
    )
    status, out, _ = cli("diff", "sue", "new")
    assert found in " ".join(out.split())
    assert (status, out.splitlines()[-1]) == (0, verdict)


def test_verify_goes_on_from_other_inputs_to_the_first_other_turn(cli, write):
    target = "sight.pacman_tile if sight.pacman_heading and sight.tile == (9, 3) else (20, 2)"
    out = cli(
        "replay", "sue", "--verify", "--mods", write("new.py", MODS.format(target=target))
    ).out
    assert "first reads other inputs on frame 101, and ghost-1 first decides otherwise" in out


def test_diff_names_an_event_that_only_one_log_has(cli):
    lines = [line for line in read_log("sue") if line["event"] != "life_lost"]
    found = json.loads(cli("diff", "sue", write_log(Path("cut"), lines), "--json").out)
    assert found["first_event"]["a"]["event"] == "life_lost"
