"""Saving a high score together with the name of its game's log."""

from datetime import date
from pathlib import Path

from pacman.files.high_scores import Score, ScoreTable
from pacman.files.locations import KEPT_PREFIX, log_folder
from pacman.files.stored_file import StoredFile
from pacman.game import Game


def save_score_and_log(
    game: Game, file: StoredFile[ScoreTable], initials: str, log: Path | None
) -> tuple[Score, ScoreTable | None]:
    """Return the new entry, and its table if that could be saved.

    A log outside the log folder is not noted, because `--log` may put another game in its place.
    """
    score = Score(initials, *game.high_score(), date.today().isoformat())
    name = log.name.removeprefix(KEPT_PREFIX) if log and log.parent == log_folder() else None
    return score, file.update(lambda table: table.with_score(score, name))
