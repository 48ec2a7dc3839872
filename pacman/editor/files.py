"""Saving for editors. A file that the editor could not write again is copied first."""

import itertools
import os
import stat
import zlib
from abc import ABC, abstractmethod
from contextlib import ExitStack
from pathlib import Path
from typing import Generic, Self

from pacman.editor.model import Draft
from pacman.files.output_file import ANY, unused_name, write_atomically
from pacman.files.problems import InputError
from pacman.locale.translation import _


class DraftFiles(ABC, Generic[Draft]):
    """The files that hold one draft. The first is the map."""

    def __init__(self, *paths: Path) -> None:
        self.paths, self.path = paths, paths[0]
        self.warnings: tuple[str, ...] = ()
        self._replaceable: dict[Path, bytes] = {}  # what may be overwritten with no copy kept

    @classmethod
    def unused(cls, folder: Path, stem: str) -> Self:
        """Return the first of stem-1, stem-2, ... whose names are all free."""
        choices = (cls(folder / f"{stem}-{number}.txt") for number in itertools.count(1))
        return next(files for files in choices if not any(map(os.path.lexists, files.paths)))

    def taken(self) -> list[Path]:
        """Return the files that exist. Raise InputError if the draft cannot have these names."""
        if folder := next(filter(os.path.isdir, self.paths), None):
            raise InputError(_("{name} is a folder. Choose another name.").format(name=folder.name))
        return list(filter(os.path.lexists, self.paths))

    def allow_replacing(self) -> None:
        """Let `write` replace what the files hold now, with no copy kept."""
        self._replaceable = {path: content_of(path) for path in self.paths}

    def checksum(self) -> int:
        """Identify what `write` would replace with no copy kept."""
        return zlib.crc32(b"".join(self._replaceable.values()))

    @abstractmethod
    def contents(self, draft: Draft) -> dict[Path, bytes]: ...

    def write(self, draft: Draft) -> list[Path]:
        """Write all the files or none. Return the copies kept of what was not replaceable."""
        copies = {}
        for path, old in [(path, content_of(path)) for path in self.paths]:
            # The atomic rename would ignore the file's permissions.
            if old and not path.stat().st_mode & stat.S_IWUSR:
                raise InputError(f"{path}: this file is read-only")
            if old and old != self._replaceable.get(path):
                copies[unused_name(path.parent, f"{path.stem}-old", path.suffix)] = old
        contents = self.contents(draft)
        _write_together(copies)
        _write_together(contents)
        self._replaceable = contents
        return list(copies)


def content_of(path: Path) -> bytes:
    try:
        return path.read_bytes() if os.path.isfile(path) else b""  # noqa: PTH113
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def _write_together(contents: dict[Path, bytes]) -> None:
    """Rename the files into place only once all are written, so a full disk changes none."""
    with ExitStack() as writes:
        for path, content in contents.items():
            file = writes.enter_context(write_atomically(path, ANY))
            file.write(content)
            file.flush()
