"""High scores. Each rule set and maze has its own file, so a damaged file loses one table only."""

import hashlib
import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pacman.files.locations import KEPT_PREFIX, log_folder, scores_folder
from pacman.files.stored_file import STORED_FORMAT, StoredFile
from pacman.files.validation import JsonRecord, json_key

PLACES = 10
DAILY_PREFIX = "daily-"

# A maze has one table, whichever map format it is in and however its walls are drawn.
_COURSE_SPELLING = str.maketrans("12345607zpg", "###### .oPG")
_LAYOUT_SPELLING = str.maketrans("%1234", "#GGGG")


class Score(JsonRecord):
    initials: str = json_key()
    points: int = json_key()
    level_no: int = json_key()
    date: str = json_key()


class ScoreLog(JsonRecord):
    """A score's log. It is not a key of `Score`, because an earlier version would drop that."""

    score: Score = json_key()
    log: str = json_key()  # its automatic name


class ScoreTable(JsonRecord):
    format: int = json_key(least=1, default=STORED_FORMAT)
    scores: list[Score] = json_key(default_factory=list)
    logs: list[ScoreLog] | None = json_key(default=None)

    @property
    def ranked(self) -> list[Score]:
        """The best scores, highest first. Of two equal scores, the earlier comes first."""
        return sorted(self.scores, key=lambda score: -score.points)[:PLACES]

    @property
    def best(self) -> int:
        return max((score.points for score in self.scores), default=0)

    def has_room_for(self, points: int) -> bool:
        return points > 0 and sum(score.points >= points for score in self.scores) < PLACES

    def with_score(
        self, score: Score, log: str | None = None, replaced: Score | None = None
    ) -> "ScoreTable":
        """Add a score. `replaced` is what the same game scored before it was continued."""
        scores, logs = list(self.scores), [each for each in self.logs or () if each.log != log]
        if replaced and replaced in scores:
            scores.remove(replaced)
        scores = replace(self, scores=[*scores, score]).ranked
        logs += [ScoreLog(score, log)] if log else []
        logs = [each for each in logs if each.score in scores]
        return replace(self, scores=scores, logs=logs or None)

    def ranked_logs(self) -> list[Path | None]:
        """Return the log of each of the `ranked` scores, or None where it has none any more."""
        unused, paths = list(self.logs or ()), []
        for score in self.ranked:
            if found := next((each for each in unused if each.score == score), None):
                unused.remove(found)
            names = (found.log, KEPT_PREFIX + found.log) if found else ()
            paths.append(next(filter(os.path.isfile, (log_folder() / n for n in names)), None))
        return paths


def logs_of_scores() -> set[str]:
    """Name the logs of the scores in every table. A damaged table is left as it is.

    Only the latest daily table counts: no other can be seen, and their logs would add up for ever.
    """
    names: set[str] = set()
    past_days = sorted(scores_folder().glob(f"{DAILY_PREFIX}*.json"))[:-1]
    for path in {*scores_folder().glob("*.json")}.difference(past_days):
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            names.update(each["log"] for each in json.loads(path.read_bytes())["logs"])
    return names


def score_file(
    rules: str, rows: Sequence[str], warn: Callable[[str], None], tuning: object = None
) -> StoredFile[ScoreTable]:
    """Return the score file for a rule set and a maze.

    `tuning` is a config's own lives, speeds and times; each tuning gets its own table. The way
    that the file's name is made must never change, or stored scores would not be found.
    """
    text = "\n".join(rows)
    text = text.translate(_LAYOUT_SPELLING if "P" in text else _COURSE_SPELLING)
    parts = [rules, _hash(text), *([_hash(json.dumps(tuning, sort_keys=True))] if tuning else [])]
    return StoredFile(scores_folder() / f"{'-'.join(parts)}.json", ScoreTable, warn)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
