"""The file that a draft belongs in. Saving never destroys what the editor could not write again."""

import os
import stat
from pathlib import Path

from pacman.editor.course_format import course_rows
from pacman.editor.draft import Draft
from pacman.settings.config_file import looks_like_config
from pacman.settings.map_file import COURSE, EXPECTED, Legend, parse_map
from pacman.settings.output_file import ANY, unused_name, write_atomically
from pacman.settings.problems import InputError, Report
from pacman.settings.text_file import read_text


class DraftFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.warnings: tuple[str, ...] = ()
        self._replaceable = b""  # what may be overwritten with no copy kept

    def read(self, legend: Legend) -> Draft | None:
        """None if there is nothing in it yet."""
        if not os.path.exists(self.path):  # noqa: PTH110
            return None
        content = self._content()
        if self.path.is_file() and not content:
            return None
        report, text = Report(str(self.path)), read_text(self.path, "a map")
        if looks_like_config(text):
            raise report.error(f"this is a config; {EXPECTED}")
        map_file = parse_map(text, legend, report)
        self.warnings = report.warnings
        if map_file.format is COURSE and not self.warnings:
            self._replaceable = content
        return Draft.of(map_file)

    def write(self, draft: Draft) -> Path | None:
        """Returns where the old file is kept, if it was a layout, had notes, or was changed."""
        copy, old = None, self._content()
        if old and not self.path.stat().st_mode & stat.S_IWUSR:  # a rename would not notice
            raise InputError(f"{self.path}: this file is read-only")
        if old not in (b"", self._replaceable):
            copy = self._beside("old")
            _write(copy, old)
        content = _encoded(draft)
        _write(self.path, content)
        self._replaceable = content
        return copy

    def rescue(self, draft: Draft, last_resort: Path) -> Path:
        """For when there is no time to ask: beside the file, or else in that folder."""
        try:
            _write(path := self._beside("unsaved"), _encoded(draft))
        except InputError:
            _write(path := unused_name(last_resort, "unsaved", ".txt"), _encoded(draft))
        return path

    def _beside(self, label: str) -> Path:
        return unused_name(self.path.parent, f"{self.path.stem}-{label}", self.path.suffix)

    def _content(self) -> bytes:
        try:
            return self.path.read_bytes() if self.path.is_file() else b""
        except OSError as error:
            raise InputError(f"{self.path}: cannot be read: {error.strerror}") from None


def _encoded(draft: Draft) -> bytes:
    return "".join(f"{row}\n" for row in course_rows(draft)).encode()


def _write(path: Path, content: bytes) -> None:
    with write_atomically(path, ANY) as file:
        file.write(content)
