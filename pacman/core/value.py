"""Copying and hashing a dataclass from the list of its fields, so that none can be forgotten."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import MISSING, fields
from functools import cache, partial
from operator import attrgetter
from types import UnionType
from typing import Any, Final, Literal, NamedTuple, Self, Union, get_args, get_origin

from mypy_extensions import mypyc_attr

from pacman.core.generated import function_of

# By class. Each is written on first use, unless the compiled build has brought its own.
COPIERS: Final[dict[type, Callable[[Any], Any]]] = {}


@mypyc_attr(allow_interpreted_subclasses=True)
class Value:
    """The base of every dataclass that changes during a game.

    A field is either immutable, or declared as a `Value`, a `list` or a `bytearray`.
    A field with `compare=False` is a cache: a copy starts with its default, which is a literal or
    comes from a class. Caches are `kw_only`, and every `kw_only` field has a default.

    `slots=True` makes fields with defaults much quicker to read. On Python 3.11 it also breaks
    `super()`, so such a class names its base instead.
    """

    __slots__ = ()

    def copy(self) -> Self:
        try:
            copy = COPIERS[type(self)]
        except KeyError:
            kind = type(self)
            copy = function_of("copy", "value", copying_code(kind), copying_names(kind))
            COPIERS[kind] = copy
        twin: Self = copy(self)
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


def copying_code(kind: Any) -> list[str]:
    """The body of a function that copies `value`. Setting each field is quicker than `__init__`."""
    lines, mutable = [f"twin = {kind.__name__}.__new__({kind.__name__})"], _layout_of(kind).mutable
    for field in fields(kind):
        source = f"value.{field.name}"
        if not field.compare:
            factory: Any = field.default_factory
            source = repr(field.default) if factory is MISSING else f"{factory.__name__}()"
        elif _is_value(field.type):
            source = f"{source}.copy()"
        elif get_origin(field.type) is list and _is_value(get_args(field.type)[0]):
            source = f"[each.copy() for each in {source}] if {source} else []"
        elif field.name in mutable:
            source = f"copy_of({source})"
        lines.append(f"twin.{field.name} = {source}")
    return [*lines, "return twin"]


def copying_names(kind: Any) -> dict[str, Any]:
    """What `copying_code` refers to."""
    factories: list[Any] = [field.default_factory for field in fields(kind)]
    return {each.__name__: each for each in (kind, copy_of, *factories) if each is not MISSING}


def _is_value(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Value | bytearray)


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


def copy_of(item: Any) -> Any:
    if isinstance(item, list):
        return [part.copy() if isinstance(part, Value) else copy_of(part) for part in item]
    return item.copy() if isinstance(item, (Value, bytearray)) else item


def _key(item: object) -> Hashable:
    if isinstance(item, list):
        return tuple([_key(part) for part in item])
    if isinstance(item, bytearray):
        return bytes(item)
    return item.key() if isinstance(item, Value) else item
