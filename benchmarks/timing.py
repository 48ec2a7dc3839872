"""Timing two pieces of work against each other, on a machine whose speed drifts."""

import statistics
from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

Trial = Callable[[], float]  # does some work, and returns the seconds that one unit of it took


class Comparison(NamedTuple):
    ours: float
    yardstick: float
    ratios: list[float]  # ours to the yardstick, round by round

    def as_speed(self, target: float | None = None) -> str:
        speeds = [1 / ratio for ratio in self.ratios]
        met = target is None or statistics.median(speeds) >= target
        return self._words(speeds, "as fast", f"{target} or more" if target else "", met)

    def as_cost(self, limit: float | None = None) -> str:
        met = limit is None or statistics.median(self.ratios) <= limit
        return self._words(self.ratios, "the cost", f"{limit} or less" if limit else "", met)

    def _words(self, ratios: list[float], measure: str, target: str, met: bool) -> str:
        verdict = f"; target {target}: {'met' if met else 'MISSED'}" if target else ""
        return (
            f"{statistics.median(ratios):.2f} times {measure} ({min(ratios):.2f} to "
            f"{max(ratios):.2f}; {_short(self.ours)} against {_short(self.yardstick)}){verdict}"
        )


def compare(ours: Trial, yardstick: Trial, rounds: int) -> Comparison:
    """In turn, so that both meet the same machine."""
    mine, theirs = zip(*((ours(), yardstick()) for _ in range(rounds)), strict=True)
    ratios = [one / other for one, other in zip(mine, theirs, strict=True)]
    return Comparison(statistics.median(mine), statistics.median(theirs), ratios)


def seconds(work: Callable[[], object], times: int = 1) -> float:
    """For each time."""
    start = perf_counter()
    for _ in range(times):
        work()
    return (perf_counter() - start) / times


def _short(duration: float) -> str:
    size, unit = (1, "s") if duration > 0.1 else (1e-3, "ms") if duration > 1e-3 else (1e-6, "us")
    return f"{duration / size:.3g} {unit}"
