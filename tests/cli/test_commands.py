import json
import signal
from pathlib import Path

import pygame
import pytest

import pacman
from pacman.bus import EventBus, FrameAdvanced
from pacman.loading.mods import rule_sets
from tests.support.files import QUICK_WIN, config_data, lines_of, read_log


@pytest.fixture
def config(write):
    write("map.txt", QUICK_WIN)
    return write("config.json", json.dumps(config_data()))


def test_simulate_json(cli, config, tmp_path):
    status, out, err = cli("simulate", "pacman", "--config", config, "--seed", 4, "--json")
    [log] = (tmp_path / "home/logs").iterdir()
    assert (status, err) == (0, "")
    assert json.loads(out) == {
        **{"game": "pacman", "seed": 4, "outcome": "won", "frames": 103, "score": 100},
        **{"rules": "course", "level_no": 1, "lives": 3, "pellets_left": 0},
        "digest": read_log(log)[-1]["digest"],
        "deaths": [],
        "ghosts": {},
    }


def test_simulate_says_the_result_and_where_the_log_is(cli, config, tmp_path):
    path = tmp_path / "new folder" / "game.jsonl"
    assert cli("simulate", "--config", config, "--log", path).out.splitlines() == [
        "You win! Score 100 on level 1, with 3 lives and 0 pellets left, "
        "after 103 frames (seed 1).",
        f"Log: {path}",
    ]


@pytest.mark.parametrize("frames", [0, 50])
def test_frames_stops_a_running_game_and_no_log_writes_none(cli, tmp_path, frames):
    result = json.loads(cli("simulate", "--frames", frames, "--no-log", "--json").out)
    assert (result["outcome"], result["frames"]) == ("running", frames)
    assert not (tmp_path / "home/logs").exists()


def test_idle_presses_nothing_and_loses(cli, tmp_path):
    result = json.loads(cli("simulate", "--bot", "idle", "--log", tmp_path / "log", "--json").out)
    assert (result["outcome"], result["lives"]) == ("lost", 0)
    assert not lines_of(read_log(tmp_path / "log"), "command")


def test_a_log_holds_enough_to_play_its_game_again(cli, tmp_path, write):
    cli("simulate", "--seed", 6, "--frames", 900, "--log", tmp_path / "first")
    first = read_log(tmp_path / "first")
    keys = ",".join(f"{line['frame']}:{line['direction']}" for line in lines_of(first, "command"))
    cli(
        *("simulate", "--seed", first[0]["seed"], "--frames", 900, "--keys", keys),
        *("--config", write("c.json", json.dumps(first[0]["config"]))),
        *("--map", write("m.txt", "\n".join(first[0]["map"])), "--log", tmp_path / "second"),
    )
    assert read_log(tmp_path / "second") == first


def test_a_key_on_frame_1(cli, tmp_path):
    cli("simulate", "--keys", "1:up", "--frames", 1, "--log", tmp_path / "log")
    assert [line["frame"] for line in lines_of(read_log(tmp_path / "log"), "command")] == [1]


def test_check_json_for_a_map_and_for_a_config(cli, config):
    of_map = {"rules": "course", "width": 4, "height": 3, "pellets": 1, "power_pellets": 0}
    of_map |= {"ghosts": 0, "warnings": []}
    assert json.loads(cli("check", config.with_name("map.txt"), "--json").out) == of_map
    assert json.loads(cli("check", config, "--json").out) == of_map | {"lives": 3, "levels": 1}


def test_check_in_words_with_warnings_on_standard_error(cli, write):
    status, out, err = cli("check", write("misnamed.json", "%%%%%\n%P.?%\n%%%%%"))
    assert status == 0
    assert out.endswith("plays by the course rules: 5 by 3 tiles, 1 pellet, 0 ghosts.\n")
    assert err.startswith("pacman-bus: warning: ")


