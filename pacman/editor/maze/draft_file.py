"""Reads and writes a draft's file."""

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
        """Return the file's draft, or None if the file is missing or empty."""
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
        """Save the draft, and return the copy that was kept of the old file, if any.

        A copy is kept if the old file was a layout, had notes, or has changed since it was read.
        """
        return next(iter(replace_together({self: _encoded(draft)})), None)

    def save_aside(self, draft: Draft, fallback: Path) -> Path:
        """Write the draft to a new file beside this one, or failing that in `fallback`."""
        try:
            write_together({(path := self.beside("unsaved")): _encoded(draft)})
        except InputError:
            write_together({(path := unused_name(fallback, "unsaved", ".txt")): _encoded(draft)})
        return path


def _encoded(draft: Draft) -> bytes:
    return "".join(f"{row}\n" for row in course_rows(draft)).encode()
