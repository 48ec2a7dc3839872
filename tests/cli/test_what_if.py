"""`simulate --from-log`."""

import json
from pathlib import Path

import pytest

GAMES = ["pacman", "snake", "eatbean", "quickhit", "ufo"]
MODS = """from pacman import Mods
mods = Mods()
mods.pellet("heart", "+", {points})
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lines(name, event=None):
    with Path(name).open() as file:
        return [line for line in map(json.loads, file) if event in (None, line["event"])]


def up_to(frame, name):
    return [line for line in lines(name) if line["frame"] <= frame and line["event"] != "stopped"]


def what_if(cli, *flags):
    return cli("simulate", "--from-log", "a", *([] if "--log" in flags else ["--log", "b"]), *flags)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("at", [0, 1, 153])
def test_the_new_log_starts_as_the_old_one_and_verifies(cli, game, at):
    cli("simulate", game, "--frames", 160, "--log", "a")
    assert what_if(cli, "--at", at, "--frames", 300)[::2] == (0, "")
    assert up_to(at, "b") == up_to(at, "a")
    assert lines("b")[-1]["frame"] == 300
    assert any(line["frame"] > 160 for line in lines("b", "command"))
    assert cli("replay", "b", "--verify").status == 0


@pytest.mark.parametrize("game", GAMES[1:])
def test_a_bot_starts_a_small_game_only_if_nobody_has(cli, game):
    cli("simulate", game, "--keys", "20:start", "--frames", 30, "--log", "a")
    for at, started in (10, 11), (20, 20):
        what_if(cli, "--at", at, "--frames", 40)
        assert [c["frame"] for c in lines("b", "command") if c["name"] == "start"] == [started]


def test_snakes_autopilot_takes_over_with_a_turn_still_queued(cli):
    for way in "up", "down":
        cli("simulate", "snake", "--keys", f"1:start,9:{way}", "--frames", 9, "--log", "a")
        assert what_if(cli, "--frames", 100).status == 0


def test_a_bot_is_not_asked_before_the_frame_but_knows_what_was_eaten(cli, write):
    cli("simulate", "--frames", 200, "--log", "a")
    write("bot.py", "class B:\n def choose(self, view): print(view.frame, len(view.pellets))")
    asked = what_if(cli, "--bot", "bot.py:B", "--frames", 201).out.splitlines()[0]
    assert asked == f"200 {lines('a', 'pellet_eaten')[-1]['pellets_left']}"


def test_a_failing_bot_is_reported(cli, write):
    cli("simulate", "--frames", 200, "--log", "a")
    write("bad.py", "class B:\n def choose(self, view): 1 / 0")
    result = what_if(cli, "--bot", "bad.py:B")
    assert result.status == 2
    assert "on frame 200, the bot B" in result.err


@pytest.mark.parametrize(("keys", "frames"), [("", [101, 110]), ("111:left", [101, 110, 111])])
def test_the_logs_keys_hold_up_to_and_including_the_frame(cli, keys, frames):
    cli("simulate", "--keys", "101:right,110:up,130:right", "--frames", 150, "--log", "whole")
    cli("replay", "whole", "--extract", "a")
    what_if(cli, "--at", 110, "--keys", keys, "--frames", 150)
    assert [line["frame"] for line in lines("b", "command")] == frames


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--at", 51], "no frame 51"),
        (["--at", 20, "--keys", "20:up"], "frame 20 is too early"),
        (["--frames", 49], "49 is before frame 50"),
        (["--seed", 0], "no --seed"),
        (["--rules", "arcade"], "no --rules"),
        (["--config", "c"], "no --config"),
        (["--map", "m"], "no --map"),
        (["--games", 2], "batch"),
        (["snake"], "a log of pacman"),
        (["--log", "./a"], "name another"),
    ],
)
def test_flags_that_make_no_sense_are_refused_before_anything_is_written(
    cli, tmp_path, flags, words
):
    cli("simulate", "--frames", 50, "--log", "a")
    before = lines("a")
    result = what_if(cli, *flags)
    assert result.status == 2
    assert words in result.err
    assert lines("a") == before
    assert not (tmp_path / "b").exists()


def test_at_needs_a_log(cli):
    assert "--from-log" in cli("simulate", "--at", 0).err


def test_a_changed_mod_is_used_and_an_earlier_difference_is_named(cli, write):
    write("map", "%%%%%%%\n%P+  .%\n%%%%%%%\n")
    write("old.py", MODS.format(points=500))
    write("new.py", MODS.format(points=700))
    game = "--map", "map", "--mods", "old.py", "--keys", "101:right"
    cli("simulate", *game, "--frames", 120, "--log", "a")
    eaten = lines("a", "pellet_eaten")[0]["frame"]
    flags = "--mods", "new.py", "--keys", "", "--frames", 120
    assert what_if(cli, *flags, "--at", eaten - 1).err == ""
    assert f"by frame {eaten}, in score: the log has 500" in what_if(cli, *flags, "--at", eaten).err
    assert lines("b", "score_changed")[0]["delta"] == 700
    assert cli("replay", "b", "--verify", "--mods", "new.py").status == 0


def test_a_mod_that_the_game_lacks_and_a_finished_game_get_warnings(cli, write):
    write("new.py", MODS.format(points=700))
    cli("simulate", "snake", "--keys", "1:start", "--log", "a")
    assert "nothing more to play" in what_if(cli).err
    cli("simulate", "--frames", 5, "--log", "a")
    assert "no mod 'heart'" in what_if(cli, "--mods", "new.py", "--frames", 5).err


def test_a_steered_ghost_stays_steered_with_a_warning(cli, write):
    cli("simulate", "--frames", 0, "--log", "a")
    steer = {"event": "command", "frame": 5, "name": "steer_ghost", "ghost": "ghost-1"}
    write("a", "".join(f"{json.dumps(x)}\n" for x in (lines("a")[0], steer | {"direction": "up"})))
    assert "ghost-1 was being steered" in what_if(cli, "--frames", 110).err
    assert lines("b", "ghost_decided")[0]["rule"] == "steered"


def test_a_mod_can_take_a_ghosts_place_and_keeps_it(cli, write):
    write("m.py", "import pacman\nmods = pacman.Mods()\nmods.ghost('sue', 'u', lambda s: (0, 0))")
    cli("simulate", "--frames", 120, "--log", "a")
    flags = "--mods", "m.py", "--frames", 500
    assert what_if(cli, *flags, "--ghost", "ghost-1=sue").err == ""
    assert cli("simulate", "--from-log", "b", "--at", 9, *flags, "--log", "c").err == ""
    for log in "bc":
        assert {x["ghost"] for x in lines(log) if x.get("rule") == "sue"} == {"ghost-1"}
