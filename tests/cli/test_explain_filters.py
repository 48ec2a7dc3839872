"""In support/ambush.py, the ghost decides on frames 117 and 239, both times in chase mode."""

import json

import pytest

from tests.support.files import lines_of, read_log


@pytest.mark.parametrize(
    ("flags", "frames"),
    [
        ("--from 117 --to 239", [117, 239]),
        ("--from 118", [239]),
        ("--to 238", [117]),
        ("--to 9999 --mode chase --ghost ghost-1", [117, 239]),
        ("--last 1 --to 238", [117]),
        ("--last 2 --to 9999", [117, 239]),
        ("--frame 250 --last 2 --from 118", [239]),
        ("--frame 250 --to 200", [117]),
        ("--mode scatter", []),
        ("--death 2 --mode scatter", []),
    ],
)
def test_filters_narrow_any_selection(cli, ambush_log, flags, frames):
    status, out, err = cli("explain", ambush_log, "--json", *flags.split())
    assert (status, [json.loads(line)["frame"] for line in out.splitlines()]) == (0, frames)
    assert ("No decision" in err) == (not frames)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--mode blue", "frightened"),
        ("--from 9 --to 8", "--from 9 is after --to 8"),
        ("--from 9 --frame 8", "--from 9 is after --frame 8"),
        ("--from -1", "--from takes a frame's number"),
        ("--to 0", "--to takes a frame's number"),
        ("--death 1 --test --from 0", "--test does not go with --from"),
    ],
)
def test_filters_that_make_no_sense_are_refused(cli, ambush_log, flags, message):
    status, out, err = cli("explain", ambush_log, *flags.split())
    assert (status, out) == (2, "")
    assert message in err


def test_a_long_list_says_how_to_narrow_it_and_last_counts_only_what_passes(cli, tmp_path):
    log = tmp_path / "log"
    cli("simulate", "--rules", "arcade", "--frames", 2000, "--log", log)
    decisions = [d for d in lines_of(read_log(log), "ghost_decided") if d["ghost"] == "blinky"]
    advice = f"That was {len(decisions)} decisions. For fewer, use --mode MODE, --from N --to N"
    assert advice in cli("explain", log, "--ghost", "blinky").err
    assert cli("explain", log, "--ghost", "blinky", "--to", 200).err == ""
    out = cli("explain", log, "--ghost", "blinky", "--mode", "scatter", "--last", 3, "--json").out
    scatter = [line["frame"] for line in decisions if line["mode"] == "scatter"]
    assert [json.loads(line)["frame"] for line in out.splitlines()] == scatter[-3:]
