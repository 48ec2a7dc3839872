"""A versioned JSON file that the program keeps for the user, and that two programs may share."""

import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, cast

from pacman.files.output_file import ANY, unused_name, write_atomically
from pacman.files.problems import InputError, Report, shorten
from pacman.files.text_file import read_text
from pacman.files.validation import JsonObject, JsonRecord, keys_of, parse_json

LOCK_SECONDS = 5
FAULTS_LISTED = 5

Content = TypeVar("Content", bound=JsonRecord)


class _NewerFormatError(Exception):
    """A later version wrote the file. It may be valid, so it is neither replaced nor set aside."""


class _Loaded(NamedTuple, Generic[Content]):
    content: Content
    written: dict[str, Any]  # the file's JSON, with any keys that this version does not know
    has_bad_values: bool = False


class StoredFile(Generic[Content]):
    """No method raises. Each problem is passed to `warn`, so that play can go on."""

    def __init__(self, path: Path, schema: type[Content], warn: Callable[[str], None]) -> None:
        self.path = path
        self._schema = schema
        self._warn = warn
        self._faults_told: list[str] = []

    def read(self) -> Content:
        try:
            try:
                return self._load().content
            except InputError:
                with self._locked():  # another program may be setting the file aside too
                    return self._load_or_set_aside().content
        except (OSError, _NewerFormatError) as problem:
            self._warn(f"{self.path}: {_cause(problem)}; going on without it")
            return self._schema()

    def update(self, change: Callable[[Content], Content]) -> Content | None:
        """Apply `change` to what is on disk now, so that another program's update is not lost.

        Returns the new content, or None if it could not be saved.
        """
        try:
            with self._locked():
                before, written, has_bad_values = self._load_or_set_aside()
                after = change(before)
                text = json.dumps(_with_unknown_keys(after, written), indent=2) + "\n"
                if has_bad_values:
                    shutil.copyfile(self.path, self._name_aside())
                with write_atomically(self.path, ANY) as file:
                    file.write(text.encode())
                return after
        except InputError as problem:
            self._warn(str(problem))
        except (OSError, _NewerFormatError) as problem:
            self._warn(f"{self.path}: not saved: {_cause(problem)}")
        return None

    def _load(self) -> _Loaded[Content]:
        """Read the file, without any bad values. Raise InputError if it is not a JSON object."""
        try:
            self.path.open("rb").close()  # lets other OSErrors through: they do not mean damage
        except (FileNotFoundError, NotADirectoryError):
            return _Loaded(self._schema(), {})
        report, text = Report(str(self.path)), read_text(self.path, "a JSON object")
        data = parse_json(text, report)
        number = data.get("format") if isinstance(data, dict) else None
        newest = cast(int, keys_of(self._schema)["format"].default)
        if isinstance(number, float) and number > newest:
            raise _NewerFormatError("a later version wrote it; upgrade pacman-bus")
        if isinstance(data, dict) and number != newest:
            written = json.loads(text)
            self._schema.migrate(written)
            if number in (None, *range(1, newest)):  # any other is reported below
                written["format"] = newest
            data = parse_json(text := json.dumps(written), report)
        faults: list[str] = []
        try:
            content = self._schema.checked(data, report)
        except InputError:
            if not isinstance(data, JsonObject):
                raise
            good, faults = salvage(self._schema, data)
            content = self._schema.checked(good, report)
            self._tell(faults)
        return _Loaded(content, json.loads(text), bool(faults))

    def _tell(self, faults: list[str]) -> None:
        if faults != self._faults_told:
            self._faults_told, unlisted = faults, len(faults) - FAULTS_LISTED
            listed = faults[:FAULTS_LISTED] + [f"And {unlisted} more"] * (unlisted > 0)
            self._warn(f"{self.path}: {'. '.join(listed)}. Everything else is kept.")

    def _name_aside(self) -> Path:
        return unused_name(self.path.parent, f"{self.path.stem}-damaged", self.path.suffix)

    def _load_or_set_aside(self) -> _Loaded[Content]:
        try:
            return self._load()
        except InputError as damage:
            aside = self._name_aside()
            self.path.rename(aside)
            self._warn(f"{damage}. It is set aside as {aside.name}.")
            return _Loaded(self._schema(), {})

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock  # slow to import, and a launch only reads

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".lock"), timeout=LOCK_SECONDS):
            yield


def _with_unknown_keys(record: JsonRecord, written: dict[str, Any]) -> dict[str, Any]:
    """Return the record as JSON, with the keys of `written` that this version does not know."""
    merged: dict[str, Any] = record.to_dict()
    known = {key.lower(): (key, field.name) for key, field in keys_of(record).items()}
    for spelling, value in written.items():
        if not (found := known.get(spelling.strip().lower())):
            merged[spelling] = value
            continue
        key, name = found
        if isinstance(inner := getattr(record, name), JsonRecord) and isinstance(value, dict):
            merged[key] = _with_unknown_keys(inner, value)
    return merged


def _cause(problem: Exception) -> str:
    if isinstance(problem, TimeoutError):
        return "another program is holding it"
    number = getattr(problem, "errno", None)
    return os.strerror(number) if number else str(problem)


# Returns what is wrong with a value, if anything, when it stands alone in its place in the file.
Check = Callable[[object], str | None]


def salvage(schema: type[JsonRecord], data: JsonObject) -> tuple[dict[str, object], list[str]]:
    """Return `data` without its bad values, and the place and the fault of each of those.

    Every key of `schema` must be optional. A list loses only its bad entries.
    """

    def check(value: object) -> str | None:
        try:
            schema.checked(value, Report(""))
        except InputError as problem:
            return str(problem)
        return None

    faults: list[str] = []
    return _good_keys(data, check, faults), faults


def _good_keys(data: JsonObject, check: Check, faults: list[str]) -> dict[str, object]:
    kept: dict[str, object] = {}
    for written, value in data.pairs:
        key = written.strip().lower()
        good = _good_part(value, _under(written, check), faults)
        if good is None:
            continue
        if key in kept and check(JsonObject([(key, good), (key, good)])):  # unknown keys may repeat
            faults.append(f"{shorten(written)}: this key is given twice, and the last one counts")
        kept[key] = good
    return kept


def _under(key: str, check: Check) -> Check:
    return lambda value: check({key: value})


def _good_part(value: object, check: Check, faults: list[str]) -> object:
    """Return what can be kept of `value`, or None, which stands for the default."""
    if not (fault := check(value)):
        return value
    if isinstance(value, JsonObject) and not check({}):
        return _good_keys(value, check, faults)
    if isinstance(value, list) and not check([]):
        return _good_entries(value, check, faults) or None
    faults.append(fault)
    return None


def _good_entries(entries: list[object], check: Check, faults: list[str]) -> list[object]:
    kept = []
    for index, entry in enumerate(entries):
        if fault := check([entry]):
            faults.append(fault.replace("[0]", f"[{index}]", 1))
        else:
            kept.append(entry)
    if too_long := check(kept):
        faults.append(too_long)
        kept = kept[: next(n for n in range(len(kept)) if check(kept[: n + 1]))]
    return kept
