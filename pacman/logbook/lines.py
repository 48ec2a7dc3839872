"""How an event becomes a line of the log."""

import json
import re
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from pacman.bus.events import (
    LOGGED_IF_SET,
    NOT_LOGGED,
    CommandApplied,
    Event,
    FrameAdvanced,
    GameStarted,
)

LOG_FORMAT = 1

# The lines that the rules alone decide, and that a replay must therefore reproduce.
RULE_EVENTS = frozenset(
    {
        *("frame", "level_started", "phase_changed", "mode_changed", "ghost_decided"),
        *("pellet_eaten", "score_changed", "life_lost", "lives_changed", "level_cleared"),
        *("game_over", "ghost_eaten", "ghost_revived", "ghost_released", "elroy_changed"),
        *("fruit_appeared", "fruit_eaten", "fruit_vanished"),
    }
)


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
