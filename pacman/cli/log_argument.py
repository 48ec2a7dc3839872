"""The LOG argument of the commands that read a log."""

import argparse
from pathlib import Path

from pacman.files.locations import log_folder
from pacman.logbook.housekeeping import newest_log

LOG_HELP = "a log, gzipped or not, or an extract of one; 'last' is the newest in the log folder"


def log_path(text: str) -> Path:
    """`last` means the newest log, unless a file here has that name."""
    if text != "last" or Path(text).is_file():
        return Path(text)
    if not (newest := newest_log(log_folder())):
        raise argparse.ArgumentTypeError(f"there is no log in {log_folder()} yet")
    return newest
