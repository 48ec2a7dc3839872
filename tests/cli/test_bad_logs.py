"""A log is input too: whatever is wrong with it, the answer is a message."""

import gzip
import json
import os
import random
import tracemalloc

import pytest

from pacman.testing import scenario
from tests.support.ambush import MAZE
from tests.support.files import read_log, write_log

COMMANDS = ["explain", "explain --death 2", "explain --death 1 --test", "replay --verify"]
COMMANDS += ["explain --death 2 --why-not up", "explain --follow", "explain --from 9 --mode chase"]


def run(cli, command, path):
    name, *flags = command.split()
    return cli(name, path, *flags)


@pytest.mark.parametrize("command", ["explain", "replay --verify"])
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda log: b"", "expected a pacman-bus log"),
        (lambda log: b"\x89PNG\r\n\x1a\n\0\0", "expected a pacman-bus log"),
        (lambda log: b'{"map": "map.txt"}\n', "expected a pacman-bus log"),
        (lambda log: log[:50], "expected a pacman-bus log"),
        (lambda log: log.split(b"\n", 1)[1], "expected a pacman-bus log"),
        (lambda log: log.replace(b'"format": 1', b'"format": 2', 1), "upgrade pacman-bus"),
        (lambda log: log.replace(b'"course"', b'"chess"'), "line 1: rules: this version knows"),
        (lambda log: log.replace(b'"seed": 1', b'"seed": "x"'), "line 1: seed: expected a whole"),
        (lambda log: log.replace(b'Lives": 2', b'Lives": 200'), "config: numLives: 200 is too"),
        (lambda log: log.replace(b".P ", b".  "), "map: lines 1 to 5: there is no Pac-Man"),
        (lambda log: log.replace(b'"frame":5,', b"oops"), "line 7: expected a JSON object"),
        (lambda log: log.replace(b"}\n", b"} x\n", 3).replace(b"} x", b"}", 2), "line 3: expected"),
        (lambda log: log + log, "frame 0 follows frame 261; a log holds one game"),
        (lambda log: log + b"x" * 2**22, "expected a JSON object"),
        (lambda log: gzip.compress(log)[:10] + b"\xff" * 99, "cannot be read"),
    ],
)
def test_one_message_names_the_file_the_place_and_the_cause(
    cli, ambush_log, command, damage, message
):
    ambush_log.write_bytes(damage(ambush_log.read_bytes()))
    status, _, err = run(cli, command, ambush_log)
    assert (status, err.count("\n")) == (2, 1)
    assert f"{ambush_log}: " in err
    assert message in err


@pytest.mark.parametrize(
    "command",
    [
        "explain",
        "explain --death 1",
        "explain --death 1 --test",
        f"replay --gif {os.devnull} --to 1",
    ],
)
def test_an_extract_that_plays_to_another_end_is_not_trusted_silently(cli, ambush_log, command):
    extract = ambush_log.with_name("extract")
    cli("replay", ambush_log, "--extract", extract)
    assert run(cli, command, extract).err == ""
    extract.write_text(extract.read_text().replace('"move"', '"Move"', 1))
    assert "does not end as the log says" in run(cli, command, extract).err


def test_a_folder_and_a_missing_file(cli, tmp_path):
    assert "this is a folder" in cli("explain", tmp_path).err
    assert "No such file" in cli("replay", tmp_path / "gone", "--verify").err


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


@pytest.mark.parametrize("seed", range(4))
def test_no_damaged_field_makes_the_program_fail(cli, ambush_log, seed):
    chance, whole = random.Random(seed), ambush_log.read_text()
    for _ in range(20):
        lines = [json.loads(line) for line in whole.splitlines()]
        candidates = [x for x in lines if x["event"] != "frame" or x["frame"] in (120, 239, 261)]
        holder, key = chance.choice(list(places_in(chance.choice(candidates))))
        holder[key] = chance.choice([None, "x", -1, 1e999, [], {}, [[]], True])
        if chance.random() < 0.2:
            del holder[key]
        write_log(ambush_log, lines)
        for command in COMMANDS:
            assert run(cli, command, ambush_log).status in (0, 1, 2)


@pytest.mark.parametrize("command", ["explain", "explain --last 1", "replay --verify"])
async def test_memory_does_not_grow_with_the_log(cli, tmp_path, command):
    peaks = []
    for frames in (300, 300, 3000):  # the first run only warms caches
        async with scenario(MAZE.replace("G    ", "G   %"), write_log=tmp_path / "log") as game:
            await game.advance(frames)
        assert read_log(tmp_path / "log")[-1]["frame"] == frames
        tracemalloc.start()
        assert run(cli, command, tmp_path / "log").status == 0
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 100_000  # the longer log is 700,000 bytes longer
