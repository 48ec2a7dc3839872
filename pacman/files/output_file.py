"""Writing a user's file: completely or not at all, and never over their own work."""

import errno
import itertools
import os
import secrets
import shutil
import stat
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pacman.files.problems import InputError

REPLACE_RETRIES = 20 if sys.platform == "win32" else 0
RETRY_SECONDS = 0.025
# With these errors the path was good, and the disk or the pipe failed.
_DEVICE_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EPIPE)


class WriteError(InputError):
    """A file could not be written, and not because of its name: the disk is full, say."""


def cannot_write(path: Path, error: OSError, verb: str = "written") -> InputError:
    kind = WriteError if error.errno in _DEVICE_ERRORS else InputError
    return kind(f"{path}: cannot be {verb}: {error.strerror}")


class FileKind(NamedTuple):
    """A kind of file, recognised by its first bytes."""

    name: str
    first_bytes: bytes
    comment: str = ""  # how to write one, as "# {}", in a kind of text that users may edit

    def with_checksum(self, text: str) -> str:
        """Add a last line by which `check_replaceable` can tell that the text is unchanged."""
        note = (
            f"pacman-bus replaces this file only while it matches {zlib.crc32(text.encode()):08x}"
        )
        return f"{text}{self.comment.format(note)}\n"

    def matches(self, path: Path) -> bool:
        with path.open("rb") as file:
            start = file.read(4096)
        with suppress(zlib.error):  # a gzipped file is judged by its content
            start = zlib.decompressobj(wbits=31).decompress(start, len(self.first_bytes))
        return start.startswith(self.first_bytes)

    def check_replaceable(self, path: Path) -> None:
        if not (path.is_file() and path.stat().st_size):
            return
        if not self.matches(path):
            raise InputError(
                f"{path}: this file is not {self.name} and would be overwritten; name another"
            )
        if self.comment:
            lines = path.read_text("utf-8", "replace").splitlines(keepends=True)  # CRLF reads as LF
            if self.with_checksum("".join(lines[:-1])) != "".join(lines):
                raise InputError(
                    f"{path}: this file may hold your changes; name another, or delete it first"
                )


PNG = FileKind("a PNG picture", b"\x89PNG")
GIF = FileKind("a GIF picture", b"GIF8")
ANY = FileKind("any file", b"")  # for a caller that has already read the file that it replaces


def make_folder_for(path: Path) -> None:
    if not path.parent.exists():  # mkdir would report a file in the way as "File exists"
        path.parent.mkdir(parents=True, exist_ok=True)


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    """Return the first of stem-1, stem-2, ... that no file has as its name."""
    names = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))


def check_writable(path: Path, kind: FileKind) -> None:
    """Raise now if `path` cannot be written, so that a caller does no long work in vain."""
    with _writing(path, kind):
        if path.is_dir():
            raise InputError(f"{path}: this is a folder; name a file in it")
        if not path.exists() or path.is_file():
            make_folder_for(path)
            # Not tempfile: on Windows, it keeps trying names in a folder that it may not write to.
            trial = _temporary_beside(Path(os.path.realpath(path)))
            try:
                trial.touch(exist_ok=False)
            finally:
                trial.unlink(missing_ok=True)


@contextmanager
def write_atomically(path: Path, kind: FileKind) -> Iterator[BinaryIO]:
    """Yield a temporary file, which replaces `path` if the block succeeds."""
    with _writing(path, kind):
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            with path.open("wb") as file:
                yield file
            return
        target = Path(os.path.realpath(path))
        make_folder_for(target)
        temporary = _temporary_beside(target)
        try:
            with temporary.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())  # otherwise a power cut could leave `path` empty
            with suppress(OSError):
                shutil.copymode(target, temporary)
            _replace(temporary, target)
        finally:
            with suppress(OSError):
                temporary.chmod(stat.S_IWRITE)  # Windows does not delete a read-only file
            with suppress(OSError):
                temporary.unlink()


def _temporary_beside(path: Path) -> Path:
    return path.with_name(f".{secrets.token_hex(6)}.part")


def _replace(temporary: Path, target: Path) -> None:
    """Windows refuses while `target` is open, as when another game or a virus scanner reads it."""
    for _ in range(REPLACE_RETRIES):
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(RETRY_SECONDS)
    temporary.replace(target)


@contextmanager
def _writing(path: Path, kind: FileKind) -> Iterator[None]:
    try:
        kind.check_replaceable(path)
        yield
    except OSError as error:
        raise cannot_write(path, error) from None
