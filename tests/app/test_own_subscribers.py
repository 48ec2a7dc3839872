"""`pacman.play`, and the window with subscribers that are slow, stuck or broken."""

import asyncio
import runpy
import signal
import subprocess
import sys
import threading
from functools import partial

import pygame
import pytest

import pacman
from pacman.app.subscribers import SubscriberWatch
from pacman.bus import (
    Event,
    EventBus,
    FrameAdvanced,
    GameOver,
    GameStarted,
    GhostDecided,
    Notice,
    Stopped,
)
from pacman.commands import Move, Pause, Quit, Step
from pacman.commands.desktop import Restart
from pacman.ui.gui import Gui
from tests.support.files import read_log
from tests.test_docs import blocks

WAITING = "Play is waiting for the subscriber"


@pytest.fixture(autouse=True)
def bus(monkeypatch):
    """A new singleton, so that these tests' subscribers reach no other test."""
    monkeypatch.setattr(EventBus, "_instance", None)
    return EventBus()


@pytest.fixture
def no_waiting(monkeypatch):
    sleep = asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(0))
    monkeypatch.setattr(Gui, "_draw", lambda *_: None)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


def on_frame(bus, number, action):
    bus.subscribe(FrameAdvanced, lambda frame: frame.frame == number and action() and None)


def place_of(function):
    return f"{function.__name__} ({__file__}, line {function.__code__.co_firstlineno})"


async def stuck(event):
    await asyncio.Event().wait()


def test_finding_play_does_not_import_pygame():
    code = "import sys, pacman; pacman.play; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_manuals_example_plays_until_the_first_death(no_waiting, write, capsys):
    runpy.run_path(str(write("watch.py", blocks("docs/api.md", "python")[0])), run_name="__main__")
    out, err = capsys.readouterr()
    assert out.startswith("blinky goes ")
    assert out.splitlines()[-1].startswith("Caught by ")
    assert read_log(err.removeprefix("Logging to ").strip())[-1]["reason"] == "quit"


@pytest.mark.parametrize("game", [None, "snake", pacman.load_game(rules="arcade", seed=4)])
def test_subscribers_last_through_a_restart_and_a_second_call(no_waiting, bus, game):
    starts, commands = [], iter([Restart(), Quit(), Quit()])
    bus.subscribe(GameStarted, starts.append)
    on_frame(bus, 3, lambda: bus.publish(next(commands)))
    for _ in range(2):
        pacman.play(game, log=False, overlay=True)
    assert len(starts) == 3
    assert not pygame.display.get_init()


def test_with_no_game_the_title_screen_opens(no_waiting, bus, monkeypatch):
    pages = []
    monkeypatch.setattr(Gui, "show", lambda _, page: pages.append(page) or bus.publish(Quit()))
    pacman.play(language="en")
    assert [type(page).__name__ for page in pages] == ["TitleScreen"]


def test_a_subscribers_command_is_played_and_logged(no_waiting, bus, tmp_path, cli):
    on_frame(bus, 101, lambda: bus.publish(Move("left")))
    on_frame(bus, 120, lambda: bus.publish(Quit()))
    pacman.play(seed=1, log=tmp_path / "log")
    assert [line["frame"] for line in read_log(tmp_path / "log") if line.get("direction")] == [102]
    assert cli("replay", "--verify", tmp_path / "log").status == 0


def broken(event):
    raise KeyError("mine")


async def broken_later(event):
    raise KeyError("mine")


@pytest.mark.parametrize("handler", [broken, broken_later])
def test_a_failure_names_the_subscriber_and_ends_the_log(no_waiting, bus, tmp_path, handler):
    bus.subscribe(FrameAdvanced, handler)
    with pytest.raises(KeyError) as caught:
        pacman.play("pacman", log=tmp_path / "log")
    assert place_of(handler) in caught.value.__notes__[-1]
    assert read_log(tmp_path / "log")[-1]["reason"] == "error"


