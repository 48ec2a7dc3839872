import asyncio
import math
from itertools import pairwise

import pytest

from pacman import load_game
from pacman.bus import CommandApplied, FrameAdvanced, Stopped
from pacman.commands import Move, Quit, TogglePause
from pacman.commands.control import ChangeSpeed
from pacman.runtime.live import play_live
from pacman.runtime.simulation import Simulation
from tests.support.files import QUICK_WIN
from tests.support.virtual_time import run_in_virtual_time


def watch(bus, game, on_refresh=lambda loop: None, on_poll=lambda loop: None):
    """Play live. Return each frame's time, each refresh's time and progress, and the end time."""
    frame_times, refreshes = [], []

    async def main(loop):
        class Display:
            refresh_rate = 120

            def poll(self):
                on_poll(loop)

            def refresh(self, progress):
                refreshes.append((loop.now, game.frame + progress))
                on_refresh(loop)

        bus.subscribe(FrameAdvanced, lambda frame: frame_times.append(loop.now))
        try:
            await play_live(Simulation(game, bus), Display(), game.frame_seconds, loop.time)
        finally:
            assert asyncio.all_tasks() == {asyncio.current_task()}
        return loop.now

    return frame_times, refreshes, run_in_virtual_time(main)


@pytest.fixture
def game(write):
    """Three levels of 103 frames."""
    return load_game(map=write("map.txt", QUICK_WIN))


@pytest.mark.parametrize("hertz", [20, 30, 60, 144])
@pytest.mark.parametrize(
    ("rules", "seconds"), [("course", 0.034), ("extended", 0.034), ("arcade", 1 / 60)]
)
def test_the_game_speed_is_the_same_on_any_display(bus, hertz, rules, seconds):
    game = load_game(rules=rules)
    bus.subscribe(FrameAdvanced, lambda frame: frame.frame == 309 and bus.publish(Quit()))

    def wait_for_vertical_sync(loop):
        loop.now = (math.floor(loop.now * hertz) + 1) / hertz

    frame_times, _, _ = watch(bus, game, wait_for_vertical_sync)
    assert len(frame_times) == 309
    assert frame_times[-1] == pytest.approx(308 * seconds, abs=1 / hertz + 0.002)


def test_refreshes_between_ticks_advance_in_step_with_the_clock(bus, game):
    _, refreshes, _ = watch(bus, game)
    during_play = [(time, place) for time, place in refreshes if time < 10]
    assert len(during_play) == pytest.approx(1200, abs=1)
    for time, place in during_play:
        assert place == pytest.approx(1 + time / 0.034)


def test_after_a_stall_time_is_dropped_not_caught_up(bus, game):
    def stall_once(loop):
        if 1 < loop.now < 2:
            loop.now += 60

    frame_times, _, _ = watch(bus, game, stall_once)
    gaps = sorted(later - earlier for earlier, later in pairwise(frame_times))
    assert gaps[0] == pytest.approx(0.034)
    assert gaps[-1] > 60


def test_a_key_pressed_after_the_last_refresh_still_reaches_the_next_tick(bus, game):
    """Frame 11 is due at 0.34 s, and the last refresh before it at 0.3333."""
    keys, applied = [Move("up")], []
    bus.subscribe(CommandApplied, applied.append)

    def read_keys(loop):
        if keys and loop.now > 0.339:
            bus.publish(keys.pop())

    watch(bus, game, read_keys, read_keys)
    assert [event.frame for event in applied] == [11]


def test_quit_returns_at_once(bus, game):
    _, _, end = watch(bus, game, lambda loop: loop.now > 1 and bus.publish(Quit()))
    assert end == pytest.approx(1, abs=0.06)


def test_slow_motion_doubles_the_time_between_frames_with_each_notch(bus, game):
    bus.subscribe(FrameAdvanced, lambda f: f.frame in (10, 20) and bus.publish(ChangeSpeed(-1)))
    bus.subscribe(FrameAdvanced, lambda f: f.frame == 30 and bus.publish(ChangeSpeed(9)))
    times, _, _ = watch(bus, game)
    gaps = [times[index + 1] - times[index] for index in (5, 15, 25, 35)]
    assert gaps == pytest.approx([0.034, 0.068, 0.136, 0.034])


def test_a_pause_holds_the_display_still_and_is_not_made_up_for(bus, game):
    moments = [1, 3]

    def press_p(loop):
        if moments and loop.now > moments[0]:
            moments.pop(0)
            bus.publish(TogglePause())

    times, refreshes, _ = watch(bus, game, press_p)
    assert len({place for time, place in refreshes if 1.1 < time < 3}) == 1
    assert all(earlier[1] <= later[1] + 1e-9 for earlier, later in pairwise(refreshes[:1400]))
    assert times[-1] == pytest.approx(308 * 0.034 + 2, abs=0.04)


def test_a_failing_display_stops_the_game_cleanly(bus, game):
    stops = []
    bus.subscribe(Stopped, stops.append)
    with pytest.raises(ZeroDivisionError):
        watch(bus, game, lambda loop: 1 / (game.frame - 5))
    assert [(stop.reason, stop.frame) for stop in stops] == [("error", 5)]
