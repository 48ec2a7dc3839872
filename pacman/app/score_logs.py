"""Saving a high score together with the name of its game's log."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from pacman.files.high_scores import Score, ScoreTable
from pacman.files.locations import KEPT_PREFIX, log_folder
from pacman.files.stored_file import StoredFile
from pacman.game import Game
from pacman.logbook.housekeeping import is_kept


def save_score_and_log(
    game: Game,
    file: StoredFile[ScoreTable],
    initials: str,
    log: Path | None,
    replaced: Score | None = None,
) -> tuple[Score, ScoreTable | None]:
    """Return the new entry, and its table if that could be saved.

    A log that the user named is not noted, because `--log` may put another game in its place.
    """
    score = Score(initials, *game.high_score(), date.today().isoformat())
    name = log.name.removeprefix(KEPT_PREFIX) if log and log.parent == log_folder() else None
    noted = None if not name or is_kept(name) else name
    return score, file.update(lambda table: table.with_score(score, noted, replaced))


def score_when_left(game: Game, table: ScoreTable, log: Path) -> Score | None:
    """Return the entry of a game that is about to be continued, before `log` is written again."""
    entries = list(zip(table.ranked, table.ranked_logs(), strict=True))
    found = [score for score, path in entries if path == log]
    with suppress(OSError):  # if the user named or renamed the log, only its values can tell
        left = (*game.high_score(), date.fromtimestamp(log.stat().st_mtime).isoformat())
        found += [s for s, path in entries if not path and (s.points, s.level_no, s.date) == left]
    return next(iter(found), None)
