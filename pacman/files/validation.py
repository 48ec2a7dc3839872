"""JSON that people have typed, and dataclasses that check it, with a message for each mistake.

dataclasses-json itself accepts almost anything.
"""

import json
import math
import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import MISSING, Field, dataclass, field, fields, is_dataclass
from difflib import get_close_matches
from types import UnionType
from typing import Any, Self, dataclass_transform, get_args, get_origin

from dataclasses_json import DataClassJsonMixin, config

from pacman.files.map_file import MAX_SIDE
from pacman.files.problems import Report, place_in, shorten

Range = tuple[float, float]

SURELY_MISSPELT = 0.7  # difflib's similarity, from 0 to 1


def json_key(least: float = 0, most: float = math.inf, **default: Any) -> Any:
    """Declare a field with a camel-case key, and the range of its value or its length.

    Give a `default` or a `default_factory` if a file may leave the key out.
    """
    hooks = config(letter_case=_camel_case, exclude=lambda value: value is None)
    return field(metadata={**hooks, "range": (least, most)}, **default)


@dataclass_transform(frozen_default=True, field_specifiers=(json_key,))
class JsonRecord(DataClassJsonMixin):
    """An object in a JSON file. Each subclass is a frozen dataclass of `json_key` fields."""

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        dataclass(frozen=True, kw_only=kw_only)(cls)

    @classmethod
    def checked(cls, data: object, report: Report, needed: Container[str] = ()) -> Self:
        """Build the record from parsed JSON, or raise InputError."""
        return cls.from_dict(_clean_object(cls, data, report, needed=needed))

    @classmethod
    def migrate(cls, data: dict[str, Any]) -> None:
        """Change the JSON of an earlier format into today's."""


def keys_of(schema: Any) -> dict[str, Field[Any]]:
    """Return a dataclass's fields, by their keys in the file."""
    return {_camel_case(field.name): field for field in fields(schema)}


def _camel_case(name: str) -> str:
    return re.sub(r"_([a-z0-9])", lambda found: found[1].upper(), name)


def _clean_object(
    schema: Any, value: object, report: Report, path: str = "", needed: Container[str] = ()
) -> dict[str, Any]:
    """Check `value`, and return it with the dataclass's keys and types, ready for `from_dict`.

    An unknown key is dropped with a warning. A `needed` key must be given even if it has a default.
    """
    known = keys_of(schema)
    if not isinstance(value, Mapping):
        raise report.error(f"expected {{...}} with {', '.join(known)}, found {_show(value)}", path)
    spelling = {key.lower(): key for key in known}
    given: dict[str, object] = {}
    unknown = []
    for written, item in value.pairs if isinstance(value, JsonObject) else value.items():
        key = spelling.get(written.strip().lower())
        if key is None:
            unknown.append(written)
        elif key in given:
            raise report.error("this key is given twice; keep one", _join(path, key))
        else:
            given[key] = item
    for written in unknown:
        nearest = None if report.is_full else _nearest(written, known, cutoff=0)
        report.warn(f"unknown key, ignored; the nearest known is '{nearest}'", _join(path, written))

    cleaned = {}
    for key, spec in known.items():
        place = _join(path, key)
        required = key in needed or (spec.default is MISSING and spec.default_factory is MISSING)
        if required and key not in given:
            typo = _nearest(key, unknown, SURELY_MISSPELT)
            hint = f"is '{shorten(typo)}' a misspelling of it?" if typo else "add it"
            raise report.error(f"this key is missing; {hint}", place)
        if required or given.get(key) is not None:
            cleaned[key] = _clean(spec.type, spec.metadata["range"], given[key], report, place)
    return cleaned


def _clean(kind: Any, limits: Range, value: object, report: Report, path: str) -> object:
    if isinstance(kind, UnionType):
        kind = get_args(kind)[0]
    if is_dataclass(kind):
        return _clean_object(kind, value, report, path)
    if get_origin(kind) is list:
        return _clean_list(get_args(kind)[0], limits, value, report, path)
    if get_origin(kind) is tuple:
        return _clean_pair(get_args(kind)[0], value, report, path)
    if kind is bool:
        if (word := str(value).strip().lower()) not in ("true", "false"):
            raise report.error(f"expected true or false, found {_show(value)}", path)
        return word == "true"
    if kind is str:
        if not isinstance(value, str) or not value.strip():
            raise report.error(f"expected a name in quotes, found {_show(value)}", path)
        return value.strip()
    return _clean_number(kind, limits, value, report, path)


