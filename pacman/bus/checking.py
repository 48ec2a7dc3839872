"""Refusing a hand-made event with a wrong word or type, at the line that makes it."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache, partial
from numbers import Number
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from pacman.core import Tile
from pacman.core.generated import quick_to_make

Kind = TypeVar("Kind", bound=type)

# Only such values are judged. Tests also put matchers in events, such as `ANY` and `approx`.
_PLAIN = (NoneType, str, bytes, int, float, tuple, list, dict, set, frozenset)


class _Rule(NamedTuple):
    wanted: str
    accepts: Callable[[Any], bool]
    usual: tuple[type, ...] = ()  # a value of just such a type needs no other check
    error: type[Exception] = TypeError


def checked(kind: Kind) -> Kind:
    """Make a dataclass check its fields. A subclass that is a dataclass does not pay for that."""
    usual = {f"usual_{name}": rule.usual for name, rule in _rules_of(kind)}
    is_usual = " and ".join(f"type({name}) in usual_{name}" for name, _ in _rules_of(kind))
    names = {**usual, "check_fields": partial(_check_fields, kind)}
    return quick_to_make(kind, f"if not ({is_usual}): check_fields(self)", names)


def _check_fields(kind: type, event: object) -> None:
    """Raise ValueError for a word that is not among the choices, and TypeError for a wrong type."""
    for name, (wanted, accepts, _, error) in _rules_of(kind):
        value = getattr(event, name)
        if isinstance(value, _PLAIN) and not accepts(value):
            raise error(f"{kind.__name__}: {name} is {wanted}, and not {value!r}")


@cache
def _rules_of(kind: Any) -> list[tuple[str, _Rule]]:
    return [(field.name, rule) for field in fields(kind) if (rule := _rule_for(field.type))]


def _rule_for(hint: Any) -> _Rule | None:
    base, parts = get_origin(hint) or hint, get_args(hint)
    if base is Literal:
        return _Rule("one of " + ", ".join(map(repr, parts)), parts.__contains__, error=ValueError)
    if base in (Union, UnionType):  # always `X | None`
        rule = _rule_for(parts[0])
        return rule and rule._replace(accepts=lambda value: value is None or rule.accepts(value))
    if base in (int, float):
        return _Rule("a number", _is_number, (int, float))
    if base is str:  # None does no harm in place of a name
        return _Rule("text", lambda value: isinstance(value, str | None), (str, NoneType))
    if base is Mapping:
        return _Rule("a dict", lambda value: isinstance(value, dict), (dict,))
    if base is frozenset or ... in parts:
        return _Rule("a list", lambda value: isinstance(value, tuple | list | set | frozenset))
    if issubclass(base, tuple):  # a tile or a position
        return _Rule("a pair of numbers, (x, y)", _is_pair, (Tile,))
    return None


def _is_number(value: object) -> bool:
    return isinstance(value, Number) or not isinstance(value, _PLAIN)


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2 and all(map(_is_number, value))
