import os
from pathlib import Path

from pacman.editor.files import DraftFiles, content_of
from pacman.editor.maze.course_format import course_rows
from pacman.editor.maze.draft import Draft
from pacman.files.config_file import looks_like_config
from pacman.files.map_file import COURSE, EXPECTED, Legend, parse_map
from pacman.files.problems import Report
from pacman.files.text_file import read_text


class DraftFile(DraftFiles[Draft]):
    keeps_suffix = True

    def read(self, legend: Legend) -> Draft | None:
        """Return the file's draft, or None if the file is missing or empty."""
        if not os.path.exists(self.path):  # noqa: PTH110
            return None
        content = content_of(self.path)
        if self.path.is_file() and not content:
            return None
        report, text = Report(str(self.path)), read_text(self.path, "a map")
        if looks_like_config(text):
            raise report.error(f"this is a config; {EXPECTED}")
        map_file = parse_map(text, legend, report)
        self.warnings = report.warnings
        if map_file.format is COURSE and not self.warnings:  # saving would lose a layout or notes
            self._replaceable[self.path] = content
        return Draft.of(map_file)

    def contents(self, draft: Draft) -> dict[Path, bytes]:
        return {self.path: "".join(f"{row}\n" for row in course_rows(draft)).encode()}
