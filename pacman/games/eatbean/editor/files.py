"""Reads and writes a draft's two files: the map and its food."""

import os
from pathlib import Path

from pacman.editor.files import DraftFiles, content_of
from pacman.files.problems import InputError, Report
from pacman.files.text_file import read_text
from pacman.games.eatbean.editor.model import Draft
from pacman.games.eatbean.point_list import PointList, food_beside, format_points, refuse_food
from pacman.locale.translation import _


class MapFiles(DraftFiles[Draft]):
    def __init__(self, map_path: Path, food_path: Path | None = None) -> None:
        self.food = food_path or food_beside(map_path)
        super().__init__(map_path, self.food)

    def read(self) -> Draft:
        """Read both files, which may be missing or empty. Raise InputError for any other text."""
        refuse_food(self.path)
        if os.path.realpath(self.path) == os.path.realpath(self.food):
            raise InputError(f"{self.path}: the map and the food need a file each")
        points, beans = self._read(self.path, "a map"), self._read(self.food, "a food list")
        points.align()
        self.warnings = (*points.report.warnings, *beans.report.warnings)
        for path, found in ((self.path, points), (self.food, beans)):
            if found.report.warnings:
                del self._replaceable[path]
        return Draft(points.points, beans.points)

    def taken(self) -> list[Path]:
        try:
            refuse_food(self.path)
        except InputError:
            raise InputError(_("Another map keeps its beans under this name.")) from None
        return super().taken()

    def contents(self, draft: Draft) -> dict[Path, bytes]:
        """Encode both files with no line end, which would break a reader that splits at dashes."""
        lists = {self.path: draft.points, self.food: draft.beans}
        return {path: format_points(points).encode() for path, points in lists.items()}

    def _read(self, path: Path, expected: str) -> PointList:
        self._replaceable[path] = content = content_of(path)
        has_text = content.strip() or os.path.isdir(path)  # noqa: PTH112
        return PointList(read_text(path, expected) if has_text else "", Report(str(path)))
