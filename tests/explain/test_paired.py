from itertools import product
from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman.explain.paired import change


def wins(gained, lost, pairs):
    same = [0] * (pairs - gained - lost)
    return change([0] * gained + [1] * lost + same, [1] * gained + [0] * lost + same, limit=1)


def test_the_verdict_on_wins_is_the_exact_sign_tests():
    for gained, lost in product(range(30), repeat=2):
        as_uneven = 2 * sum(comb(gained + lost, k) for k in range(min(gained, lost) + 1))
        found = wins(gained, lost, 60)
        assert found.more_than_noise == (as_uneven / 2 ** (gained + lost) < 0.05)
        assert found.more_than_noise == (not found.interval[0] <= 0 <= found.interval[1])


def test_no_wins_in_a_hundred_leave_room_for_a_rate_that_would_show_none_1_time_in_40():
    rate = 1 - (1 / 40) ** (1 / 100)
    assert wins(0, 0, 100).interval == pytest.approx((-rate, rate), rel=0.02)


@pytest.mark.parametrize("n", [1, 2, 5, 10, 20])
def test_the_interval_of_wins_holds_the_truth_95_times_in_100(n):
    cases = {(g, s): wins(g, s, n).interval for g in range(n + 1) for s in range(n + 1 - g)}
    assert all(-1 <= low < high <= 1 for low, high in cases.values())
    for gain, loss in product([0, 0.01, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.95], repeat=2):
        if gain + loss <= 1:
            assert (
                sum(
                    comb(n, g)
                    * comb(n - g, s)
                    * gain**g
                    * loss**s
                    * (1 - gain - loss) ** (n - g - s)
                    for (g, s), (low, high) in cases.items()
                    if low <= gain - loss <= high
                )
                >= 0.95
            )


@pytest.mark.parametrize("pairs", [6, 20])
@pytest.mark.parametrize(
    ("game", "truth"),
    [
        (lambda draw: (0, draw.expovariate(1 / 500)), 500),
        (lambda draw: (draw.expovariate(1 / 100), draw.expovariate(1 / 300)), 200),
        (lambda draw: (a := draw.expovariate(1 / 900), a + 1000 * (draw.random() < 0.1)), 100),
    ],
)
def test_the_interval_of_skewed_scores_holds_the_truth_95_times_in_100(game, truth, pairs):
    draw = Random(1)
    batches = (zip(*(game(draw) for _ in range(pairs)), strict=True) for _ in range(200))
    intervals = [change(*batch).interval for batch in batches]
    assert sum(low <= truth <= high for low, high in intervals) >= 190


def test_a_small_gain_in_every_game_is_more_than_noise_however_the_games_vary():
    scores = range(0, 60_000, 3000)
    assert change(scores, [score + 10 for score in scores]).more_than_noise


@given(st.lists(st.tuples(st.integers(0, 2**63), st.integers(0, 9999)), min_size=6))
def test_the_interval_holds_the_mean_and_swapping_the_batches_mirrors_it(pairs):
    a, b = zip(*pairs, strict=True)
    low, high = change(a, b).interval
    assert change(b, a).interval == pytest.approx((-high, -low))
    assert low <= (sum(b) - sum(a)) / len(a) <= high
