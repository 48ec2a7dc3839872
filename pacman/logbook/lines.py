"""How an event becomes a line of the log."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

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
from pacman.core.generated import function_of
from pacman.files.folders import text_without_folders
from pacman.files.user_code import failure_of

LOG_FORMAT = 1

# The events that any game's rules may emit.
_COMMON = (PhaseChanged, ScoreChanged, LifeLost, LivesChanged, LevelCleared, GameOver, GhostDecided)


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
    if isinstance(event, GameStarted):
        line["format"] = LOG_FORMAT
    if isinstance(event, CommandApplied):
        line |= {"name": event.name, **event.arguments}
    else:
        line |= _logged_fields(event)
    if is_users_event(kind) and "__str__" in vars(kind):
        try:
            line["words"] = str(event)
        except Exception as error:
            source = vars(kind)["__str__"].__code__.co_filename
            raise failure_of(f"the event '{name}'", error, source) from error
    line["event"], line["frame"] = name, frame
    return line


def as_read_back(event: Event) -> dict[str, Any]:
    """Return an event's line as a reader of the log gets it: plain data, shared with nothing."""
    line: dict[str, Any] = json.loads(to_json(whole_line(event, event.frame)))
    return line


def _logged_fields(record: object) -> Any:
    """Return a dataclass's logged fields, or the `repr` of any other object."""
    kind: type = type(record)
    return _reader_of(kind)(record)


@cache
def _reader_of(kind: type) -> Callable[[object], object]:
    if not is_dataclass(kind):
        return lambda value: text_without_folders(repr(value))
    body = ["logged = {}"]
    for field in fields(kind):
        copy = f"logged['{field.name}'] = record.{field.name}"
        if field.metadata == LOGGED_IF_SET:
            body.append(f"if record.{field.name} is not None: {copy}")
        elif field.metadata != NOT_LOGGED:
            body.append(copy)
    return function_of("logged_fields", "record", [*body, "return logged"], {})


# structlog's JSONRenderer would build an encoder for every line, which is slower.
to_json = json.JSONEncoder(default=_logged_fields, check_circular=False).encode


@cache
def _line_name(kind: type) -> str:
    if issubclass(kind, FrameAdvanced):
        return "frame"
    if issubclass(kind, CommandApplied):
        return "command"
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", kind.__name__).lower()
