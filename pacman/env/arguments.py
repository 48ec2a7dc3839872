"""Checks on the environments' arguments and actions."""

from collections.abc import Collection, Mapping
from numbers import Integral
from operator import index
from os import PathLike
from pathlib import Path
from typing import SupportsIndex

from pacman.commands import Move
from pacman.core import DIRECTIONS
from pacman.files import InputError

MEANINGS = ("NOOP", *(way.name for way in DIRECTIONS))  # in Atari's words
_MOVES = dict(enumerate([(), *((Move(way),) for way in DIRECTIONS)]))


def moves_of(action: SupportsIndex) -> tuple[Move, ...]:
    """The action's one key, or none."""
    try:
        return _MOVES[index(action)]
    except (KeyError, TypeError):
        choices = "0 (no key), 1 (up), 2 (left), 3 (down) or 4 (right)"
        raise InputError(f"an action is {choices}, and not {action!r}") from None


def check_choice(name: str, value: object, choices: tuple[str | None, ...]) -> None:
    if value not in choices:
        raise InputError(f"{name} is one of {', '.join(map(repr, choices))}, and not {value!r}")


def count_of(name: str, value: object, other: str | int | None) -> int | None:
    """A whole number from 1 up, or None if `value` is `other`, the one other value allowed."""
    if isinstance(value, str | Integral | None) and value == other:
        return None
    return whole_number(name, value, f"{other!r} or ")


def whole_number(name: str, value: object, others: str = "") -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        raise InputError(f"{name} is {others}a whole number, 1 or more, and not {value!r}")
    return int(value)


def agents_of(agents: object, known: list[str]) -> list[str]:
    if agents is None:
        return known
    if isinstance(agents, str) or not isinstance(agents, Collection) or not len(agents):
        raise InputError(f"agents is a list of one or more of {known}, and not {agents!r}")
    chosen = list(agents)
    for agent in chosen:
        check_choice("an agent", agent, tuple(known))
        if chosen.count(agent) > 1:
            raise InputError(f"agents has {agent!r} twice")
    return [agent for agent in known if agent in chosen]


def path_of(name: str, value: object) -> Path | None:
    if value is None:
        return None
    if not isinstance(value, str | PathLike) or value == "":
        raise InputError(f"{name} is a path, and not {value!r}")
    if "\n" in str(value):
        raise InputError(f"{name} is a path, and not a file's text; save the text in a file")
    return Path(value)


def log_path_in(options: object) -> Path | None:
    if options is None:
        return None
    if not isinstance(options, Mapping) or options.keys() - {"log"}:
        raise InputError(f"reset takes options={{'log': path}} and no others, not {options!r}")
    return path_of("log", options.get("log"))
