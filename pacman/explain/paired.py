"""Whether paired measurements differ by more than noise, by Student's t."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

CONFIDENCE = 0.95
# If the pairs all differ alike, t has no spread to go by. Chance would make this many pairs
# differ in one direction less often than 1 time in 20.
ENOUGH_ALIKE = 6
_LONGEST_SERIES = 500  # in degrees of freedom; from here, the approximation is within 0.00002


class Change(NamedTuple):
    a: float  # the mean
    b: float
    interval: tuple[float, float] | None  # of b minus a; one pair has none
    more_than_noise: bool


def change(a: Sequence[float], b: Sequence[float]) -> Change:
    """Compare one pair or more."""
    means = statistics.fmean(a), statistics.fmean(b)
    differences = [after - before for before, after in zip(a, b, strict=True)]
    pairs = len(differences)
    if pairs < 2:
        return Change(*means, None, False)
    mean = statistics.fmean(differences)
    margin = critical_t(pairs - 1) * statistics.stdev(differences) / math.sqrt(pairs)
    is_clear = abs(mean) > margin and (margin > 0 or pairs >= ENOUGH_ALIKE)
    return Change(*means, (mean - margin, mean + margin), is_clear)


def critical_t(freedom: int) -> float:
    """Return the t that holds `CONFIDENCE` of Student's distribution between -t and t."""
    if freedom > _LONGEST_SERIES:
        z = statistics.NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        return z + (z**3 + z) / (4 * freedom)
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _share_within(angle, freedom) < CONFIDENCE else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _share_within(angle: float, freedom: int) -> float:
    """The exact share between -t and t, where t is sqrt(freedom) * tan(angle)."""
    is_odd, cosine = freedom % 2, math.cos(angle)
    total, term = 0.0, cosine if is_odd else 1.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= cosine**2 * (power + 1) / (power + 2)
    return (angle + math.sin(angle) * total) * 2 / math.pi if is_odd else math.sin(angle) * total
