"""Ghost personalities and pellet kinds from a user's own code."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from pacman.core import Colour, Corner, Tile
from pacman.entities.entity import Effects, PelletKind
from pacman.entities.targeting import Personality, Sight, TargetRule
from pacman.factories.registry import TAKEN_CHARACTERS
from pacman.files import InputError
from pacman.files.user_code import failure_of

FARTHEST_TARGET = 4000  # tiles, each way
# The log already uses these names for actors, pellets and rules.
# Like TAKEN_CHARACTERS, the list must never grow: users' mods may have any other name.
TAKEN_NAMES = (
    "pacman ghost blinky pinky inky clyde power corner ambush flank shy elroy random reversal home"
)

Given = TypeVar("Given")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Mod:
    character: str
    kind: Personality | PelletKind
    replaces: tuple[str, ...] = ()  # the ids of the ghosts that chase by this mod's rule


class Mods:
    """Ghosts and pellets of your own. They exist only in a game that gets them as `mods=`."""

    def __init__(self) -> None:
        self._mods: list[Mod] = []
        self._subscribing_file: Path | None = None  # their file, if it subscribes to `EventBus()`

    def ghost(
        self,
        name: str,
        character: str,
        chase: Callable[[Sight], tuple[int, int]],
        *,
        words: str | None = None,
        corner: str | None = None,
        colour: Colour | None = None,
    ) -> None:
        """A ghost that heads for `chase(sight)` in chase mode. `words` say what that target is."""
        self._check(name, character, chase)
        if corner is not None and corner not in list(Corner):
            raise ValueError(f"the corner {corner!r} is not one of: {', '.join(Corner)}")
        target = _UserFunction(f"the ghost '{name}'", chase, _tile)
        rule = TargetRule(name, target, None if words is None else str(words))
        personality = Personality(name, rule, Corner(corner) if corner else None, _colour(colour))
        self._mods.append(Mod(character, personality))

    def pellet(
        self,
        name: str,
        character: str,
        points: int,
        *,
        power: bool = False,
        effect: Callable[[Effects], object] | None = None,
        colour: Colour | None = None,
    ) -> None:
        """A pellet that scores, frightens the ghosts if it has `power`, then has its `effect`."""
        self._check(name, character, print if effect is None else effect)
        if not isinstance(points, int) or points < 0:
            raise ValueError(f"points are a whole number, 0 or more, and not {points!r}")
        guarded = effect and _UserFunction(f"the pellet '{name}'", effect, _ignored)
        kind = PelletKind(int(points), name, bool(power), colour=_colour(colour), effect=guarded)
        self._mods.append(Mod(character, kind))

    def replacing(self, ghosts: Mapping[str, str]) -> "Mods":
        """A copy, with which ghosts chase by a mod's rule on any map: `{"blinky": "stalker"}`.

        Each keeps its id, and all else that it had.
        """
        names = [mod.kind.name for mod in self._mods if isinstance(mod.kind, Personality)]
        for ghost, name in ghosts.items():
            if not isinstance(ghost, str):
                raise ValueError(f"a ghost's id is text, such as 'blinky', and not {ghost!r}")
            if name not in names:
                known = f"choose from: {', '.join(names)}" if names else "they have none"
                raise ValueError(f"the mods have no ghost {name!r}; {known}")
        chosen = sorted({**replaced_ghosts(self), **ghosts}.items())
        copy = Mods()
        copy._subscribing_file = self._subscribing_file
        copy._mods = [
            replace(mod, replaces=tuple(ghost for ghost, name in chosen if name == mod.kind.name))
            for mod in self._mods
        ]
        return copy

    def _check(self, name: str, character: str, function: object) -> None:
        if not (isinstance(name, str) and re.fullmatch(r"[a-z][a-z0-9_]{0,19}", name)):
            raise ValueError(f"a name is up to 20 small letters, digits and _, and not {name!r}")
        if name in (*TAKEN_NAMES.split(), *(mod.kind.name for mod in self._mods)):
            raise ValueError(f"the name '{name}' is taken; choose another")
        if not (isinstance(character, str) and re.fullmatch(r"[!-~]", character)):
            raise ValueError(f"a map character is one visible ASCII character, not {character!r}")
        taken = TAKEN_CHARACTERS + "".join(mod.character for mod in self._mods)
        if character.lower() in taken.lower():
            raise ValueError(f"the character '{character}' is taken, as are: {taken}")
        if not callable(function):
            raise ValueError(f"'{name}' needs a function, and not {function!r}")


def listed(mods: Mods | None) -> tuple[Mod, ...]:
    if mods is not None and not isinstance(mods, Mods):
        raise TypeError(f"mods= takes a pacman.Mods, and not {mods!r}")
    return tuple(mods._mods) if mods else ()


def replaced_ghosts(mods: Mods | None) -> dict[str, str]:
    """Each replaced ghost's id, with the name of the mod that replaces it."""
    return {ghost: str(mod.kind.name) for mod in listed(mods) for ghost in mod.replaces}


@dataclass(frozen=True)
class _UserFunction(Generic[Given, Result]):
    """Calls a user's function, and names it if it fails. Unlike a closure, this pickles."""

    subject: str
    function: Callable[[Given], Any]
    convert: Callable[[Any], Result]

    def __call__(self, given: Given) -> Result:
        try:
            with getattr(self._loader(), "in_use", nullcontext)():
                return self.convert(self.function(given))
        except InputError:
            raise
        except BaseException as error:
            source = getattr(getattr(self.function, "__code__", None), "co_filename", None)
            raise failure_of(self.subject, error, source) from error

    def __getstate__(self) -> dict[str, object]:
        pickled = getattr(self._loader(), "pickled", None)
        return {**vars(self), "function": pickled(self.function)} if pickled else vars(self)

    def _loader(self) -> object:
        """The loader of a mods file is its `Folder`, whose modules the function may import."""
        function = getattr(self.function, "func", self.function)  # of a `partial`
        code = function if hasattr(function, "__globals__") else type(function).__call__
        return getattr(code, "__globals__", {}).get("__loader__")


def _ignored(result: object) -> None:
    return None


def _tile(target: Any) -> Tile:
    numbers = _whole_numbers(target)
    if len(numbers) != 2 or max(map(abs, numbers)) > FARTHEST_TARGET:
        wanted = f"two whole numbers within {FARTHEST_TARGET} of 0"
        raise ValueError(f"a target is {wanted}, and not {target!r}")
    return Tile(*numbers)


def _colour(colour: Colour | None) -> Colour | None:
    if colour is None:
        return None
    parts = _whole_numbers(colour)
    if len(parts) != 3 or not all(0 <= part <= 255 for part in parts):
        raise ValueError(f"a colour is three whole numbers from 0 to 255, and not {colour!r}")
    return parts[0], parts[1], parts[2]


def _whole_numbers(values: Iterable[Any]) -> list[int]:
    try:
        return [int(operator.index(value)) for value in values]
    except TypeError:
        return []
