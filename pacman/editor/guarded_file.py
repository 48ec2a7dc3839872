"""Saving for editors. A file that the editor could not write again is copied first."""

import os
import stat
from contextlib import ExitStack
from pathlib import Path

from pacman.files.output_file import ANY, unused_name, write_atomically
from pacman.files.problems import InputError


class GuardedFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.replaceable = b""  # the content that may be overwritten with no copy kept

    def content(self) -> bytes:
        try:
            return self.path.read_bytes() if os.path.isfile(self.path) else b""  # noqa: PTH113
        except OSError as error:
            raise InputError(f"{self.path}: cannot be read: {error.strerror}") from None

    def beside(self, label: str) -> Path:
        return unused_name(self.path.parent, f"{self.path.stem}-{label}", self.path.suffix)


def replace_together(contents: dict[GuardedFile, bytes]) -> list[Path]:
    """Write all the files or none. Return the copies kept of what was not `replaceable`."""
    found = {file: file.content() for file in contents}
    for file, old in found.items():
        # The atomic rename would ignore the file's permissions.
        if old and not file.path.stat().st_mode & stat.S_IWUSR:
            raise InputError(f"{file.path}: this file is read-only")
    copies = {f.beside("old"): old for f, old in found.items() if old not in (b"", f.replaceable)}
    write_together(copies)
    write_together({file.path: content for file, content in contents.items()})
    for file, content in contents.items():
        file.replaceable = content
    return list(copies)


def write_together(contents: dict[Path, bytes]) -> None:
    """Rename the files into place only once all are written, so a full disk changes none."""
    with ExitStack() as writes:
        for path, content in contents.items():
            file = writes.enter_context(write_atomically(path, ANY))
            file.write(content)
            file.flush()
