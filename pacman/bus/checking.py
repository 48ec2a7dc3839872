"""Refusing a hand-made event with a wrong word or type, at the line that makes it."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache, wraps
from numbers import Number
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

Kind = TypeVar("Kind", bound=type)

# Only such values are judged. Tests also put matchers in events, such as `ANY` and `approx`.
_PLAIN = (NoneType, str, bytes, int, float, tuple, list, dict, set, frozenset)

# An event that is made on many frames has its own `__init__` in place of `checked`. That sets the
# frozen fields with this, and calls `check_fields` only if a value is not of the usual type.
set_field = object.__setattr__


class _Rule(NamedTuple):
    wanted: str
    accepts: Callable[[Any], bool]
    error: type[Exception] = TypeError


def checked(kind: Kind) -> Kind:
    """Make a dataclass check its fields. A subclass that is a dataclass does not pay for that."""
    fill = kind.__init__  # type: ignore[misc]

    @wraps(fill)
    def fill_and_check(self: object, *arguments: object, **keywords: object) -> None:
        fill(self, *arguments, **keywords)
        check_fields(self, kind)

    kind.__init__ = fill_and_check  # type: ignore[misc]
    return kind


def check_fields(event: object, kind: type) -> None:
    """Raise ValueError for a word that is not among the choices, and TypeError for a wrong type."""
    for name, (wanted, accepts, error) in _rules_of(kind):
        value = getattr(event, name)
        if isinstance(value, _PLAIN) and not accepts(value):
            raise error(f"{kind.__name__}: {name} is {wanted}, and not {value!r}")


@cache
def _rules_of(kind: Any) -> list[tuple[str, _Rule]]:
    return [(field.name, rule) for field in fields(kind) if (rule := _rule_for(field.type))]


def _rule_for(hint: Any) -> _Rule | None:
    base, parts = get_origin(hint) or hint, get_args(hint)
    if base is Literal:
        return _Rule(f"one of {', '.join(map(repr, parts))}", parts.__contains__, ValueError)
    if base in (Union, UnionType):  # always `X | None`
        rule = _rule_for(parts[0])
        return rule and rule._replace(accepts=lambda value: value is None or rule.accepts(value))
    if base in (int, float):
        return _Rule("a number", _is_number)
    if base is str:  # None does no harm in place of a name
        return _Rule("text", lambda value: isinstance(value, str | None))
    if base is Mapping:
        return _Rule("a dict", lambda value: isinstance(value, dict))
    if base is frozenset or ... in parts:
        return _Rule("a list", lambda value: isinstance(value, tuple | list | set | frozenset))
    if issubclass(base, tuple):  # a tile or a position
        return _Rule("a pair of numbers, (x, y)", _is_pair)
    return None


def _is_number(value: object) -> bool:
    return isinstance(value, Number) or not isinstance(value, _PLAIN)


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2 and all(map(_is_number, value))
