"""The LOG argument of the commands that read a log."""

import argparse
from pathlib import Path

from pacman.files.locations import log_folder
from pacman.logbook.log_folder import newest_game
from pacman.logbook.reader import log_or_stored_game

LOG_HELP = "a log, gzipped or not, or an extract of one; 'last' is the newest in the log folder"


def log_path(text: str) -> Path:
    """`last` means the newest log, unless a file here has that name."""
    if text != "last" or Path(text).is_file():
        return log_or_stored_game(Path(text))
    if not (newest := newest_game()):
        raise argparse.ArgumentTypeError(f"there is no log in {log_folder()} yet")
    return newest
