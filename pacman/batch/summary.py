"""The summary of a batch: wins, scores, the worst games and the places of deaths."""

import statistics
from collections import Counter
from collections.abc import Iterator

from pacman.batch.job import Result
from pacman.core import Tile
from pacman.core.words import counted

WORST_KEPT = 5
_RANKS = {"lost": 0, "running": 1, "won": 2}
_OUTCOME_WORDS = {"lost": "lost", "running": "unfinished", "won": "won"}


class Summary:
    def __init__(self) -> None:
        self.scores: list[int] = []
        self.outcomes = Counter[str]()
        self.deaths = Counter[Tile]()
        self.worst: list[Result] = []

    def add(self, result: Result) -> None:
        self.scores.append(_points(result))
        self.outcomes[result["outcome"]] += 1
        self.deaths.update(Tile(*death["tile"]) for death in result["deaths"])
        self.worst = sorted([*self.worst, result], key=_worst_first)[:WORST_KEPT]

    def lines(self) -> Iterator[str]:
        scores, outcomes = self.scores, self.outcomes
        unfinished = f"; {outcomes['running']} reached the frame limit" * bool(outcomes["running"])
        yield (
            f"Won {outcomes['won']} of {counted(len(scores), 'game')} "
            f"({outcomes['won'] / len(scores):.1%}){unfinished}."
        )
        if len(scores) > 1:
            low, median, high = statistics.quantiles(scores, method="inclusive")
            yield (
                f"Scores: least {min(scores)}, quartiles {low:.0f}, {median:.0f} and {high:.0f}, "
                f"most {max(scores)}; mean {statistics.fmean(scores):.0f}, "
                f"standard deviation {statistics.stdev(scores):.0f}."
            )
        yield "The worst:"
        for game in self.worst:
            yield (
                f"  seed {game['seed']}: {_OUTCOME_WORDS[game['outcome']]}, with {_points(game)} "
                f"after {counted(game['frames'], 'frame')}"
            )


def _points(result: Result) -> int:
    """Return the score, or the `total` of a game whose score starts again on each level."""
    return int(result["total" if "total" in result else "score"])


def _worst_first(result: Result) -> tuple[int, int, int]:
    return _RANKS[result["outcome"]], _points(result), result["seed"]
