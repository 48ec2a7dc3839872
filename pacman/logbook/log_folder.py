"""The log folder: its newest log, and keeping it small without losing a game."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from itertools import chain
from pathlib import Path

from pacman.files import InputError
from pacman.files.locations import KEPT, games_folder, log_folder, stored_game
from pacman.logbook.extract import encoded, write_extract
from pacman.logbook.locks import is_being_written, is_in_use
from pacman.logbook.log_bytes import end_of_frame, first_line
from pacman.logbook.log_file import LOG, NAME, automatic_names
from pacman.logbook.reader import IN_AN_EXTRACT, Line, LogReader, read_log
from pacman.logbook.store import Claim, last_line, stored_names, summary_of

FOLDER_LIMIT = 200_000_000  # bytes
AUTOMATIC = re.compile(rf"({KEPT})?({NAME})\.jsonl")


def newest_game() -> Path | None:
    """Return the log that was last written to or, if there is none, the newest stored game."""
    logs = sorted(((stat.st_mtime_ns, path) for path, stat in _files()), reverse=True)
    for _, path in logs:
        if ".jsonl" in path.name and not path.name.startswith(".") and LOG.matches(path):
            return path
    return next(map(stored_game, stored_names()), None)


def store_logged_games(before_each: Callable[[], object] = lambda: None) -> None:
    """Store each game that its log has more of: one from an earlier version, or a killed one."""
    store_renamed_logs()
    for path, stat in _files():
        if found := AUTOMATIC.fullmatch(path.name):
            with suppress(OSError, InputError):  # the log stays, and is tried again before it goes
                stored = stored_game(found[2])
                was_saved_last = stored.exists() and stored.stat().st_mtime >= stat.st_mtime
                if not (was_saved_last or _is_stored(path, found[2])):
                    before_each()
                    _store(path, found[2])


def store_renamed_logs() -> None:
    """Store the games of the logs that the user has named, once for each log folder.

    A log that is renamed after that had its game stored as it was played.
    """
    done = games_folder() / "log-folders" / sha256(os.fsencode(log_folder())).hexdigest()[:16]
    with suppress(OSError):
        for path, _ in () if done.exists() else _files():
            if not AUTOMATIC.fullmatch(path.name):
                with suppress(InputError):
                    _store(path, None)
        done.parent.mkdir(parents=True, exist_ok=True)
        done.touch()


def drop_oldest_logs(keep: Path, limit: int = FOLDER_LIMIT) -> None:
    """Delete the oldest logs that have automatic names, until the folder is under `limit`."""
    logs: list[tuple[float, Path, int]] = []
    other_bytes = 0
    for path, stat in _files():
        if path.name.startswith(KEPT):
            continue
        if AUTOMATIC.fullmatch(path.name):
            logs.append((stat.st_mtime, path, stat.st_size))
        else:
            other_bytes += stat.st_size
    # If other files alone pass the limit, deleting every log would not help.
    used = sum(size for _, _, size in logs) + (other_bytes if other_bytes < limit else 0)
    for _, path, size in sorted(logs):
        if used < limit:
            break
        with suppress(OSError, InputError):  # a log stays if its game cannot be stored
            if path.name != keep.name and not is_in_use(path):
                if not _is_stored(path, path.stem):
                    _store(path, path.stem)
                path.unlink()
        if not path.exists():
            used -= size


def _is_stored(path: Path, name: str) -> bool:
    """Whether the log's game is stored as far as the log goes."""
    stored = summary_of(name)
    with path.open("rb") as file:
        if not stored or stored.seed != first_line(file).get("seed"):
            return False
        return not end_of_frame(file, stored.frames + 1)[0]


def _store(path: Path, name: str | None) -> None:
    """Store a log's game. With no name, or if that is another game's, it is named by its time."""
    if is_being_written(path):
        raise InputError(f"{path}: this log is being written")
    with read_log(path) as log:
        if not (lines := _stored_lines(log)):
            return
    end, written = lines[-1], datetime.fromtimestamp(path.stat().st_mtime)
    for each in chain(
        [name] if name else [], automatic_names(str(log.header.get("game")), written)
    ):
        if not re.fullmatch(NAME, each):
            raise log.error("this is a log of an unknown game")
        stored = summary_of(each)
        is_same = stored and stored.seed == log.header.get("seed")
        if stored and is_same and (stored.frames, stored.score) == (end["frame"], end["score"]):
            return
        if not stored or (is_same and each == name):
            break
    claim = Claim(each)
    try:
        write_extract(map(encoded, lines), claim.path)
    finally:
        claim.release(unfinished="outcome" not in end and end.get("reason") != "frame_limit")


def _stored_lines(log: LogReader) -> list[Line]:
    """Return no lines for a game that stopped before its first frame."""
    lines, latest = [log.header], dict[str, Line]()
    with suppress(InputError):  # nothing can be played beyond a damaged line
        for line in log:
            latest[line["event"]] = line
            if line["event"] in IN_AN_EXTRACT:
                lines.append(line)
    if not (picture := latest.get("frame")):
        if log.last_frame > 1:
            raise log.error("this is an extract, and its score is not known")
        return []
    ending = latest.get("game_over", {})
    outcome = ending.get("outcome") if ending.get("frame") == picture["frame"] else None
    with log.reading(picture):
        end = last_line(picture, latest.get("stopped"), outcome)
    return [*(line for line in lines if line["frame"] <= end["frame"]), end]


def _files() -> list[tuple[Path, os.stat_result]]:
    files = []
    with suppress(OSError), os.scandir(log_folder()) as entries:
        for entry in entries:
            with suppress(OSError):  # another game may be deleting logs too
                if entry.is_file(follow_symlinks=False):
                    files.append((Path(entry.path), entry.stat()))
    return files
