"""A versioned JSON file that the program keeps for the user, and that two programs may share."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic, TypeVar

from pacman.files.json_text import parse_json
from pacman.files.output_file import ANY, unused_name, write_atomically
from pacman.files.problems import InputError, Report
from pacman.files.text_file import read_text
from pacman.files.validation import JsonRecord

STORED_FORMAT = 1
LOCK_SECONDS = 5

Content = TypeVar("Content", bound=JsonRecord)


class _NewerFormatError(Exception):
    """A later version wrote the file. It may be valid, so it is neither replaced nor set aside."""


class StoredFile(Generic[Content]):
    """No method raises. Each problem is passed to `warn`, so that play can go on."""

    def __init__(self, path: Path, schema: type[Content], warn: Callable[[str], None]) -> None:
        self.path = path
        self._schema = schema
        self._warn = warn

    def read(self) -> Content:
        try:
            try:
                return self._load()[0]
            except InputError:
                with self._locked():  # another program may be setting the file aside too
                    return self._load_or_set_aside()[0]
        except (OSError, _NewerFormatError) as problem:
            self._warn(f"{self.path}: {_cause(problem)}; going on without it")
            return self._schema()

    def update(self, change: Callable[[Content], Content]) -> Content | None:
        """Apply `change` to what is on disk now, so that another program's update is not lost.

        Returns the new content, or None if it could not be saved.
        """
        try:
            with self._locked():
                before, unknown = self._load_or_set_aside()
                after = change(before)
                ours = after.to_dict()
                # An optional key whose value was null is among the unknown ones.
                others = {key: value for key, value in unknown.items() if key not in ours}
                text = json.dumps({**ours, **others}, indent=2) + "\n"
                with write_atomically(self.path, ANY) as file:
                    file.write(text.encode())
                return after
        except InputError as problem:
            self._warn(str(problem))
        except (OSError, _NewerFormatError) as problem:
            self._warn(f"{self.path}: not saved: {_cause(problem)}")
        return None

    def _load(self) -> tuple[Content, dict[str, Any]]:
        """Return the content, and any keys that this version does not know."""
        try:
            self.path.open("rb").close()  # lets other OSErrors through: they do not mean damage
        except (FileNotFoundError, NotADirectoryError):
            return self._schema(), {}
        report, text = Report(str(self.path)), read_text(self.path, "a JSON object")
        data = parse_json(text, report)
        number = data.get("format") if isinstance(data, dict) else None
        if isinstance(number, float) and number > STORED_FORMAT:
            raise _NewerFormatError("a later version wrote it; upgrade pacman-bus")
        content = self._schema.checked(data, report)
        known = {key.lower() for key in content.to_dict()}
        return content, {
            k: v for k, v in json.loads(text).items() if k.strip().lower() not in known
        }

    def _load_or_set_aside(self) -> tuple[Content, dict[str, Any]]:
        try:
            return self._load()
        except InputError as damage:
            aside = unused_name(self.path.parent, f"{self.path.stem}-damaged", self.path.suffix)
            self.path.rename(aside)
            self._warn(f"{damage}. It is set aside as {aside.name}.")
            return self._schema(), {}

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock  # slow to import, and a launch only reads

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".lock"), timeout=LOCK_SECONDS):
            yield


def _cause(problem: Exception) -> str:
    if isinstance(problem, TimeoutError):
        return "another program is holding it"
    number = getattr(problem, "errno", None)
    return os.strerror(number) if number else str(problem)
