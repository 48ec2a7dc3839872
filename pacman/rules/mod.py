"""A user's mods as a game holds them. Their code is called so that a failure names its line."""

import json
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from inspect import isfunction, isroutine
from typing import Any, NamedTuple

from pacman.commands.command import GameCommand
from pacman.entities.entity import PelletKind
from pacman.entities.thing import ThingKind
from pacman.factories.registry import EntityKind
from pacman.files.problems import InputError
from pacman.files.user_code import failure_of
from pacman.rules.feature import Feature
from pacman.rules.rule_set import RuleSet


@dataclass(frozen=True)
class UserFunction:
    """Calls a user's function, and names it if it fails. Unlike a closure, this pickles."""

    subject: str
    function: Callable[..., Any]
    convert: Callable[[Any], Any] | None = None  # checks the result

    def __call__(self, *arguments: Any) -> Any:
        with getattr(_folder_of(self.function), "in_use", nullcontext)():
            return self.call_directly(*arguments)

    def call_directly(self, *arguments: Any) -> Any:
        """Quicker, for code that runs on every frame: its folder is not put on the import path."""
        try:
            result = self.function(*arguments)
            return self.convert(result) if self.convert else None
        except InputError:
            raise
        except BaseException as error:
            code = getattr(self.function, "__code__", None)
            source, line = (code.co_filename, code.co_firstlineno) if code else (None, None)
            raise failure_of(self.subject, error, source, line) from error

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "function": _for_any_process(self.function, self.function)}


def _folder_of(function: Any) -> object:
    """The loader of a mods file is its `Folder`, whose modules the function may import."""
    function = getattr(function, "func", function)  # of a `partial`
    code = function if hasattr(function, "__globals__") else type(function).__call__
    return getattr(code, "__globals__", {}).get("__loader__")


def _for_any_process(value: object, function: object) -> object:
    """Return what to pickle for `value`, which is from the same file as `function`."""
    pickled = getattr(_folder_of(function), "pickled", None)
    return pickled(value) if pickled else value


class ModFeature(Feature):
    """Holds a user's feature, which may remember anything that can be copied."""

    def __init__(self, name: str, inner: Feature) -> None:
        self.name = name
        self.inner = inner

    @classmethod
    def of(cls, name: str, inner: Feature) -> "ModFeature":
        kind: Any = type(inner)
        kind.__reduce__ = _by_attributes  # a built-in feature is copied by its declared fields
        return cls(name, inner)

    def start_life(self, game: Any, new_level: bool) -> None:
        if game.frame:  # a game is also laid out once before its first frame
            self._guarded(self.inner.start_life)(game, new_level)

    def play(self, game: Any) -> None:
        self._guarded(self.inner.play)(game)

    def protects(self, game: Any, ghost: str) -> bool:
        return bool(self._guarded(self.inner.protects, bool)(game, ghost))

    def end_life(self, game: Any) -> None:
        self._guarded(self.inner.end_life)(game)

    def show(self) -> Any:
        return self._guarded(self.inner.show, _as_logged)()

    def memory(self) -> str:
        """As text that is the same in every process."""
        return repr(self._checked(lambda inner: _in_order(vars(inner), (id(inner),))))

    def copy(self) -> "ModFeature":
        return ModFeature(self.name, self._checked(deepcopy))

    def key(self) -> Hashable:
        return self.memory()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ModFeature) and self.memory() == other.memory()

    def __reduce__(self) -> Any:
        hook = next(filter(isfunction, vars(type(self.inner)).values()), None)
        return ModFeature, (self.name, _for_any_process(self.inner, hook))

    def _checked(self, read: Callable[[Any], Any]) -> Any:
        try:
            return read(self.inner)
        except Exception as error:
            cause = f"keeps something that cannot be copied: {error}"
            raise InputError(f"the feature '{self.name}' {cause}") from error

    def _guarded(self, hook: Callable[..., Any], convert: Any = None) -> Callable[..., Any]:
        return UserFunction(f"the feature '{self.name}'", hook, convert).call_directly


def _by_attributes(feature: Any) -> tuple[object, ...]:
    return _blank, (type(feature),), vars(feature)


def _blank(kind: Any) -> object:
    return kind.__new__(kind)


def _as_logged(value: object) -> object:
    """A layer gets the same values in play as from a log."""
    return None if value is None else json.loads(json.dumps(value, allow_nan=False))


def _in_order(value: Any, holders: tuple[int, ...]) -> object:
    """Return plain values, with no addresses. `holders` are the ids of what `value` is inside."""
    if isinstance(value, str | bytes | int | float | None):
        return str(value) if isinstance(value, str) else value
    if isinstance(value, type) or isroutine(value):
        return value.__qualname__
    if id(value) in holders:
        return holders.index(id(value))
    inside = partial(_in_order, holders=(*holders, id(value)))
    if isinstance(value, set | frozenset):
        return sorted([repr(inside(item)) for item in value])
    if isinstance(value, Mapping):
        return [(inside(key), inside(item)) for key, item in value.items()]
    return [*map(inside, value if isinstance(value, Collection) else value.__reduce_ex__(4))]


class ModCommand(NamedTuple):
    execute: UserFunction  # first, because unpickling it loads the file that has `kind`
    kind: type[GameCommand]
    keys: tuple[str, ...]  # the names of its key and its button


class Code(NamedTuple):
    """A feature, a command or a rule set. A log has its name, and none of its code."""

    noun: str
    name: str
    feature: Feature | None = None
    command: ModCommand | None = None
    rules: RuleSet | None = None
    based_on: str = ""


@dataclass(frozen=True)
class Mod:
    character: str  # in a map, or ""
    kind: EntityKind | Code
    replaces: tuple[str, ...] = ()  # the ids of the ghosts that chase by this mod's rule


def entities_of(mods: Iterable[Mod]) -> list[tuple[str, EntityKind]]:
    return [(mod.character, mod.kind) for mod in mods if not isinstance(mod.kind, Code)]


def describe(mod: Mod) -> dict[str, object]:
    """Return the mod's entry in a log's first line. The first key says what the mod is."""
    kind = mod.kind
    if isinstance(kind, Code):
        if not kind.rules:
            return {kind.noun: kind.name}
        return {kind.noun: kind.name, "based_on": kind.based_on, "mazes": kind.rules.generates_maps}
    if isinstance(kind, ThingKind):
        flag = {"fruit": kind.is_fruit} if kind.moves else {"entrance": kind.is_entrance}
        return {
            "thing" if kind.moves else "tile": kind.name,
            "character": mod.character or None,
            "look": list(kind.look.rows),
            "colour": {character: list(colour) for character, colour in kind.look.colours},
            **flag,
        }
    looks = {"character": mod.character, "colour": kind.colour and list(kind.colour)}
    if isinstance(kind, PelletKind):
        does = {"points": kind.points, "power": kind.power, "effect": kind.effect is not None}
        return {"pellet": kind.name, **looks, **does}
    replaces = {"replaces": list(mod.replaces)} if mod.replaces else {}
    aims = {"corner": kind.corner, "words": kind.chase.words}
    return {"ghost": kind.name, **looks, **aims, **replaces}


def noun_and_name(entry: Mapping[str, Any]) -> tuple[str, str]:
    """Say which mod a log's entry is of. Raises KeyError."""
    nouns = ("pellet", "tile", "thing", "feature", "command", "rules")
    noun = next((noun for noun in nouns if noun in entry), "ghost")
    return noun, entry[noun]
