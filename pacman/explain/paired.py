"""Whether paired measurements differ by more than noise, and an interval for the mean difference.

Student's t assumes that differences are normal, and those of wins and scores are far from it.
Gaffke's bound assumes only a limit to their size. It adds one difference at that limit, gives all
the differences random weights (uniform over those that sum to 1), and takes a quantile of the
weighted mean. For wins, it leaves out 0 just when the exact sign test (McNemar's) does.
"""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

CONFIDENCE = 0.95
# Chance makes five pairs all differ in one direction 1 time in 16, so no fewer can show a change.
ENOUGH = 6
# With no known limit, n pairs take it to be 1 + MARGIN / n times their largest difference.
# The tests check that this is enough for skewed scores.
MARGIN = 10


class Change(NamedTuple):
    a: float  # the mean
    b: float
    interval: tuple[float, float] | None  # of b minus a
    more_than_noise: bool


def change(a: Sequence[float], b: Sequence[float], limit: float | None = None) -> Change:
    """Compare one pair or more. `limit` is the most by which a pair can differ, if it is known."""
    means = statistics.fmean(a), statistics.fmean(b)
    differences = [after - before for before, after in zip(a, b, strict=True)]
    if limit is None:
        if len(differences) < ENOUGH:
            return Change(*means, None, False)
        limit = (1 + MARGIN / len(differences)) * max(map(abs, differences))
        if sum(map(bool, differences)) < ENOUGH:  # too few to show how large a difference can be
            limit = max(limit, max(*a, *b) - min(*a, *b))
    low, high = -_upper_end([-each for each in differences], limit), _upper_end(differences, limit)
    return Change(*means, (low, high), low > 0 or high < 0)


def _upper_end(differences: list[float], limit: float) -> float:
    """Return the quantile, by the saddlepoint method (Barndorff-Nielsen's r*)."""
    if min(differences) == limit:
        return limit
    gaps = Counter(limit - each for each in [*differences, limit]).items()
    pairs, wanted = len(differences) + 1, statistics.NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    low, high = -20.0, 20.0
    for _ in range(50):
        middle = (low + high) / 2
        pole = limit * math.exp(middle)  # the nearer to 0, the more weight the small gaps get
        mean = pairs / sum(count / (pole + gap) for gap, count in gaps) - pole
        shifts = [((gap - mean) / (pole + mean), count) for gap, count in gaps]
        w = math.sqrt(2 * sum(count * math.log1p(shift) for shift, count in shifts))
        u = math.sqrt(sum(count * (shift / (1 + shift)) ** 2 for shift, count in shifts))
        low, high = (middle, high) if w + math.log(u / w) / w > wanted else (low, middle)
    return limit - mean
