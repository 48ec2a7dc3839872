"""Methods that are written from a dataclass's fields, as `dataclasses` writes `__init__`.

Such code is about three times as quick as a loop over the fields' names.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, fields
from typing import Any, TypeVar

Kind = TypeVar("Kind", bound=type)


def function_of(
    name: str, parameters: str, body: Iterable[str], names: Mapping[str, object]
) -> Callable[..., Any]:
    """Define a function from lines of source code, which may use `names`."""
    scope: dict[str, Any] = dict(names)
    exec("\n    ".join([f"def {name}({parameters}):", *body]), scope)
    function: Callable[..., Any] = scope[name]
    return function


def quick_to_make(kind: Kind, last_line: str = "", used: Mapping[str, object] = {}) -> Kind:
    """Halve the cost of making a frozen dataclass with slots, by setting each slot directly.

    The new `__init__` ends with `last_line`, which may use the names in `used`.
    """
    cls: Any = kind
    usual, names = cls.__init__, [field.name for field in fields(cls)]
    if hasattr(cls, "__post_init__") or any(f.default_factory is not MISSING for f in fields(cls)):
        raise TypeError(f"{cls.__name__} needs the usual __init__")
    by_keyword = [field.name for field in fields(cls) if field.kw_only]
    by_place = [name for name in names if name not in by_keyword]
    quick = function_of(
        "__init__",
        ", ".join(["self", *by_place, *["*"] * bool(by_keyword), *by_keyword]),
        [*(f"set_{name}(self, {name})" for name in names), last_line],
        {f"set_{name}": getattr(cls, name).__set__ for name in names} | dict(used),
    )
    for detail in ("__defaults__", "__kwdefaults__", "__annotations__", "__qualname__"):
        setattr(quick, detail, getattr(usual, detail))
    cls.__init__ = quick
    return kind
