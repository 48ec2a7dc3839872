"""How an event becomes a line of the log, and a line becomes text and back.

orjson is quick, but writes NaN as null and reads a huge integer as a float. So `json` writes any
line that may hold such a value, and reads it again. Only its lines have a space after each colon.
"""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from functools import cache, partial
from typing import Any

import orjson

from pacman.bus.events import (
    LOGGED_IF_SET,
    NOT_LOGGED,
    CommandApplied,
    Event,
    FrameAdvanced,
    GameOver,
    GameStarted,
    GhostDecided,
    LevelCleared,
    LifeLost,
    LivesChanged,
    PhaseChanged,
    ScoreChanged,
    is_users_event,
)
from pacman.core import Direction
from pacman.core.generated import function_of
from pacman.files.folders import text_without_folders
from pacman.files.user_code import failure_of

LOG_FORMAT = 1
_SIMPLE = frozenset({str, int, bool, type(None), Direction})  # what most commands hold
_ORJSON_OPTIONS = orjson.OPT_PASSTHROUGH_DATACLASS | orjson.OPT_APPEND_NEWLINE

# The events that any game's rules may emit.
_COMMON = (PhaseChanged, ScoreChanged, LifeLost, LivesChanged, LevelCleared, GameOver, GhostDecided)


class _UsersLine(dict[str, object]):
    """A line whose values come from the user, and so may be anything."""


def rule_lines(own_events: Iterable[type[Event]]) -> frozenset[str]:
    """Name the lines that depend on the rules alone, which a replay must therefore reproduce."""
    return frozenset(map(_line_name, (FrameAdvanced, *_COMMON, *own_events)))


def line_for(event: Event) -> tuple[str, dict[str, object]]:
    """Return the name that the log gives an event, and the fields that it logs."""
    line = whole_line(event, event.frame)
    return str(line.pop("event")), line


def whole_line(event: Event, frame: int) -> dict[str, object]:
    """Return an event's line. It begins with `event` and `frame`, which no field can replace."""
    kind: type = type(event)
    name = _line_name(kind)
    line: dict[str, object] = {"event": name, "frame": frame}
    if isinstance(event, CommandApplied):
        line |= {"name": event.name, **event.arguments}
        if not _SIMPLE.issuperset(map(type, line.values())):
            line = _UsersLine(line)
    elif isinstance(event, GameStarted):
        line = _UsersLine(line, format=LOG_FORMAT, **logged_fields(event))
    elif kind.__module__.startswith("pacman."):
        line |= _reader_of(kind)(event)
    else:
        line = _UsersLine(line | logged_fields(event) | _words_of(event))
    line["event"], line["frame"] = name, frame
    return line


def _words_of(event: Event) -> dict[str, object]:
    kind: type = type(event)
    if not (is_users_event(kind) and "__str__" in vars(kind)):
        return {}
    try:
        return {"words": str(event)}
    except Exception as error:
        source = vars(kind)["__str__"].__code__.co_filename
        raise failure_of(f"the event '{_line_name(kind)}'", error, source) from error


def dumps(line: object, default: Callable[[object], object]) -> str:
    """Return a line of the game's own log, in ASCII and with its line end."""
    if type(line) is not _UsersLine:
        try:
            return orjson.dumps(line, default, _ORJSON_OPTIONS).decode("ascii")
        except (orjson.JSONEncodeError, UnicodeDecodeError):  # a mod's huge number, or its name
            pass
    return json.dumps(line, default=default) + "\n"


def loads(text: str) -> Any:
    """Parse a line that is still spaced as `dumps` wrote it."""
    return orjson.loads(text) if text.startswith('{"event":"') else json.loads(text)


def as_read_back(event: Event) -> dict[str, Any]:
    """Return an event's line as a reader of the log gets it: plain data, shared with nothing."""
    line: dict[str, Any] = loads(dumps(whole_line(event, event.frame), logged_fields))
    return line


def logged_fields(record: object) -> Any:
    """Return a dataclass's logged fields, or the `repr` of any other object."""
    kind: type = type(record)
    return _reader_of(kind)(record)


@cache
def _reader_of(kind: type) -> Callable[[Any], Any]:
    if issubclass(kind, tuple):  # orjson does not know a named tuple
        return list
    if not is_dataclass(kind):
        return lambda value: text_without_folders(repr(value))
    always = [f.name for f in fields(kind) if f.metadata not in (LOGGED_IF_SET, NOT_LOGGED)]
    if_set = [f.name for f in fields(kind) if f.metadata == LOGGED_IF_SET]
    body = [
        "logged = {" + ", ".join(f"'{name}': record.{name}" for name in always) + "}",
        *(f"if record.{name} is not None: logged['{name}'] = record.{name}" for name in if_set),
    ]
    return function_of("logged_fields", "record", [*body, "return logged"], {})


to_json = partial(json.dumps, default=logged_fields)  # with spaces, as people read it


@cache
def _line_name(kind: type) -> str:
    if issubclass(kind, FrameAdvanced):
        return "frame"
    if issubclass(kind, CommandApplied):
        return "command"
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", kind.__name__).lower()
