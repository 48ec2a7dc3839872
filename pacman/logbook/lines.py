"""How an event becomes a line of the log."""

import re
from dataclasses import fields, is_dataclass
from functools import cache

from pacman.bus.events import (
    LOGGED_IF_SET,
    NOT_LOGGED,
    CommandApplied,
    Event,
    FrameAdvanced,
    GameStarted,
)

LOG_FORMAT = 1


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


def plain(value: object) -> object:
    """For the JSON encoder: a value that it does not know, in terms that it does."""
    return _logged_fields(value) if is_dataclass(value) else repr(value)


def _logged_fields(record: object) -> dict[str, object]:
    kind: type = type(record)
    return {
        name: value
        for name, even_if_none in _field_plan(kind)
        if (value := getattr(record, name)) is not None or even_if_none
    }


@cache
def _field_plan(kind: type) -> tuple[tuple[str, bool], ...]:
    return tuple(
        (field.name, field.metadata != LOGGED_IF_SET)
        for field in fields(kind)
        if field.metadata != NOT_LOGGED
    )


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()
