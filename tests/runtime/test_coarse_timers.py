"""Pacing where asyncio's clock moves in steps of 15.6 ms, as on Windows before Python 3.13."""

import asyncio
import heapq
import selectors
import time
from itertools import count, pairwise

import pytest

from pacman import load_game
from pacman.bus import FrameAdvanced
from pacman.commands import Pause, Quit
from pacman.runtime import pacing
from pacman.runtime.live import play_live
from pacman.runtime.simulation import Simulation

STEP = 1 / 64
DRAWING_SECONDS = 0.001


class CoarseLoop(asyncio.SelectorEventLoop):
    """In virtual time, which is `now`. A thread's `time.sleep` is exact."""

    def __init__(self):
        self.now, self.thread_waits = 0.0, 0
        self._sleeping, self._numbers = [], count()
        loop = self

        class Selector(selectors.SelectSelector):
            def select(self, timeout=None):
                loop.wait(timeout)
                return []

        super().__init__(Selector())
        self._clock_resolution = STEP

    def time(self):
        return self.now // STEP * STEP

    def wait(self, timeout):
        ends = [] if timeout is None else [self.now + timeout]
        self.now = max(self.now, min(ends + [due for due, _, _ in self._sleeping]))
        while self._sleeping and self._sleeping[0][0] <= self.now:
            if not (future := heapq.heappop(self._sleeping)[2]).done():
                future.set_result(None)

    def run_in_executor(self, executor, function):
        future, slept = self.create_future(), []
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(time, "sleep", slept.append)
            function()
        heapq.heappush(self._sleeping, (self.now + sum(slept), next(self._numbers), future))
        self.thread_waits += 1
        return future


def play(bus, rate, *commands):
    """Play the arcade for 3 s. Return the times of frames and refreshes, and the threads' waits."""
    frames, refreshes, waiting = [], [], list(commands)
    with asyncio.Runner(loop_factory=CoarseLoop) as runner:
        loop = runner.get_loop()

        class Display:
            refresh_rate = rate

            def poll(self):
                pass

            def refresh(self, progress):
                refreshes.append(loop.now)
                loop.now += DRAWING_SECONDS
                if waiting or loop.now > 3:
                    bus.publish(waiting.pop() if waiting else Quit())

        game = load_game(rules="arcade")
        bus.subscribe(FrameAdvanced, lambda _: frames.append(loop.now))
        simulation = Simulation(game, bus)
        runner.run(play_live(simulation, Display(), game.frame_seconds, lambda: loop.now))
    return frames, refreshes, loop.thread_waits


def gaps(times):
    return [later - earlier for earlier, later in pairwise(times)]


@pytest.fixture(autouse=True)
def coarse_timers(monkeypatch):
    monkeypatch.setattr(pacing, "COARSE_TIMERS", True)


@pytest.mark.parametrize("rate", [60, 120, 144])
def test_frames_and_refreshes_are_even(bus, rate):
    frames, refreshes, _ = play(bus, rate)
    for gap in gaps(frames):
        assert gap == pytest.approx(1 / 60, abs=DRAWING_SECONDS + 1e-6)  # a picture may come first
    for gap in gaps(refreshes):
        assert gap == pytest.approx(1 / rate)


def test_a_pause_refreshes_no_more_often_than_it_should(bus):
    _, refreshes, _ = play(bus, 120, Pause())
    assert len(refreshes) == pytest.approx(3 * 120, abs=4)


def test_an_idle_window_needs_no_thread(bus):
    _, _, thread_waits = play(bus, 20, Pause())
    assert thread_waits == 1  # for the tick that was awaited when the pause came


async def test_a_real_thread_waits_until_the_time_while_other_tasks_run():
    other = asyncio.create_task(asyncio.sleep(0))
    due = time.perf_counter() + 0.002
    await pacing.sleep_until(due, time.perf_counter)
    assert other.done()
    assert time.perf_counter() > due - 0.001
