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

# What any game's rules may return.
_COMMON = (PhaseChanged, ScoreChanged, LifeLost, LivesChanged, LevelCleared, GameOver, GhostDecided)


def rule_lines(own_events: Iterable[type[Event]]) -> frozenset[str]:
    """The lines that a game's rules alone decide, and that a replay must therefore reproduce."""
    return frozenset(["frame", *(_snake_case(kind.__name__) for kind in (*_COMMON, *own_events))])


def line_for(event: Event) -> tuple[str, dict[str, object]]:
    """The line's `event`, and its other fields."""
    if isinstance(event, FrameAdvanced):
        return "frame", _logged_fields(event)
    if isinstance(event, CommandApplied):
        return "command", {"name": event.name, **event.arguments}
    name = _snake_case(type(event).__name__)
    if isinstance(event, GameStarted):
        return name, {"format": LOG_FORMAT, **_logged_fields(event)}
    return name, _logged_fields(event)


def as_read_back(event: Event) -> dict[str, Any]:
    """The event's line, as a reader of the log would get it."""
    name, logged = line_for(event)
    return {"event": name, **json.loads(to_json(logged))}


def _logged_fields(record: object) -> Any:
    """A dict; or for what is no dataclass, and unknown to JSON too, its `repr`."""
    kind: type = type(record)
    if (plan := _field_plan(kind)) is None:
        return repr(record)
    logged = {}
    for name, even_if_none in plan:
        value = getattr(record, name)
        if even_if_none or value is not None:
            logged[name] = value
    return logged


to_json = json.JSONEncoder(default=_logged_fields, check_circular=False).encode


@cache
def _field_plan(kind: type) -> tuple[tuple[str, bool], ...] | None:
    if not is_dataclass(kind):
        return None
    return tuple(
        (field.name, field.metadata != LOGGED_IF_SET)
        for field in fields(kind)
        if field.metadata != NOT_LOGGED
    )


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()
