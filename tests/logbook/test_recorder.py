import errno
import io
import json
import math
from dataclasses import dataclass
from datetime import date
from enum import Enum

import pytest
import structlog

from pacman import InputError, load_game
from pacman.bots.key_script import parse_keys
from pacman.bus import CommandApplied, Event, FrameAdvanced, LifeLost, ScoreChanged
from pacman.logbook import reader
from pacman.logbook.log_file import cut_back, open_log, open_new_log
from pacman.logbook.recorder import Recorder
from pacman.runtime.simulation import Simulation
from tests.support.files import config_data, lines_of, read_log

MAZE = ["%%%%%%%%", "%P.% G %", "%%%%%%%%"]


@pytest.fixture
def game(write):
    [level] = config_data()["levels"]
    config = config_data(levels=[{**level, "modeLengths": {"chase": 10, "scatter": 0}}])
    write("map.txt", "\n".join(MAZE))
    return load_game(write("config.json", json.dumps(config)), seed=9)


@pytest.fixture
def path(tmp_path, bus):
    path = tmp_path / "game.jsonl"
    recorder = Recorder(bus, open_log(path), on_failure=lambda error: pytest.fail(repr(error)))
    yield path
    recorder.close()


@pytest.fixture
async def log(game, bus, path):
    parse_keys("102:right")(bus)
    await Simulation(game, bus).run()
    return read_log(path)


async def test_the_first_line_holds_all_that_is_needed_to_start_again(log):
    header = dict(log[0])
    assert header.pop("version")
    assert header.pop("config")["levels"][0]["modeLengths"] == {"chase": 10, "scatter": 0}
    assert header == {
        **{"event": "game_started", "frame": 0, "format": 1, "game": "pacman"},
        **{"rules": "course", "seed": 9, "frame_seconds": 0.034, "map": MAZE},
    }


async def test_every_frame_has_one_line_with_the_state_after_it(log):
    frames = lines_of(log, "frame")
    assert [line["frame"] for line in frames] == list(range(1, 105))
    assert frames[101] == {
        **{"event": "frame", "frame": 102, "phase": "playing"},
        **{"level_no": 1, "score": 0, "lives": 3},
        "pacman": {"pos": [1.1875, 1], "heading": "right"},
        "ghosts": [{"id": "ghost-1", "pos": [4.875, 1], "heading": "left", "mode": "chase"}],
    }


async def test_a_decisions_line(log):
    assert lines_of(log, "ghost_decided") == [
        {
            **{"event": "ghost_decided", "frame": 101, "ghost": "ghost-1", "tile": [5, 1]},
            **{"heading": None, "mode": "chase", "rule": "pacman"},
            **{"inputs": {"pacman_tile": [1, 1]}, "target": [1, 1]},
            "options": [
                {"direction": "up", "blocked": "wall"},
                {"direction": "left", "distance2": 9},
                {"direction": "down", "blocked": "wall"},
                {"direction": "right", "distance2": 25},
            ],
            **{"chosen": "left", "reason": "closest"},
        }
    ]


async def test_the_other_lines(log, game):
    assert [line for line in log[1:] if line["event"] not in ("frame", "ghost_decided")] == [
        {"event": "level_started", "frame": 1, "level_no": 1, "score": 0, "lives": 3},
        {"event": "phase_changed", "frame": 100, "previous": "ready", "phase": "playing"},
        {"event": "command", "frame": 102, "name": "move", "direction": "right"},
        {"event": "pellet_eaten", "frame": 104, "tile": [2, 1], "pellets_left": 0},
        {"event": "score_changed", "frame": 104, "score": 100, "delta": 100},
        {"event": "level_cleared", "frame": 104, "level_no": 1},
        {"event": "phase_changed", "frame": 104, "previous": "playing", "phase": "over"},
        {"event": "game_over", "frame": 104, "outcome": "won", "score": 100},
        {"event": "stopped", "frame": 104, "digest": game.digest(), "reason": "game_over"},
    ]


async def test_each_frame_is_in_the_file_before_the_next_is_played(game, bus, path):
    simulation = Simulation(game, bus)
    await simulation.start()
    for frame in range(1, 4):
        await simulation.tick()
        assert read_log(path)[-1]["frame"] == frame


async def test_injected_events_are_logged_on_the_current_frame(game, bus, path):
    @dataclass(frozen=True)
    class NoteMade(Event):
        event: str
        text: str

    def inject(frame):
        if frame.frame == 2:
            bus.publish(ScoreChanged(score=5, delta=5, frame=500))
            bus.publish(NoteMade("clash", 'two\nlines, "quoted"'))

    bus.subscribe(FrameAdvanced, inject)
    await Simulation(game, bus).run(frames=2)
    assert read_log(path)[-3:] == [
        {"event": "score_changed", "frame": 2, "score": 5, "delta": 5, "injected": True},
        {"event": "note_made", "frame": 2, "text": 'two\nlines, "quoted"'},
        {"event": "stopped", "frame": 2, "digest": game.digest(), "reason": "frame_limit"},
    ]


