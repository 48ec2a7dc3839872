"""Expected values are worked out in support/ambush.py."""

import gzip
import json
import math
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from pacman.logbook import log_folder
from pacman.testing import scenario
from pacman.ui.draw import palette
from tests.support.files import ROOT, lines_of, read_log, write_log


def line_at(log, event, frame):
    return next(line for line in lines_of(log, event) if line["frame"] == frame)


def test_a_whole_log_verifies(cli, ambush_log):
    status, out, err = cli("replay", ambush_log, "--verify")
    compared = len(read_log(ambush_log)) - 4  # not the header, the two keys or `stopped`
    assert (status, err) == (0, "")
    assert f"261 frames; no difference in {compared} lines or the final digest" in out


TAMPERING = {
    "frame 150, in frame.score: the log has 5, and the replay has 100": (
        lambda log: line_at(log, "frame", 150).update(score=5)
    ),
    "frame 101, in frame.ghosts[0].pos: the log has [9, 9], and the replay has [1.125, 2.0]": (
        lambda log: line_at(log, "frame", 101)["ghosts"][0].update(pos=[9, 9])
    ),
    'frame 117, in ghost_decided.chosen: the log has nothing, and the replay has "right"': (
        lambda log: line_at(log, "ghost_decided", 117).pop("chosen")
    ),
    'frame 117, in event: the log has "frame", and the replay has "ghost_decided"': (
        lambda log: log.remove(line_at(log, "ghost_decided", 117))
    ),
    'frame 50, in event: the log has nothing more, and the replay has "frame"': (
        lambda log: log.remove(line_at(log, "frame", 50))
    ),
    "frame 261, in event: the log has nothing more": (
        lambda log: log.remove(line_at(log, "frame", 261))
    ),
    "frame 241, in frame.pacman.pos": lambda log: log.remove(line_at(log, "command", 241)),
    'frame 1, in event: the log has nothing, and the replay has "level_started"': (
        lambda log: log.__delitem__(slice(1, 3))
    ),
    "frame 261, in stopped.digest": lambda log: log[-1].update(digest="0"),
    "frame 300, in frame: the log has 300, and the replay has the game over on frame 261": (
        lambda log: log[-1].update(frame=300)
    ),
}


@pytest.mark.parametrize("message", TAMPERING)
def test_a_difference_names_its_first_frame_and_field(cli, ambush_log, message):
    log = read_log(ambush_log)
    TAMPERING[message](log)
    status, out, _ = cli("replay", write_log(ambush_log, log), "--verify")
    assert status == 1
    assert f"differs at {message}" in out


def test_unknown_events_commands_and_fields_are_no_difference(cli, ambush_log):
    header, *rest = read_log(ambush_log)
    news = [{"event": "news", "frame": 1}, {"event": "command", "frame": 1, "name": "wave"}]
    write_log(ambush_log, [header, *news, *({**line, "new": 1} for line in rest)])
    assert cli("replay", ambush_log, "--verify").status == 0


@pytest.mark.parametrize("lines_kept", [1, 2, 3, 123, 130, 131, 132, 133, -1])
def test_a_log_without_its_end_verifies_as_far_as_it_goes_and_so_does_its_extract(
    cli, ambush_log, tmp_path, lines_kept
):
    write_log(ambush_log, read_log(ambush_log)[:lines_kept])
    assert cli("replay", ambush_log, "--extract", tmp_path / "extract").status == 0
    assert read_log(tmp_path / "extract")[-1] == read_log(ambush_log)[-1]
    for path in (ambush_log, tmp_path / "extract"):
        assert cli("replay", path, "--verify").status == 0


def test_an_extract_is_the_header_the_commands_and_the_last_line(cli, ambush_log, tmp_path):
    log, path = read_log(ambush_log), tmp_path / "extract.jsonl"
    for name in ("extract.jsonl", "extract.jsonl.gz", "extract.jsonl.gz"):
        assert cli("replay", ambush_log, "--extract", tmp_path / name).status == 0
    assert read_log(path) == [log[0], *lines_of(log, "command"), log[-1]]
    assert gzip.decompress((tmp_path / "extract.jsonl.gz").read_bytes()) == path.read_bytes()
    assert "no difference in the final digest" in cli("replay", path, "--verify").out

    header, key, *rest = read_log(path)
    write_log(path, [header, {**key, "frame": 230}, *rest])
    assert cli("replay", path, "--verify").status == 1


@pytest.mark.parametrize("flag", ["--extract", "--gif", "--log"])
def test_no_output_replaces_the_log_or_any_other_file(cli, ambush_log, write, flag):
    for path in (ambush_log, write("notes.txt", "precious")):
        before = path.read_bytes()
        status, _, err = cli("replay", ambush_log, flag, path)
        assert (status, path.read_bytes()) == (2, before)
        assert "name another" in err


