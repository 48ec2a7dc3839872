"""Every released flag still does its job. What a command says in prose is not held."""

import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from pacman import __version__
from pacman.bus import FrameAdvanced, GameStarted
from tests.released.support import LOGS, assert_holds, expected, json_lines, stored_lines
from tests.support.files import lines_of, read_log

JSON = expected("json")
LOG = "logs/course.jsonl.gz"
MODS = ("--mods", "own/mods.py")
RUN_UP = 90  # frames in the three seconds before a death

pytestmark = pytest.mark.usefixtures("files")


@pytest.fixture
def logged(tmp_path, home):
    """The logs in the default folder, which `cli` moves."""
    return lambda: [*tmp_path.glob("logs/*.jsonl"), *home.glob("logs/*.jsonl")]


def first_death():
    return lines_of(stored_lines(LOGS["course"]), "life_lost")[0]["frame"]


def milliseconds_of(path):
    with Image.open(path) as film:
        assert film.format == "GIF"
        return sum(film.seek(n) or film.info["duration"] for n in range(film.n_frames))


@pytest.mark.parametrize("command", JSON)
def test_json_has_every_released_key_and_value(command, cli):
    status, out, err = cli(*command.split())
    assert status == 0, err
    assert_holds(json_lines(out), JSON[command])


@pytest.mark.parametrize("command", ["", "play", "simulate", "check", "explain", "replay", "edit"])
def test_each_command_has_help(command, cli):
    status, out, _ = cli(*command.split(), "--help")
    assert (status, "--help" in out) == (0, True)


def test_version_gives_the_version(cli):
    status, out, _ = cli("--version")
    assert (status, out.split()[-1]) == (0, __version__)


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("check own/untidy.txt", 0),
        ("simulate --config own/course.json --bot idle", 0),
        ("check missing.txt", 2),
        ("check own/snake.properties --game ufo", 2),
        ("simulate --no-such-flag", 2),
        ("simulate --rules unknown", 2),
        ("simulate --bot own/bot.py:Broken", 2),
        ("simulate --mods own/bot.py", 2),
        ("replay logs/mods.jsonl.gz --verify", 2),
        (f"explain {LOG} --death 99", 2),
        ("simulate --bot own/bot.py:Interrupted", 130),
    ],
)
def test_the_exit_status_is_the_released_one(command, status, cli):
    result = cli(*command.split())
    assert result.status == status
    if status == 2:
        assert (result.out, bool(result.err)) == ("", True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_status_70():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "pacman", "check", "own/small.txt"]
        assert subprocess.run(command, stdout=full, stderr=subprocess.DEVNULL).returncode == 70


def test_simulate_logs_unless_told_not_to(cli, logged):
    assert (cli("simulate", "--frames", 5, "--no-log").status, logged()) == (0, [])
    assert (cli("simulate", "--frames", 5).status, len(logged())) == (0, 1)


@pytest.mark.parametrize(
    "command",
    [
        "simulate --config own/course.json --bot idle --games 2 --jobs 1 --heatmap out.png",
        f"explain {LOG} --death 1 --png out.png",
    ],
)
def test_a_picture_is_written_as_a_png(command, cli):
    assert cli(*command.split()).status == 0
    with Image.open("out.png") as picture:
        assert (picture.format, len(picture.getcolors(10**6)) > 3) == ("PNG", True)


def test_a_gif_runs_from_the_chosen_start_to_the_chosen_end(cli):
    def film(name, *flags):
        assert cli("replay", LOG, "--gif", name, *flags).status == 0
        return milliseconds_of(name)

    four_frames = pytest.approx(4 * 34, abs=20)
    assert film("plain.gif", "--from", 120, "--to", 123) == four_frames
    assert film("debug.gif", "--from", 120, "--to", 123, "--debug") == four_frames
    assert Path("plain.gif").read_bytes() != Path("debug.gif").read_bytes()
    assert film("death.gif", "--death", 1, "--to", first_death() - RUN_UP + 3) == four_frames


def test_an_extract_is_gzipped_if_its_name_says_so(cli, files):
    assert cli("replay", LOGS["extended"], "--extract", "cut.jsonl.gz").status == 0
    assert stored_lines(files / "cut.jsonl.gz") == stored_lines(files / "own/extract.jsonl.gz")


@pytest.mark.parametrize("player", ["--keys 101:right,110:down", "--bot own/bot.py:Greedy"])
def test_play_plays_the_game_that_simulate_does(player, window, desk, cli):
    flags = "--config own/course.json --map own/modded.txt --rules extended --seed 8 " + player
    flags = [*flags.split(), *MODS]
    window("play", *flags, "--log", "a.jsonl", until=lambda: len(desk.past(FrameAdvanced)) > 115)
    assert cli("simulate", *flags, "--frames", 115, "--log", "b.jsonl").status == 0
    simulated = read_log("b.jsonl")[:-1]
    assert read_log("a.jsonl")[: len(simulated)] == simulated
    assert (simulated[0]["seed"], bool(lines_of(simulated, "command"))) == (8, True)


def test_play_logs_unless_told_not_to(window, logged):
    window("play", "--seed", 1, "--no-log")
    assert logged() == []
    window("play", "--seed", 1)
    assert len(logged()) == 1


@pytest.mark.parametrize("command", ["play --debug", "--debug", f"replay {LOG} --debug"])
def test_debug_starts_with_the_overlay_on(command, window, desk):
    window(*command.split(), until=lambda: desk.past(FrameAdvanced))
    assert "overlay" in desk.shown


@pytest.mark.parametrize("command", ["", "play", f"replay {LOG}", "edit own/small.txt"])
def test_lang_chooses_the_language_for_that_run(command, window, desk, home):
    if "font" in window(*command.split(), "--lang", "zh_CN").err:
        pytest.skip("needs a Chinese font")
    assert not desk.text.isascii()
    assert not (home / "settings.json").exists()


@pytest.mark.parametrize("flag", ["--from", "--death"])
def test_a_replay_starts_where_it_is_told_to(flag, window, desk):
    value, start = (150, 150) if flag == "--from" else (1, first_death() - RUN_UP)
    window("replay", LOG, flag, value, until=lambda: desk.past(FrameAdvanced))
    assert desk.past(FrameAdvanced)[0].frame == start


@pytest.mark.parametrize(
    ("command", "key"),
    [("replay logs/mods-arcade.jsonl.gz", "t"), ("edit own/modded.txt --rules arcade", "f5")],
)
def test_a_game_taken_over_or_tried_is_logged_as_asked(command, key, window, desk, logged):
    def playing():
        return desk.past(GameStarted) and "timeline" not in desk.shown

    for flags in (["--no-log"], ["--log", "mine.jsonl"]):
        window(*command.split(), *MODS, *flags, keys=[key], until=playing)
    header = read_log("mine.jsonl")[0]
    assert (header["rules"], len(header["mods"]), logged()) == ("arcade", 4, [])


def test_edit_opens_eatbeans_editor_for_a_point_list_or_when_told_to(window, desk):
    window("edit", "own/cave.txt", keys=["f5"], until=lambda: desk.past(GameStarted))
    assert desk.past(GameStarted)[0].game == "eatbean"
    window("edit", "new.txt")
    pacmans = desk.shown
    window("edit", "new.txt", "--game", "eatbean")
    assert desk.shown != pacmans
