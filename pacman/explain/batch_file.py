"""Reading the saved output of `simulate --games N --json`."""

import json
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from pacman.files.problems import Report, shorten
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
