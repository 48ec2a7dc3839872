"""Reads and writes a draft's two files: the map and its food."""

import itertools
import os
from pathlib import Path

from pacman.editor.guarded_file import GuardedFile, replace_together, write_together
from pacman.files.problems import InputError, Report
from pacman.files.text_file import read_text
from pacman.games.eatbean.editor.model import Draft
from pacman.games.eatbean.point_list import PointList, food_beside, format_points, refuse_food


class DraftFiles:
    def __init__(self, map_path: Path, food_path: Path | None = None) -> None:
        self.map = GuardedFile(map_path)
        self.food = GuardedFile(food_path or food_beside(map_path))
        self.warnings: tuple[str, ...] = ()

    @classmethod
    def unused(cls, folder: Path, stem: str) -> "DraftFiles":
        """Return the first of stem-1.txt, stem-2.txt, ... whose two names are both free."""
        pairs = (cls(folder / f"{stem}-{number}.txt") for number in itertools.count(1))
        return next(pair for pair in pairs if not any(map(os.path.lexists, pair.paths)))

    @property
    def paths(self) -> tuple[Path, Path]:
        return self.map.path, self.food.path

    def read(self) -> Draft:
        """Read both files, which may be missing or empty. Raise InputError for any other text."""
        refuse_food(self.map.path)
        if os.path.realpath(self.map.path) == os.path.realpath(self.food.path):
            raise InputError(f"{self.map.path}: the map and the food need a file each")
        points, beans = _read(self.map, "a map"), _read(self.food, "a food list")
        points.align()
        self.warnings = (*points.report.warnings, *beans.report.warnings)
        for file, found in ((self.map, points), (self.food, beans)):
            if found.report.warnings:
                file.replaceable = b""
        return Draft(points.points, beans.points)

    def write(self, draft: Draft) -> list[Path]:
        """Save the draft. Return the copies kept of old files that had warnings or had changed."""
        return replace_together(dict(zip((self.map, self.food), _encoded(draft), strict=True)))

    def save_aside(self, draft: Draft, fallback: Path) -> Path:
        """Write the draft to new files beside the map, or failing that in `fallback`."""

        def write_in(folder: Path, stem: str) -> Path:
            paths = DraftFiles.unused(folder, stem).paths
            write_together(dict(zip(paths, _encoded(draft), strict=True)))
            return paths[0]

        try:
            return write_in(self.map.path.parent, f"{self.map.path.stem}-unsaved")
        except InputError:
            return write_in(fallback, "unsaved")


def _read(file: GuardedFile, expected: str) -> PointList:
    file.replaceable = content = file.content()
    has_text = content.strip() or os.path.isdir(file.path)  # noqa: PTH112
    return PointList(read_text(file.path, expected) if has_text else "", Report(str(file.path)))


def _encoded(draft: Draft) -> list[bytes]:
    """Encode both files, with no line end: it would break a reader that splits only at dashes."""
    return [format_points(points).encode() for points in draft]