def _clean_list(kind: Any, limits: Range, value: object, report: Report, path: str) -> list[object]:
    least, most = limits
    if not isinstance(value, list | tuple):
        raise report.error(f"expected a list in [...], found {_show(value)}", path)
    if len(value) < least:
        raise report.error(f"the list needs at least {least:g} entry", path)
    if len(value) > most:
        raise report.error(f"the list has {len(value)} entries; the limit is {most:g}", path)
    return [_clean(kind, limits, item, report, f"{path}[{i}]") for i, item in enumerate(value)]


def _clean_pair(kind: Any, value: object, report: Report, path: str) -> list[object]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise report.error(f"expected a place, as [x, y], found {_show(value)}", path)
    return [_clean(kind, (0, MAX_SIDE), n, report, f"{path}[{i}]") for i, n in enumerate(value)]


def _clean_number(kind: Any, limits: Range, value: object, report: Report, path: str) -> object:
    least, most = limits
    try:
        number = float(str(value))  # accepts "3", and refuses true and null
    except ValueError:
        number = math.nan
    if not math.isfinite(number) or (kind is int and not number.is_integer()):
        wanted = "a whole number" if kind is int else "a finite number"
        raise report.error(f"expected {wanted}, found {_show(value)}", path)
    if number < least:
        raise report.error(f"{_show(number)} is too small; it must be at least {least:g}", path)
    if number > most:
        raise report.error(f"{_show(number)} is too large; the limit is {most:g}", path)
    return kind(number)


def _nearest(word: str, candidates: Iterable[str], cutoff: float) -> str | None:
    spelling = {shorten(candidate).lower(): candidate for candidate in candidates}
    matches = get_close_matches(shorten(word).lower(), spelling, n=1, cutoff=cutoff)
    return spelling[matches[0]] if matches else None


def _join(path: str, key: str) -> str:
    return f"{path}.{shorten(key)}" if path else shorten(key)


def _show(value: object) -> str:
    if isinstance(value, Mapping | list):
        return "a list" if isinstance(value, list) else "an object"
    return shorten(json.dumps(value, ensure_ascii=False, default=repr).removesuffix(".0"))


CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019"


class JsonObject(dict[str, object]):
    """A dict that also keeps all its pairs, so that a repeated key can be reported."""

    def __init__(self, pairs: list[tuple[str, object]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def parse_json(text: str, report: Report) -> object:
    try:
        # Read as a float, a huge integer becomes infinite. Validation then names its key.
        return json.loads(text, object_pairs_hook=JsonObject, parse_int=float)
    except json.JSONDecodeError as error:
        position, cause = _diagnose(text, error)
        raise report.error(f"not valid JSON: {cause}", place_in(text, position)) from None
    except RecursionError:
        raise report.error("the JSON is nested far too deeply for a config") from None


def _diagnose(text: str, error: json.JSONDecodeError) -> tuple[int, str]:
    """Return the position of the mistake, and its cause in plain words."""
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    trailing_comma = "a trailing comma; remove it"
    if rest.startswith(("]", "}")) and before.endswith(","):
        return len(before) - 1, trailing_comma
    if "trailing comma" in error.msg:  # from Python 3.13, which points at the comma itself
        return error.pos, trailing_comma
    if rest.startswith(("//", "/*", "#")):
        return error.pos, "a comment, which JSON does not allow; remove it"
    if rest.startswith(tuple(CURLY_QUOTES)):
        return error.pos, 'curly quotes; use straight ones (")'
    if rest.startswith("'"):
        return error.pos, 'single quotes; use double ones (")'
    if rest.startswith("```"):
        return error.pos, "a Markdown fence; remove the lines with ```"
    if before.endswith("}") and rest.startswith("---"):
        return error.pos, "a line of dashes; if this is a pacai board, it is a map and not a config"
    if before.endswith("}") and rest.startswith("%"):
        return error.pos, "a maze; if this is a pacai board, put a line --- above the maze"
    if "escape" in error.msg:
        return error.pos, "a single backslash; write / or \\\\ instead"
    if not rest.strip():
        return error.pos, "the file ends too soon; is a closing bracket missing?"
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return error.pos, cause[0].lower() + cause[1:]
