"""High scores. Each rule set and maze has its own file, so a damaged file loses one table only."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import replace

from pacman.files.locations import scores_folder
from pacman.files.stored_file import STORED_FORMAT, StoredFile
from pacman.files.validation import JsonRecord, json_key

PLACES = 10

# A maze has one table, whichever map format it is in and however its walls are drawn.
_COURSE_SPELLING = str.maketrans("12345607zpg", "###### .oPG")
_LAYOUT_SPELLING = str.maketrans("%1234", "#GGGG")


class Score(JsonRecord):
    initials: str = json_key()
    points: int = json_key()
    level_no: int = json_key()
    date: str = json_key()


class ScoreTable(JsonRecord):
    format: int = json_key(least=1, default=STORED_FORMAT)
    scores: list[Score] = json_key(default_factory=list)

    @property
    def ranked(self) -> list[Score]:
        """The best scores, highest first. Of two equal scores, the earlier comes first."""
        return sorted(self.scores, key=lambda score: -score.points)[:PLACES]

    @property
    def best(self) -> int:
        return max((score.points for score in self.scores), default=0)

    def has_room_for(self, points: int) -> bool:
        return points > 0 and sum(score.points >= points for score in self.scores) < PLACES

    def with_score(self, score: Score) -> "ScoreTable":
        return replace(self, scores=replace(self, scores=[*self.scores, score]).ranked)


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
