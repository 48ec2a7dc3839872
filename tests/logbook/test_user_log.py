import io
import json
import logging
import re
import subprocess
import sys

import pytest
import structlog

from pacman import InputError, load_game
from pacman.bus import EventBus, LevelCleared
from pacman.logbook import attach_log
from pacman.logbook.log_file import open_log
from pacman.logbook.recorder import Recorder
from pacman.runtime.simulation import Simulation
from pacman.testing import scenario
from tests.support.files import ROOT

CLEARED = LevelCleared(1, frame=7)
LINE = '{"event": "level_cleared", "frame": 7, "level_no": 1}'


@pytest.fixture
def games_own_log(tmp_path):
    """Plays a game on a bus, and returns the text of its log."""

    async def play(bus):
        Recorder(bus, open_log(tmp_path / "log"), pytest.fail)
        await Simulation(load_game(seed=1), bus).run(frames=150)
        return (tmp_path / "log").read_text()

    return play


async def test_with_no_processors_it_prints_the_games_own_lines(bus, games_own_log, capsys):
    attach_log(bus)
    both_games = await games_own_log(bus) + await games_own_log(bus)
    assert capsys.readouterr().out.splitlines() == [
        json.dumps(json.loads(line)) for line in both_games.splitlines()
    ]


async def test_a_log_that_is_attached_in_the_middle_of_a_game_has_the_right_frames(capsys):
    async with scenario(skip_ready=True) as game:
        detach = attach_log(game.bus)
        await game.advance(1)
        detach()
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert {(line["frame"], line.get("injected")) for line in lines} == {(101, None)}


def test_structlogs_own_processors_and_console_rendering_work(bus, capsys):
    renderer = structlog.dev.ConsoleRenderer(colors=False)
    attach_log(bus, processors=[structlog.processors.add_log_level, renderer])
    bus.publish(CLEARED)
    assert re.fullmatch(r"\[info *\] level_cleared +frame=7 level_no=1\n", capsys.readouterr().out)
    assert not structlog.is_configured()


def test_lines_can_go_to_a_file_and_to_pythons_logging(bus, caplog):
    file = io.StringIO()
    attach_log(bus, logger_factory=structlog.WriteLoggerFactory(file))
    attach_log(bus, logger_factory=lambda: logging.getLogger("game"))
    with caplog.at_level(logging.INFO):
        bus.publish(CLEARED)
    assert (file.getvalue(), caplog.messages) == (LINE + "\n", [LINE])


def empties_everything(logger, method, line):
    for value in line.values():
        if isinstance(value, dict | list):
            value.clear()
    line.clear()
    raise structlog.DropEvent


def fails(logger, method, line):
    return line["no such field"]


def forgets_to_return(logger, method, line):
    line["player"] = "Ada"


@pytest.mark.parametrize("processor", [empties_everything, fails, forgets_to_return])
async def test_no_processor_changes_the_games_own_log(bus, games_own_log, processor):
    attach_log(bus, processors=[processor])
    assert await games_own_log(bus) == await games_own_log(EventBus.private())


def test_a_failing_processor_is_reported_once_with_its_file_and_line(bus, capsys):
    attach_log(bus, processors=[fails])
    bus.publish(CLEARED)
    bus.publish(CLEARED)
    assert capsys.readouterr().err == (
        f"pacman-bus: warning: {__file__}: line {fails.__code__.co_firstlineno + 1}: "
        "the log processor 'fails' failed: KeyError: 'no such field'; that log is detached\n"
    )


def closed_file():
    with io.StringIO() as file:
        return structlog.WriteLogger(file)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"processors": [forgets_to_return]}, "'forgets_to_return' failed: .*returned None"),
        ({"logger_factory": closed_file}, "writing an attached log failed: .*closed file"),
    ],
)
def test_on_failure_gets_the_error_and_its_cause(bus, arguments, message):
    failures = []
    attach_log(bus, on_failure=failures.append, **arguments)
    bus.publish(CLEARED)
    [failure] = failures
    assert isinstance(failure, InputError)
    assert re.search(message, str(failure))
    assert failure.__cause__


@pytest.mark.parametrize("processors", [fails, ["fails"], None])
def test_anything_but_a_list_of_processors_is_refused(bus, processors):
    with pytest.raises(TypeError, match="a list of processors"):
        attach_log(bus, processors=processors)


def test_the_manuals_mods_file_shows_a_game_from_the_command_line(cli, write):
    page = (ROOT / "docs/log.md").read_text(encoding="utf-8")
    mods = write("my_log.py", re.findall(r"```python\n(.*?)```", page, re.DOTALL)[-1])
    result = cli("simulate", "--mods", mods, "--seed", 1, "--frames", 2)
    assert result.status == 0
    assert all(name in result.out for name in ("game_started", "level_started", "stopped"))


def test_the_package_imports_without_structlog():
    code = "import sys, pacman.logbook.recorder; sys.exit('structlog' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
