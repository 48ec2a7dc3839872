"""Keeps the good values of a stored file that has some bad ones."""

from collections.abc import Callable

from pacman.files.json_text import JsonObject
from pacman.files.problems import InputError, Report, shorten
from pacman.files.validation import JsonRecord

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
