"""A game that begins in the middle: continued from its log, retried, or taken over."""

import io
import re
from pathlib import Path
from typing import NamedTuple

from pacman.app.logged_games import recording_of
from pacman.commands import Arrange, SteerGhost
from pacman.factories.mods import Mods
from pacman.files import InputError
from pacman.logbook.log_bytes import agrees, last_lines, lines_named
from pacman.logbook.reader import LogReader
from pacman.runtime.played_game import PlayedGame

MARKS = ("score_counts", "practice_began")
TABLE_NAME = r"\w[\w.-]{0,99}"  # it becomes part of a file's name


class Resume(NamedTuple):
    played: PlayedGame
    frame: int  # the last that is kept
    log: Path | None  # a log that has those frames
    same_log: bool = False  # whether to write on in `log`, and not in a copy
    practice: bool = True
    on_restart: bool = False  # whether a restart comes back here, and not to the first frame
    scored: bool = True  # whether it began as a game that can earn a high score


class SavedGame(NamedTuple):
    resume: Resume
    table: str | None


def load_saved_game(path: Path, mods: Mods | None) -> SavedGame:
    """Play an unfinished game's commands, with no bus. Raises InputError."""
    try:
        with path.open("rb") as file:
            last = last_lines(file)
            lines = lines_named(file, ("game_started", "command", "stopped", *MARKS))
            text = b"".join(lines).decode(errors="replace")
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    marks = {line["event"]: line for line in LogReader(io.StringIO(text), str(path))}
    recording = recording_of(LogReader(io.StringIO(text), str(path)), mods)
    if "frame" not in last:
        raise recording.log.error("this log has no whole frame to continue from")
    played = PlayedGame(game := recording.new_game(), recording.commands)
    for events in recording.play(game, last["frame"]["frame"]):
        played.add_frame(events)
    if game.outcome != "running":
        raise recording.log.error("this game is over")
    stopped_here = recording.last_frame == game.frame and recording.digest
    if not agrees(last["frame"], game.picture()) or stopped_here not in (
        False,
        None,
        game.digest(),
    ):
        raise recording.log.error(
            "played again, the game does not end as the log says, so it cannot be continued"
        )
    table = marks.get("score_counts", {}).get("table")
    table_is_valid = table is None or (isinstance(table, str) and re.fullmatch(TABLE_NAME, table))
    commands = (command for each in recording.commands.values() for command in each)
    helped = any(isinstance(command, SteerGhost | Arrange) for command in commands)
    scored = bool("score_counts" in marks and table_is_valid and not helped)
    practice = "practice_began" in marks
    resume = Resume(played, game.frame, path, same_log=True, practice=practice, scored=scored)
    return SavedGame(resume, table if scored else None)