def test_ctrl_c_ends_the_log_and_gives_the_signals_back(no_waiting, bus, tmp_path):
    on_frame(bus, 3, lambda: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        pacman.play("pacman", log=tmp_path / "log")
    assert read_log(tmp_path / "log")[-1]["reason"] == "interrupted"
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


async def test_in_an_event_loop_one_window_is_awaited_and_cancelled(no_waiting, bus, tmp_path):
    with pytest.raises(RuntimeError, match=r"await pacman\.play_async"):
        pacman.play()
    begun = asyncio.Event()
    on_frame(bus, 3, begun.set)
    playing = asyncio.create_task(pacman.play_async("pacman", log=tmp_path / "log"))
    await begun.wait()
    with pytest.raises(RuntimeError, match="open already"):
        await pacman.play_async()
    playing.cancel()
    await asyncio.wait([playing])
    assert read_log(tmp_path / "log")[-1]["reason"] == "interrupted"


@pytest.mark.parametrize(
    ("game", "options", "error", "message"),
    [
        ("pong", {}, pacman.InputError, "unknown game 'pong'"),
        (None, {"language": "xx"}, pacman.InputError, "unknown language 'xx'"),
        (None, {"debug": True}, TypeError, "no option 'debug'"),
        (7, {}, TypeError, "and not 7"),
        (pacman.load_game(), {"seed": 0}, TypeError, "give seed= to load_game"),
        (pacman.load_game().fork(seed=9), {}, ValueError, "takes a new game"),
    ],
)
def test_bad_arguments_are_refused(no_waiting, game, options, error, message):
    with pytest.raises(error, match=message):
        pacman.play(game, **options)


@pytest.mark.parametrize("kind", [Event, FrameAdvanced, GameOver, Stopped])
def test_a_stuck_subscriber_is_named_and_the_window_can_be_closed(bus, desk, play, quick_win, kind):
    bus.subscribe(kind, stuck)
    play(quick_win).wait(10)
    assert desk.warnings == [f"play is waiting for the subscriber {place_of(stuck)}"]
    assert WAITING in desk.text
    desk.post(pygame.QUIT)
    assert not desk.running
    assert len(desk.past(Stopped)) == 1


def test_menus_work_and_a_restart_goes_on_while_a_subscriber_is_stuck(bus, desk, play):
    bus.subscribe(GhostDecided, stuck)
    play().wait(7)
    desk.press("f10")
    desk.wait()
    assert "RESTART" in desk.text
    bus.publish(Restart())
    desk.wait(1)
    assert len(desk.past(GameStarted)) == 2
    assert 10 < desk.past(FrameAdvanced)[-1].frame < 100


@pytest.mark.parametrize(("seconds", "warnings"), [(0.01, 0), (0.1, 1), (1, 1)])
def test_a_subscriber_is_named_once_if_it_slows_play(bus, desk, play, seconds, warnings):
    async def slow(seconds, frame):
        await asyncio.sleep(seconds)

    bus.subscribe(FrameAdvanced, partial(slow, seconds))
    play().wait(1)
    assert (WAITING in desk.text) == bool(warnings)
    desk.wait(8)
    assert WAITING not in desk.text
    assert desk.warnings == [f"play is waiting for the subscriber {place_of(slow)}"] * warnings


def test_quitting_lets_a_subscriber_finish_its_last_call(bus, desk, play):
    reasons = []

    async def upload(stopped):
        await asyncio.sleep(1)
        reasons.append(stopped.reason)

    bus.subscribe(Stopped, upload)
    play().post(pygame.QUIT)
    desk.wait(2)
    assert (reasons, desk.running) == (["quit"], False)


def test_a_plain_subscriber_that_blocks_is_named(bus, monkeypatch):
    monkeypatch.setattr("pacman.app.subscribers.LOOK_SECONDS", 0.001)
    monkeypatch.setattr("pacman.app.subscribers.SLOW_SECONDS", 0.01)
    warnings, notices, warned = [], [], threading.Event()

    def blocks(event):
        warned.wait(30)

    bus.subscribe(Event, blocks)
    bus.subscribe(Notice, lambda notice: notices.append(notice.text))
    watch = SubscriberWatch(bus, float, lambda t: warnings.append(t) or warned.set())
    with watch.from_a_thread():
        bus.publish(Event())
    watch.look()
    assert warnings == [f"play is waiting for the subscriber {place_of(blocks)}"]
    assert notices[0].startswith(f"{WAITING} blocks (test_own_subscribers.py, line ")


def test_the_log_on_disk_is_up_to_date_in_play_and_in_a_pause(
    bus, desk, play, tmp_path, monkeypatch
):
    def on_disk(name):
        [path] = (tmp_path / "home/logs").iterdir()
        return [line["frame"] for line in read_log(path) if line["event"] == name]

    play().wait(4)
    assert on_disk("ghost_decided") == [each.frame for each in desk.past(GhostDecided)] != []
    bus.publish(Pause())
    bus.publish(Step(20))
    assert len(on_disk("command")) == 2
    desk.wait(1)
    assert on_disk("frame")[-1] == desk.past(FrameAdvanced)[-1].frame