def test_help_and_version(cli):
    assert cli("--version") == (0, f"pacman-bus {pacman.__version__}\n", "")
    assert all(command in cli("--help").out for command in ("play", "simulate", "check"))
    assert "--frames" in cli("simulate", "--help").out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("dance", "invalid choice: 'dance'"),
        ("--seed 3", "a command must come first, as in 'pacman-bus play --seed 3'"),
        ("simulate chess", "unknown game 'chess'"),
        ("simulate --sed 2", "unrecognized arguments: --sed"),
        ("simulate --bot clever", "autopilot"),
        ("simulate --frames -1", "0 or more"),
        ("simulate --keys 5:north", "'5:north' is not FRAME:DIRECTION"),
        ("simulate --keys 5:up --bot idle", "not allowed with"),
        ("simulate --config gone.json", "gone.json: no such file"),
        ("play --map gone.txt", "gone.txt: no such file"),
        ("edit .", "this is a folder"),
        ("--lang fr", "unknown language 'fr'; choose from: en, zh_CN"),
        ("--lang en play", "a command must come first, as in 'pacman-bus play --lang en'"),
        ("check .", "this is a folder"),
    ],
)
def test_bad_input_is_one_line_and_status_2(cli, tmp_path, words, message):
    status, out, err = cli(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert not (tmp_path / "home/logs").exists()


def test_text_from_a_file_cannot_send_control_codes_to_the_terminal(cli, write, config):
    hostile = write("config.json", json.dumps(config_data(**{"\x1b[2J\n": 1})))
    err = cli("check", hostile).err
    assert "\\x1b[2J\\n" in err
    assert "\x1b" not in err


@pytest.fixture(params=["offscreen", "error"])
def no_display(request, monkeypatch):
    def init():
        if request.param == "error":
            raise pygame.error("No available video device")

    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    monkeypatch.setattr(pygame.display, "init", init)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")


def test_with_no_display_play_names_simulate(cli, no_display):
    status, _, err = cli("play")
    assert status == 2
    assert "'pacman-bus simulate'" in err


def test_with_no_display_the_bare_command_lets_the_autopilot_play(cli, no_display):
    status, out, err = cli()
    assert status == 0
    assert "no display" in err
    assert read_log(out.split("Log: ")[1].strip())[-1]["reason"] == "game_over"


def test_the_title_screen_takes_mods(cli, write, monkeypatch):
    file = write("own.py", "import pacman\nmods = pacman.Mods()\nmods.rules('own')\n")
    given = []

    async def open_window(first, logs, say_result, mods, *_):
        given.append((first, list(rule_sets(mods))[-1]))

    monkeypatch.setattr("pacman.cli.window.open_window", open_window)
    monkeypatch.setattr("pacman.ui.window.has_display", lambda: True)
    assert (cli("--mods", file).status, given) == (0, [(None, "own")])


def test_an_unwritable_log_folder_is_a_warning(cli, config, write):
    write("home/logs", "a file where the folder should be")
    status, out, err = cli("simulate", "--config", config)
    assert (status, err.count("cannot write the log")) == (0, 1)
    assert out.startswith("You win!")
    assert "Log:" not in out


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_a_warning(cli, config):
    status, out, err = cli("simulate", "--config", config, "--log", "/dev/full", "--json")
    assert (status, json.loads(out)["outcome"], err.count("\n")) == (0, "won", 1)
    assert "No space left" in err


def press_ctrl_c():
    signal.raise_signal(signal.SIGINT)


@pytest.mark.parametrize(
    ("failure", "status", "reason"),
    [
        (press_ctrl_c, 130, "interrupted"),
        (lambda: [press_ctrl_c(), press_ctrl_c()], 130, "interrupted"),
        (lambda: signal.raise_signal(signal.SIGTERM), 130, "interrupted"),
        (lambda: 1 / 0, 70, "error"),
    ],
    ids=["Ctrl-C", "Ctrl-C twice", "SIGTERM", "an exception"],
)
def test_the_log_is_complete_after(cli, tmp_path, failure, status, reason):
    with EventBus().scope() as bus:
        bus.subscribe(FrameAdvanced, lambda frame: frame.frame == 7 and failure())
        result = cli("simulate", "--log", tmp_path / "log")
    *_, frame, last = read_log(tmp_path / "log")
    assert (frame["frame"], last["event"], last["reason"]) == (7, "stopped", reason)
    assert result.status == status
    assert "Traceback" not in result.err
