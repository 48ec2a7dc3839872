"""The best scores: a file for each rule set and maze, so that damage to one spares the rest."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from dataclasses_json import DataClassJsonMixin

from pacman.files.locations import scores_folder
from pacman.files.stored_file import STORED_FORMAT, StoredFile
from pacman.files.validation import json_key

PLACES = 10

# Walls' shapes and the two map formats' spellings make no difference to a game.
_COURSE_SPELLING = str.maketrans("12345607zpg", "###### .oPG")
_LAYOUT_SPELLING = str.maketrans("%1234", "#GGGG")


@dataclass(frozen=True)
class Score(DataClassJsonMixin):
    initials: str = field(metadata=json_key())
    points: int = field(metadata=json_key())
    level_no: int = field(metadata=json_key())
    date: str = field(metadata=json_key())


@dataclass(frozen=True)
class ScoreTable(DataClassJsonMixin):
    format: int = field(default=STORED_FORMAT, metadata=json_key(least=1))
    scores: list[Score] = field(default_factory=list, metadata=json_key())

    @property
    def ranked(self) -> list[Score]:
        """Between equals, the earlier stays ahead."""
        return sorted(self.scores, key=lambda score: -score.points)[:PLACES]

    @property
    def best(self) -> int:
        return max((score.points for score in self.scores), default=0)

    def has_room_for(self, points: int) -> bool:
        return points > 0 and sum(score.points >= points for score in self.scores) < PLACES

    def adding(self, score: Score) -> "ScoreTable":
        return replace(self, scores=replace(self, scores=[*self.scores, score]).ranked)


def score_file(
    rules: str, rows: Sequence[str], warn: Callable[[str], None], tuning: object = None
) -> StoredFile[ScoreTable]:
    """Stored scores are found by this name, so its recipe is part of their format.

    A config's own lives, speeds and times are its `tuning`, which gets a table of its own.
    """
    text = "\n".join(rows)
    text = text.translate(_LAYOUT_SPELLING if "P" in text else _COURSE_SPELLING)
    parts = [rules, _hash(text), *([_hash(json.dumps(tuning, sort_keys=True))] if tuning else [])]
    return StoredFile(scores_folder() / f"{'-'.join(parts)}.json", ScoreTable, warn)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
