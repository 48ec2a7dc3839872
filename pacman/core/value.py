"""Copying and hashing a dataclass from the list of its fields, so that none can be forgotten."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import fields
from functools import cache, partial
from operator import attrgetter
from types import UnionType
from typing import Any, Literal, NamedTuple, Self, Union, get_args, get_origin

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Value:
    """The base of every dataclass that changes during a game.

    A field is either immutable, or declared as a `Value`, a `list` or a `bytearray`.
    A field with `compare=False` is a cache: a copy starts with its default.
    Caches are `kw_only`, and every `kw_only` field has a default.

    `slots=True` makes fields with defaults much quicker to read. On Python 3.11 it also breaks
    `super()`, so such a class names its base instead.
    """

    __slots__ = ()

    def copy(self) -> Self:
        kind: Any = type(self)
        read_arguments, _, keyword_only, mutable = _layout_of(kind)
        twin: Self = kind(*read_arguments(self))
        for name in keyword_only:
            setattr(twin, name, getattr(self, name))
        for name in mutable:
            setattr(twin, name, _copy(getattr(self, name)))
        return twin

    def key(self) -> Hashable:
        """The fields as nested tuples. Equal values have equal keys."""
        kind: Any = type(self)
        layout = _layout_of(kind)
        return layout.read_immutable(self), *[_key(getattr(self, name)) for name in layout.mutable]

    def __reduce__(self) -> tuple[Callable[[], object], tuple[()]]:
        """Pickle by the fields. Compiled by mypyc, the default would lose a subclass's."""
        kind: Any = type(self)
        layout = _layout_of(kind)
        keywords = {name: getattr(self, name) for name in layout.keyword_only}
        return partial(kind, *layout.read_arguments(self), **keywords), ()


class _Layout(NamedTuple):
    read_arguments: Callable[[Value], Sequence[object]]  # the constructor's positional ones
    read_immutable: Callable[[Value], Sequence[object]]
    keyword_only: list[str]
    mutable: list[str]


@cache
def _layout_of(kind: Any) -> _Layout:
    compared = [field for field in fields(kind) if field.compare]
    mutable = [field.name for field in compared if _is_mutable(field.type)]
    return _Layout(
        _reader([field.name for field in compared if not field.kw_only]),
        _reader([field.name for field in compared if field.name not in mutable]),
        [field.name for field in compared if field.kw_only],
        mutable,
    )


def _is_mutable(kind: object) -> bool:
    base = get_origin(kind) or kind
    if isinstance(base, type) and issubclass(base, Value | list | bytearray):
        return True
    if base is Literal:
        return False
    inside = any(_is_mutable(part) for part in get_args(kind))
    unhashable = isinstance(base, type) and not issubclass(base, Hashable)
    if unhashable or isinstance(kind, str) or (inside and base not in (Union, UnionType)):
        raise TypeError(f"a field of type {kind!r} cannot be copied; use a Value or a list")
    return inside


def _reader(names: list[str]) -> Callable[[Value], Sequence[object]]:
    if len(names) > 1:  # for a single name, attrgetter returns no tuple
        return attrgetter(*names)
    return lambda value: tuple(getattr(value, name) for name in names)


def _copy(item: Any) -> object:
    if isinstance(item, list):
        return [part.copy() if isinstance(part, Value) else _copy(part) for part in item]
    return item.copy() if isinstance(item, (Value, bytearray)) else item


def _key(item: object) -> Hashable:
    if isinstance(item, list):
        return tuple([_key(part) for part in item])
    if isinstance(item, bytearray):
        return bytes(item)
    return item.key() if isinstance(item, Value) else item