async def test_a_full_disk_is_reported_once_and_the_game_goes_on(game, bus):
    class FillsUp(io.StringIO):
        def write(self, text):
            if self.tell() > 3000:
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(text)

    failures = []
    Recorder(bus, FillsUp(), failures.append)
    await Simulation(game, bus).run(frames=50)
    assert ([failure.errno for failure in failures], game.frame) == ([errno.ENOSPC], 50)


async def test_a_programs_own_structlog_configuration_does_not_change_the_log(game, bus, tmp_path):
    with structlog.testing.capture_logs() as captured:
        Recorder(bus, open_log(tmp_path / "log"), pytest.fail)
        await Simulation(game, bus).run(frames=1)
    structlog.reset_defaults()
    assert (captured, read_log(tmp_path / "log")[-1]["event"]) == ([], "stopped")


def test_a_field_may_have_any_name(bus, path):
    arguments = {"self": 1, "method_name": 2, "event": 3, "frame": 4}
    bus.publish(CommandApplied("odd", arguments))
    assert path.read_text() == (
        '{"event":"command","frame":0,"name":"odd","self":1,"method_name":2}\n'
    )


class Size(Enum):
    LARGE = 1


@dataclass(frozen=True)
class Noted(Event):
    value: object


@pytest.mark.parametrize(
    ("value", "logged"),
    [
        *[(value, value) for value in (2**70 + 1, math.nan, [-math.inf], "\udc80", "吃豆人")],
        ({1: 2}, {"1": 2}),
        (Size.LARGE, "<Size.LARGE: 1>"),
        (date(1980, 5, 22), "datetime.date(1980, 5, 22)"),
    ],
    ids=ascii,
)
def test_a_users_value_is_read_back_although_orjson_would_change_it(game, bus, path, value, logged):
    bus.publish(game.header())
    bus.publish(Noted(value))
    bus.publish(CommandApplied("mine", {"value": value}))
    with reader.read_log(path) as log:
        assert [repr(line["value"]) for line in log] == [repr(logged)] * 2
    assert path.read_bytes().isascii()


@pytest.mark.parametrize("value", [2**70 + 1, math.nan, "\udc80"], ids=ascii)
def test_a_users_value_is_read_back_from_a_log_saved_again_without_spaces(game, bus, path, value):
    bus.publish(game.header())
    bus.publish(Noted(value))
    lines = [json.dumps(line, separators=(",", ":")) + "\n" for line in read_log(path)]
    (compact := path.with_name("compact.jsonl")).write_text("".join(lines))
    with reader.read_log(compact) as log:
        assert [repr(line["value"]) for line in log] == [repr(value)]


def test_a_huge_seed_and_a_mods_words_are_read_back(bus, path):
    bus.publish(load_game(seed=2**70 + 1).header())
    bus.publish(LifeLost(2, "\udc80", frame=1))
    bus.publish(LifeLost(1, "刺", frame=1))
    bus.publish(FrameAdvanced("playing", 0, frame=1))  # which flushes the log
    with reader.read_log(path) as log:
        assert (log.header["seed"], [line["ghost"] for line in log if "ghost" in line]) == (
            2**70 + 1,
            ["\udc80", "刺"],
        )


@pytest.mark.parametrize("colon", [":", ": "])
async def test_a_log_is_skimmed_and_cut_back_in_either_spacing(log, path, colon):
    spacing, log[0]["seed"] = (colon.replace(":", ","), colon), 2**70 + 1
    path.write_text("".join(json.dumps(line, separators=spacing) + "\n" for line in log))
    with path.open("a+") as file:
        cut_back(file, 50)
    with reader.read_log(path) as skimmed:
        skimmed.skip_quiet_frames = True
        assert max(line["frame"] for line in skimmed) < skimmed.last_frame == 50
        assert skimmed.header["seed"] == 2**70 + 1


async def test_structlogs_global_configuration_is_left_alone(log):
    assert not structlog.is_configured()


async def test_an_earlier_log_is_replaced_but_no_other_file(log, path, write):
    open_log(path).close()
    assert path.read_text() == ""
    notes = write("notes.txt", "precious")
    with pytest.raises(InputError, match="not a pacman-bus log"):
        open_log(notes)
    assert notes.read_text() == "precious"


def test_games_that_start_together_get_a_log_each(tmp_path):
    for _ in range(3):
        open_new_log(tmp_path / "logs", "pacman").close()
    assert len(list((tmp_path / "logs").iterdir())) == 3
