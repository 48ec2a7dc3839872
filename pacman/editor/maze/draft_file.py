"""The file that a draft belongs in."""

import os
from pathlib import Path

from pacman.editor.guarded_file import GuardedFile, replace_together, write_together
from pacman.editor.maze.course_format import course_rows
from pacman.editor.maze.draft import Draft
from pacman.files.config_file import looks_like_config
from pacman.files.map_file import COURSE, EXPECTED, Legend, parse_map
from pacman.files.output_file import unused_name
from pacman.files.problems import InputError, Report
from pacman.files.text_file import read_text


class DraftFile(GuardedFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.warnings: tuple[str, ...] = ()

    def read(self, legend: Legend) -> Draft | None:
        """None if there is nothing in it yet."""
        if not os.path.exists(self.path):  # noqa: PTH110
            return None
        content = self.content()
        if self.path.is_file() and not content:
            return None
        report, text = Report(str(self.path)), read_text(self.path, "a map")
        if looks_like_config(text):
            raise report.error(f"this is a config; {EXPECTED}")
        map_file = parse_map(text, legend, report)
        self.warnings = report.warnings
        if map_file.format is COURSE and not self.warnings:
            self.replaceable = content
        return Draft.of(map_file)

    def write(self, draft: Draft) -> Path | None:
        """Returns where the old file is kept, if it was a layout, had notes, or was changed."""
        return next(iter(replace_together({self: _encoded(draft)})), None)

    def save_aside(self, draft: Draft, fallback: Path) -> Path:
        """For when there is no time to ask: beside the file, or else in that folder."""
        try:
            write_together({(path := self.beside("unsaved")): _encoded(draft)})
        except InputError:
            write_together({(path := unused_name(fallback, "unsaved", ".txt")): _encoded(draft)})
        return path


def _encoded(draft: Draft) -> bytes:
    return "".join(f"{row}\n" for row in course_rows(draft)).encode()
