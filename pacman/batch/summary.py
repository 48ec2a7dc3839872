"""The summary of a batch: wins, scores, the ghosts, the worst games and the places of deaths."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pacman.batch.figures import Result
from pacman.core import Tile
from pacman.core.words import counted

WORST_KEPT = 5
_RANKS = {"lost": 0, "running": 1, "won": 2}
_OUTCOME_WORDS = {"lost": "lost", "running": "unfinished", "won": "won"}


class MazeDeaths(NamedTuple):
    """The deaths in one maze."""

    seed: int  # of the first game that had one
    levels: set[int]
    tiles: Counter[Tile]


class Summary:
    def __init__(self) -> None:
        self.scores: list[int] = []
        self.outcomes = Counter[str]()
        self.deaths: dict[tuple[str, ...] | None, MazeDeaths] = {}  # by map; None is the config's
        self.worst: list[Result] = []
        self._ghosts = defaultdict[str, Counter[str]](Counter)  # each ghost's totals

    def add(self, result: Result) -> None:
        self.scores.append(_points(result))
        self.outcomes[result["outcome"]] += 1
        for death in result["deaths"]:
            maze = self.deaths.setdefault(
                death.get("map"), MazeDeaths(result["seed"], set(), Counter())
            )
            maze.levels.add(death["level_no"])
            maze.tiles[Tile(*death["tile"])] += 1
        for ghost, figures in result.get("ghosts", {}).items():
            self._ghosts[ghost].update(figures)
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
        yield from self._ghost_table()
        yield "The worst:"
        for game in self.worst:
            yield (
                f"  seed {game['seed']}: {_OUTCOME_WORDS[game['outcome']]}, with {_points(game)} "
                f"after {counted(game['frames'], 'frame')}"
            )

    def _ghost_table(self) -> Iterator[str]:
        if not self._ghosts:
            return
        rows: list[tuple[str, ...]] = [
            ("ghost", "catches", "eaten", "decisions", "ties", "circling")
        ]
        for ghost, total in self._ghosts.items():
            counts = (str(total[key]) for key in ("catches", "eaten", "decisions", "ties"))
            rows.append((ghost, *counts, f"{total['circling_seconds']:.0f} s"))
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        yield "The ghosts, over all games:"
        for name, *cells in rows:
            yield "  ".join(["", name.ljust(first), *map(str.rjust, cells, widths)])


def _points(result: Result) -> int:
    """Return the score, or the `total` of a game whose score starts again on each level."""
    return int(result["total" if "total" in result else "score"])


def _worst_first(result: Result) -> tuple[int, int, int]:
    return _RANKS[result["outcome"]], _points(result), result["seed"]
