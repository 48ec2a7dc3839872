"""High scores. Each rule set and maze has its own file, so a damaged file loses one table only."""

import hashlib
import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pacman.files.locations import KEPT, log_of, scores_folder, stored_game
from pacman.files.stored_file import StoredFile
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
    game: str | None = json_key(default=None)  # the name that it is stored under

    def file_of_game(self) -> Path | None:
        """A game from before the store may still have only its log."""
        name = self.game
        files = (stored_game(name), log_of(name), log_of(KEPT + name)) if name else ()
        return next(filter(os.path.isfile, files), None)


class ScoreTable(JsonRecord):
    format: int = json_key(least=1, default=2)
    scores: list[Score] = json_key(default_factory=list)

    @classmethod
    def migrate(cls, data: dict[str, Any]) -> None:
        """Format 1 named the games' logs in a list of their own."""
        with suppress(LookupError, TypeError, AttributeError):  # a bad score is reported later
            for entry in data.pop("logs"):
                with suppress(LookupError, TypeError, AttributeError, ValueError):
                    score = data["scores"][data["scores"].index(entry["score"])]
                    score["game"] = entry["log"].removesuffix(".jsonl")

    @property
    def ranked(self) -> list[Score]:
        """The best scores, highest first. Of two equal scores, the earlier comes first."""
        return sorted(self.scores, key=lambda score: -score.points)[:PLACES]

    @property
    def best(self) -> int:
        return max((score.points for score in self.scores), default=0)

    def has_room_for(self, points: int) -> bool:
        return points > 0 and sum(score.points >= points for score in self.scores) < PLACES

    def score_of(self, game: str | None) -> Score | None:
        return next((score for score in self.scores if game and score.game == game), None)

    def with_score(self, score: Score) -> "ScoreTable":
        """Add a score, in place of any that its game had before it was continued."""
        others = [each for each in self.scores if not (score.game and each.game == score.game)]
        return replace(self, scores=replace(self, scores=[*others, score]).ranked)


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
