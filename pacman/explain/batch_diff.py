"""What changed between two batches, paired by seed."""

import heapq
from collections.abc import Iterable, Iterator

from pacman.core.words import counted
from pacman.explain.batch_file import Batch, Result
from pacman.explain.paired import ENOUGH, Change, change
from pacman.files.problems import InputError, shorten

MOST_CHANGED = 5
LIMITS = {"won": 1}  # the most by which two games can differ, where that is known


class BatchDiff:
    def __init__(self, a: Batch, b: Batch) -> None:
        self._batches = a, b
        seeds = sorted(a.results.keys() & b.results.keys())
        self._pairs = pairs = {seed: (a.results[seed], b.results[seed]) for seed in seeds}
        if not pairs:
            raise InputError(
                f"no seed is in both batches: {_seeds(a)}, and {_seeds(b)}; "
                "play both from the same --seed"
            )
        for one, other in pairs.values():
            if one.game != other.game:
                games = f"'{shorten(one.game)}' and '{shorten(other.game)}'"
                raise InputError(f"{a.name} and {b.name} are batches of different games, {games}")
        ones, others = zip(*pairs.values(), strict=True)
        has_total = all(result.total is not None for result in (*ones, *others))
        self._measures = {
            name: change(_figures(ones, name), _figures(others, name), LIMITS.get(name))
            for name in ["score", *["total"] * has_total, "frames", "won"]
        }
        self._changed = [seed for seed, (one, other) in pairs.items() if one != other]
        self._most_changed = heapq.nlargest(MOST_CHANGED, self._changed, key=self._size_of_change)

    def as_json(self) -> dict[str, object]:
        return {
            "pairs": len(self._pairs),
            "measures": {name: each._asdict() for name, each in self._measures.items()},
            "changed": len(self._changed),
            "most_changed": self._most_changed,
        }

    def lines(self) -> Iterator[str]:
        pairs, changed = len(self._pairs), len(self._changed)
        for letter, batch in zip("AB", self._batches, strict=True):
            unpaired = len(batch.results) - pairs
            aside = f" ({unpaired} left out, as the other lacks the seed)" if unpaired else ""
            yield f"{letter} is {batch.name}: {counted(len(batch.results), 'game')}{aside}."
        ended = f"{changed} ended differently" if changed else "none ended differently"
        yield f"Of {counted(pairs, 'seed')} in both, {ended}."
        if not changed:
            return
        rows = [["mean", "A", "B", "B - A", "95% interval", ""]]
        rows += [
            _row(name, each, pairs, self._differs(name)) for name, each in self._measures.items()
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield ""
        for name, *numbers, verdict in rows:
            cells = map(str.rjust, numbers, widths[1:])
            yield "  ".join([name.ljust(widths[0]), *cells, verdict]).rstrip()
        yield from ("", "The seeds that changed most:")
        for seed in self._most_changed:
            one, other = map(_result_words, self._pairs[seed])
            yield f"  seed {seed}: A {one}; B {other}"

    def _differs(self, name: str) -> bool:
        return any(getattr(a, name) != getattr(b, name) for a, b in self._pairs.values())

    def _size_of_change(self, seed: int) -> tuple[int, int]:
        a, b = self._pairs[seed]
        return abs(b.points - a.points), abs(b.frames - a.frames)


def _figures(results: Iterable[Result], name: str) -> list[int]:
    return [getattr(result, name) for result in results]


def _row(name: str, each: Change, pairs: int, differs: bool) -> list[str]:
    form = ".1%" if name == "won" else ".1f"
    interval = " to ".join(f"{end:+{form}}" for end in each.interval or ()) or "none"
    numbers = f"{each.a:{form}}", f"{each.b:{form}}", f"{each.b - each.a:+{form}}"
    return [name, *numbers, interval, _verdict(each, pairs) if differs else "no change"]


def _verdict(each: Change, pairs: int) -> str:
    if each.more_than_noise:
        return f"{'higher' if each.b > each.a else 'lower'}, by more than noise"
    return "may be noise" if pairs >= ENOUGH else "too few games to tell"


def _result_words(result: Result) -> str:
    outcome = "unfinished" if result.outcome == "running" else shorten(result.outcome)
    return f"{outcome} with {result.points} after {counted(result.frames, 'frame')}"


def _seeds(batch: Batch) -> str:
    least, most = min(batch.results), max(batch.results)
    return f"{batch.name} has " + (f"seeds {least} to {most}" if least < most else f"seed {least}")
