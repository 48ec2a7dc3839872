"""A log that the release wrote still opens, whole, and its game still plays the same."""

import runpy
from collections.abc import Mapping

import pytest

from pacman.bus import CommandApplied, Event, Stopped
from pacman.testing import scenario
from tests.released.support import (
    LOGS,
    assert_holds,
    assert_same_lines,
    expected,
    json_lines,
    stored_lines,
)
from tests.support.files import lines_of, read_log, write_log

SIMULATED = expected("simulated")
# `simulate` cannot make these again.
PLAYED = [
    "arranged-arcade",
    "arranged-extended",
    "format-1",
    "format-1-extended",
    "format-1-arcade",
]

each_log = pytest.mark.parametrize("name", LOGS)
pytestmark = pytest.mark.usefixtures("files")


def mods_for(name):
    return ["--mods", "own/mods.py"] if name.startswith("mods") else []


def as_written_today(name):
    """The release's log, less the folders in which one config names its map."""
    lines = stored_lines(LOGS[name])
    if name == "course":
        lines[0]["config"]["map"] = "small.txt"
    return lines


def without_controls(lines):
    """Pausing and quitting are logged, but are no part of the game that is played again."""
    return [x for x in lines if x["event"] != "command" or x["name"] in ("move", "arrange")]


def as_logged(value, like):
    """An event's attributes, in the shape of its line."""
    if isinstance(like, dict):
        read = value.get if isinstance(value, Mapping) else lambda key: getattr(value, key, None)
        return {key: as_logged(read(key), part) for key, part in like.items()}
    if isinstance(like, list):
        return [as_logged(*pair) for pair in zip(value, like, strict=True)]
    return value


@each_log
def test_a_released_log_verifies(name, cli):
    status, out, err = cli("replay", LOGS[name], "--verify", *mods_for(name))
    assert (status, err) == (0, ""), out


@each_log
def test_verifying_still_compares_a_released_logs_lines(name, cli, files):
    lines = stored_lines(LOGS[name])[:60]
    lines_of(lines, "frame")[-1]["score"] += 1
    changed = write_log(files / "changed.jsonl", lines)
    assert cli("replay", changed, "--verify", *mods_for(name)).status == 1


@each_log
def test_an_extract_of_a_released_log_verifies_by_its_digest(name, cli, files):
    assert cli("replay", LOGS[name], "--extract", "cut.jsonl").status == 0
    assert cli("replay", "cut.jsonl", "--verify", *mods_for(name)).status == 0
    lines, kept = read_log("cut.jsonl"), ("game_started", "command", "stopped")
    assert lines == [line for line in as_written_today(name) if line["event"] in kept]
    lines[-1]["digest"] = "0" * 16
    changed = write_log(files / "changed.jsonl", lines)
    assert cli("replay", changed, "--verify", *mods_for(name)).status == 1


def test_a_released_extract_verifies_and_tells_what_its_whole_log_does(cli):
    assert cli("replay", "own/extract.jsonl.gz", "--verify").status == 0
    told = json_lines(cli("explain", "own/extract.jsonl.gz", "--json").out)
    assert_holds(told, lines_of(stored_lines(LOGS["extended"]), "ghost_decided"))


@each_log
def test_explain_reads_a_released_log(name, cli):
    status, out, err = cli("explain", LOGS[name])
    assert (status, bool(out), err) == (0, True, "")
    if decisions := lines_of(stored_lines(LOGS[name]), "ghost_decided"):
        assert_holds(json_lines(cli("explain", LOGS[name], "--json").out), decisions)


@pytest.mark.parametrize("name", SIMULATED)
def test_the_same_command_writes_the_released_lines(name, cli):
    """`--verify` skips the fields and events that the program no longer writes. This does not."""
    assert cli("simulate", *SIMULATED[name].split(), "--log", "again.jsonl").status == 0
    assert_same_lines(read_log("again.jsonl"), as_written_today(name))


@pytest.mark.parametrize("name", [*PLAYED, "mods"])
async def test_a_released_log_played_again_gives_the_same_lines_and_events(name):
    *lines, stopped = without_controls(stored_lines(LOGS[name]))
    mods = runpy.run_path("own/mods.py")["mods"] if mods_for(name) else None
    again = scenario(from_log=LOGS[name], recorded_keys=True, mods=mods, write_log="again.jsonl")
    async with again as game:
        await game.advance(stopped["frame"])
    del stopped["reason"]  # why the recording ended
    assert_same_lines(read_log("again.jsonl"), [*lines, stopped])
    assert game.events(Stopped)[0].digest == stopped["digest"]

    events = {}
    for event in game.events(Event):
        events.setdefault(type(event).__name__, []).append(event)
    commands = [{"name": each.name, **each.arguments} for each in game.events(CommandApplied)]
    assert [each["name"] for each in commands] == [x["name"] for x in lines_of(lines, "command")]
    for kind in {line["event"] for line in lines} - {"command"}:
        class_name = "MazeFrame" if kind == "frame" else kind.title().replace("_", "")
        for event, line in zip(events[class_name], lines_of(lines, kind), strict=True):
            fields = {key: line[key] for key in line.keys() - {"event", "format", "version"}}
            assert as_logged(event, fields) == fields
