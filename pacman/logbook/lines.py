"""How an event becomes a line of the log."""

import json
import re
from collections.abc import Iterable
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
)

LOG_FORMAT = 1

# The events that any game's rules may emit.
_COMMON = (PhaseChanged, ScoreChanged, LifeLost, LivesChanged, LevelCleared, GameOver, GhostDecided)


def rule_lines(own_events: Iterable[type[Event]]) -> frozenset[str]:
    """Name the lines that depend on the rules alone, which a replay must therefore reproduce."""
    return frozenset(map(_line_name, (FrameAdvanced, *_COMMON, *own_events)))


def line_for(event: Event) -> tuple[str, dict[str, object]]:
    """Return the name that the log gives an event, and the fields that it logs."""
    kind: type = type(event)
    name = _line_name(kind)
    if isinstance(event, CommandApplied):
        return name, {"name": event.name, **event.arguments}
    if isinstance(event, GameStarted):
        return name, {"format": LOG_FORMAT, **_logged_fields(event)}
    return name, _logged_fields(event)


def whole_line(event: Event, frame: int) -> dict[str, object]:
    """Return an event's line. It begins with `event` and `frame`, which no field can replace."""
    name, logged = line_for(event)
    line = {"event": name, "frame": frame, **logged}
    line["event"], line["frame"] = name, frame
    return line


def as_read_back(event: Event) -> dict[str, Any]:
    """Return an event's line as a reader of the log gets it: plain data, shared with nothing."""
    line: dict[str, Any] = json.loads(to_json(whole_line(event, event.frame)))
    return line


def _logged_fields(record: object) -> Any:
    """Return a dataclass's logged fields as a dict, or the `repr` of any other object."""
    kind: type = type(record)
    names = _logged_names(kind)
    if names is None:
        return repr(record)
    logged = {}
    for name, even_if_none in names:
        value = getattr(record, name)
        if even_if_none or value is not None:
            logged[name] = value
    return logged


# structlog's JSONRenderer would build an encoder for every line, which is slower.
to_json = json.JSONEncoder(default=_logged_fields, check_circular=False).encode


@cache
def _logged_names(kind: type) -> list[tuple[str, bool]] | None:
    """Name a dataclass's logged fields, and say of each whether it is logged even if None."""
    if not is_dataclass(kind):
        return None
    return [(f.name, f.metadata != LOGGED_IF_SET) for f in fields(kind) if f.metadata != NOT_LOGGED]


@cache
def _line_name(kind: type) -> str:
    if issubclass(kind, FrameAdvanced):
        return "frame"
    if issubclass(kind, CommandApplied):
        return "command"
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", kind.__name__).lower()
