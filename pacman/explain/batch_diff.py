"""What changed between two saved outputs of `simulate --games N --json`, paired by seed."""

import heapq
import json
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pacman.core.words import counted
from pacman.explain.paired import ENOUGH, Change, change
from pacman.files.problems import InputError, Report, shorten
from pacman.files.text_file import text_of
from pacman.logbook.reader import LONGEST_LINE

EXPECTED = "expected a pacman-bus log, or the output of 'simulate --games N --json'"


class Result(NamedTuple):
    game: str
    outcome: str
    score: int
    frames: int
    total: int | None  # in a game whose score starts again on each level
    digest: str

    @property
    def won(self) -> bool:
        return self.outcome == "won"

    @property
    def points(self) -> int:
        return self.score if self.total is None else self.total


class Batch(NamedTuple):
    name: str
    results: dict[int, Result]  # by seed
    warnings: tuple[str, ...]


def read_batch(path: Path) -> Batch | None:
    """Return None if the file is a log. A batch is opened only once, so it may be a pipe."""
    report = Report(str(path))
    if path.is_dir():
        raise report.error(f"this is a folder; {EXPECTED}")
    try:
        with path.open("rb") as file, text_of(file) as text:
            results = _results(iter(lambda: text.readline(LONGEST_LINE), ""), report)
    except (OSError, EOFError, zlib.error) as error:
        raise report.error(f"cannot be read: {getattr(error, 'strerror', 0) or error}") from None
    if results is None:
        if not path.is_file():
            raise report.error("a log cannot be compared from a pipe; save it first")
        return None
    if not results:
        raise report.error(f"the file is empty; {EXPECTED}")
    return Batch(str(path), results, report.warnings)


def _results(lines: Iterable[str], report: Report) -> dict[int, Result] | None:
    """Return None if the lines are a log's."""
    results: dict[int, Result] = {}
    repeats = 0
    for number, text in enumerate(lines, 1):
        if text.isspace():
            continue
        if not results and '"event"' in text:
            return None
        place = f"line {number}"
        try:
            line = json.loads(text)
        except (ValueError, RecursionError):
            line = None
        if not (isinstance(line, dict) and "seed" in line):
            if not results:
                raise report.error(EXPECTED, place)
            if text.endswith("\n") or len(text) == LONGEST_LINE:
                raise report.error("expected a game's result: a JSON object with `seed`", place)
            report.warn("the file is cut off here", place)
            break
        result = _result_of(line, report, place)
        repeats += line["seed"] in results
        if results.setdefault(line["seed"], result) != result:
            cause = f"seed {line['seed']} has another result earlier in the file"
            raise report.error(f"{cause}; save each batch in a file of its own", place)
    if repeats:
        report.warn(f"a repeated game counts only once; lines left out: {repeats}")
    return results


def _result_of(line: dict[str, Any], report: Report, place: str) -> Result:
    kinds = {"seed": int, "outcome": str, "score": int, "frames": int}
    for key, kind in (kinds | {"total": int} if "total" in line else kinds).items():
        value = line.get(key)
        if type(value) is not kind:
            wanted = "a whole number" if kind is int else "text"
            found = shorten(json.dumps(value)) if key in line else "nothing"
            raise report.error(f"expected {wanted}, found {found}", f"{place}: {key}")
    game, digest = str(line.get("game", "")), str(line.get("digest", ""))
    return Result(game, line["outcome"], line["score"], line["frames"], line.get("total"), digest)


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
