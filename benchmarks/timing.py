"""Timing two pieces of work against each other, on a machine whose speed drifts."""

import statistics
from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

Trial = Callable[[], float]  # does some work, and returns the seconds that one unit of it took


class Comparison(NamedTuple):
    """Each side's best round is the one that other programs disturbed least."""

    ours: float
    yardstick: float
    median: float  # of ours to the yardstick, round by round

    def as_speed(self, target: float) -> str:
        speed = self.yardstick / self.ours
        return self._words(f"{speed:.2f} times as fast", 1 / self.median, target, speed >= target)

    def as_median_speed(self, target: float) -> str:
        speed = 1 / self.median
        return self._words(f"{speed:.2f} times as fast", speed, target, speed >= target)

    def as_cost(self, target: float) -> str:
        cost = self.ours / self.yardstick
        return self._words(f"{cost:.2f} times the cost", self.median, target, cost <= target)

    def _words(self, finding: str, median: float, target: float, met: bool) -> str:
        times = f"{_short(self.ours)} against {_short(self.yardstick)}"
        verdict = "met" if met else "MISSED"
        return f"{finding} ({times}; median round {median:.2f}); target {target}: {verdict}"


def compare(ours: Trial, yardstick: Trial, rounds: int) -> Comparison:
    """In turn, so that both meet the same machine."""
    mine, theirs = zip(*((ours(), yardstick()) for _ in range(rounds)), strict=True)
    ratios = [one / other for one, other in zip(mine, theirs, strict=True)]
    return Comparison(min(mine), min(theirs), statistics.median(ratios))


def seconds(work: Callable[[], object], times: int = 1) -> float:
    """For each time."""
    start = perf_counter()
    for _ in range(times):
        work()
    return (perf_counter() - start) / times


def _short(duration: float) -> str:
    size, unit = (1, "s") if duration > 0.1 else (1e-3, "ms") if duration > 1e-3 else (1e-6, "us")
    return f"{duration / size:.3g} {unit}"
