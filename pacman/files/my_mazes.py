"""The maps in the user's mazes folder."""

import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pacman.files.locations import mazes_folder

SUFFIXES = ("", ".txt", ".lay", ".board", ".map")


class SavedMaze(NamedTuple):
    path: Path
    saved_on: date


def my_mazes() -> list[SavedMaze]:
    """List them, the newest first. A folder or a file that cannot be read is left out."""
    found: list[tuple[float, SavedMaze]] = []
    with suppress(OSError):
        for path in sorted(mazes_folder().iterdir()):
            with suppress(OSError):
                if _is_a_map(path):
                    time = path.stat().st_mtime
                    found.append((-time, SavedMaze(path, date.fromtimestamp(time))))
    return [maze for _, maze in sorted(found)]


def _is_a_map(path: Path) -> bool:
    listed = path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
    return listed and path.is_file() and not _is_food(path)


def _is_food(path: Path) -> bool:
    """Whether this is an EatBean map's list of beans, which is opened together with that map."""
    stems = {path.stem.removesuffix("-food"), re.sub("food", "map", path.stem, count=1)}
    if not any(path.with_stem(stem).exists() for stem in stems - {path.stem, ""}):
        return False
    with path.open("rb") as file:
        start = file.read(16)
    return not start or b":" in start  # a point is written as x:y