def test_an_extract_replaces_no_whole_log_and_a_game_no_gzipped_one(cli, ambush_log, write):
    whole = write("whole", ambush_log.read_bytes())
    packed = write("packed.gz", gzip.compress(whole.read_bytes()))
    assert cli("replay", ambush_log, "--extract", whole).status == 2
    assert cli("simulate", "--log", packed).status == 2
    assert whole.read_bytes() == gzip.decompress(packed.read_bytes()) == ambush_log.read_bytes()


def test_a_failed_extract_leaves_the_earlier_one_and_no_draft(cli, ambush_log, tmp_path):
    cli("replay", ambush_log, "--extract", tmp_path / "extract")
    before = (tmp_path / "extract").read_bytes()
    ambush_log.write_bytes(ambush_log.read_bytes().replace(b'"frame":250,', b"oops"))
    assert cli("replay", ambush_log, "--extract", tmp_path / "extract").status == 2
    assert (tmp_path / "extract").read_bytes() == before
    assert {path.name for path in tmp_path.iterdir()} == {"ambush.jsonl", "extract"}


def test_a_gif_has_its_frames_at_the_games_speed(cli, ambush_log, tmp_path):
    path = tmp_path / "film.gif"
    assert cli("replay", ambush_log, "--gif", path, "--from", 101, "--to", 110).status == 0
    with Image.open(path) as gif:
        frames = [(f.info["duration"], f.convert("RGB")) for f in ImageSequence.Iterator(gif)]
    assert (len(frames), sum(duration for duration, _ in frames)) == (10, 340)
    # Tiles are 34 pixels, from (3, 211). Pac-Man goes from x = 6.875 to 5.75.
    just_above_his_middle = [(3 + round(34 * (x + 0.5)), 211 + 85 - 18) for x in (6.875, 5.75)]
    seen = [
        [math.dist(picture.getpixel(spot), palette.YELLOW) < 30 for spot in just_above_his_middle]
        for _, picture in (frames[0], frames[-1])
    ]
    assert seen == [[True, False], [False, True]]


def test_a_gif_of_a_death_is_the_90_frames_before_it(cli, ambush_log, tmp_path):
    out = cli("replay", ambush_log, "--gif", tmp_path / "film.gif", "--death", 1, "--debug").out
    assert out.endswith("frames 32 to 122.\n")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--from 0", "its frames are 1 to 261"),
        ("--to 262", "its frames are 1 to 261"),
        ("--from 9 --to 8", "before the first frame"),
        ("--death 3", "its deaths are 1 to 2"),
    ],
)
def test_a_bad_frame_range(cli, ambush_log, tmp_path, flags, message):
    status, _, err = cli("replay", ambush_log, "--gif", tmp_path / "film.gif", *flags.split())
    assert (status, (tmp_path / "film.gif").exists()) == (2, False)
    assert message in err


async def test_a_map_that_cleaning_twice_would_shift_still_verifies(cli, tmp_path):
    with pytest.warns(UserWarning, match="not a map character"):
        async with scenario("?%%%%%\n %. P%\n %%%%%", write_log=tmp_path / "log") as game:
            await game.advance(200)
    assert cli("replay", tmp_path / "log", "--verify").status == 0


each_recording = pytest.mark.parametrize(
    "recording",
    [
        ROOT / f"tests/recordings/format-1{rules}.jsonl.gz"
        for rules in ("", "-extended", "-arcade", "-marathon")
    ],
    ids=lambda path: path.name,
)


@each_recording
def test_the_stored_recording_still_verifies_and_explains(cli, recording):
    """If this fails, the rules or the format changed, and users' logs no longer replay."""
    assert cli("replay", recording, "--verify").status == 0
    assert "Death 1" in cli("explain", recording).out


@each_recording
async def test_the_stored_recording_is_what_we_write_today_but_for_spaces(tmp_path, recording):
    set_up = {"from_log": recording, "recorded_keys": True, "write_log": tmp_path / "log"}
    stored = gzip.decompress(recording.read_bytes())
    async with scenario(**set_up) as game:
        await game.advance(json.loads(stored.splitlines()[-1])["frame"])
    lines = Path(tmp_path / "log").read_bytes().splitlines()
    today = "".join(json.dumps(json.loads(line)) + "\n" for line in lines).encode()
    after_the_version = b'"game": "pacman"'
    assert today.partition(after_the_version)[2] == stored.partition(after_the_version)[2] != b""


def test_playing_keeps_the_default_folder_under_200_mb(cli, tmp_path, ambush_log):
    (tmp_path / "home/logs").mkdir(parents=True)
    old = tmp_path / "home/logs/pacman-20200101-000000.jsonl"
    with old.open("wb") as file:
        file.write(ambush_log.read_bytes())
        file.truncate(log_folder.FOLDER_LIMIT - 1000)
    cli("simulate", "--frames", 50, "--log", tmp_path / "home/logs/named.jsonl")
    assert old.exists()
    cli("simulate", "--frames", 50)
    assert (old.exists(), len(list(old.parent.iterdir()))) == (False, 2)
    assert "replayed 261 frames" in cli("replay", old, "--verify").out
