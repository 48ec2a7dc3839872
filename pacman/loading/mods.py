"""`Mods`: what a user's own code adds to Pac-Man. Its arguments are checked here."""

import inspect
import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pacman.bus.maze_events import Layer, Look
from pacman.commands.command import GameCommand
from pacman.core import UNITS_PER_TILE, Colour, Corner, Rng, Tile
from pacman.entities.entity import PelletKind
from pacman.entities.targeting import Personality, Sight, TargetRule
from pacman.entities.thing import FRUITS, ThingKind
from pacman.factories.registry import TAKEN_CHARACTERS
from pacman.files import InputError
from pacman.files.config import to_units
from pacman.rules.arcade.elroy import Elroy
from pacman.rules.arcade.fruit import BonusFruit
from pacman.rules.arcade.house import House
from pacman.rules.feature import Feature
from pacman.rules.level import Fruit, Schedule
from pacman.rules.mod import Code, Mod, ModCommand, ModFeature, UserFunction
from pacman.rules.play import Play
from pacman.rules.rule_set import RuleSet
from pacman.rules.sets import RULE_SETS

FARTHEST_TARGET = 4000  # tiles, each way
LARGEST_LOOK = 64  # pixels, each way
# The log uses these names for actors, pellets and rules.
TAKEN_NAMES = (
    "pacman ghost blinky pinky inky clyde power corner ambush flank shy elroy random reversal home"
)
TAKEN_COMMANDS = "move steer_ghost arrange quit pause toggle_pause toggle_overlay step change_speed"
BUTTONS = ("a", "b", "x", "y", "l", "r")
# pygame's names. Left out are the keys that steer, and those that open the menus.
KEY_NAME = r"[^wasd\s]|space|return|f([1-9]|1[12])|\[\S\]|(left|right) (shift|ctrl|alt)"
FEATURES = {"fruit": BonusFruit, "house": House, "elroy": Elroy}  # that `without` can name
WHITE = (255, 255, 255)
DISC = ".####. ###### ###### ###### ###### .####."

Kind = TypeVar("Kind", bound=type)
Function = TypeVar("Function", bound=Callable[..., object])
Colours = Colour | Mapping[str, Colour]


class Mods:
    """Your additions to Pac-Man. They exist only in a game that gets them as `mods=`."""

    def __init__(self) -> None:
        self._mods: list[Mod] = []
        self._layers: list[Layer] = []
        self._subscribing_file: Path | None = None  # their file, if it subscribes to `EventBus()`

    @classmethod
    def of(cls, mods: Iterable[Mod], layers: Iterable[Layer] = ()) -> "Mods":
        made = cls()
        made._mods, made._layers = list(mods), list(layers)
        return made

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
        self._check(name, character)
        if corner is not None and corner not in list(Corner):
            raise ValueError(f"the corner {corner!r} is not one of: {', '.join(Corner)}")
        target = _guarded("ghost", name, chase, _tile)
        rule = TargetRule(name, target, None if words is None else str(words))
        own = None if colour is None else _colour(colour)
        self._mods.append(
            Mod(character, Personality(name, rule, Corner(corner) if corner else None, own))
        )

    def pellet(
        self,
        name: str,
        character: str,
        points: int,
        *,
        power: bool = False,
        effect: Callable[[Play], object] | None = None,
        colour: Colour | None = None,
    ) -> None:
        """A pellet that scores, frightens the ghosts if it has `power`, then has its `effect`."""
        self._check(name, character)
        if not isinstance(points, int) or points < 0:
            raise ValueError(f"points are a whole number, 0 or more, and not {points!r}")
        guarded = None if effect is None else _guarded("pellet", name, effect)
        own = None if colour is None else _colour(colour)
        kind = PelletKind(int(points), name, bool(power), colour=own, effect=guarded)
        self._mods.append(Mod(character, kind))

    def tile(
        self,
        name: str,
        character: str,
        *,
        look: str = DISC,
        colour: Colours = WHITE,
        entrance: bool = False,
    ) -> None:
        """An open tile that stays. Pac-Man can get to an `entrance` even if no corridor does."""
        self._check(name, character)
        kind = ThingKind(name, _look(look, colour), moves=False, is_entrance=bool(entrance))
        self._mods.append(Mod(character, kind))

    def thing(
        self,
        name: str,
        character: str | None = None,
        *,
        look: str = DISC,
        colour: Colours = WHITE,
        fruit: bool = False,
    ) -> None:
        """A thing that a feature can add, move and remove. A map can place it by its character."""
        self._check(name, character, on_maps=character is not None)
        kind = ThingKind(name, _look(look, colour), moves=True, is_fruit=bool(fruit))
        self._mods.append(Mod(character or "", kind))

    def feature(self, kind: Kind) -> Kind:
        """Add a subclass of `Feature` to every game. This can be the class's decorator."""
        feature = _feature(kind)
        self._add_code(Code("feature", feature.name, feature=feature))
        return kind

    def command(
        self, kind: Any = None, *, key: str | None = None, button: str | None = None
    ) -> Any:
        """A decorator for a subclass of `GameCommand`, which the key and the button send."""
        if button not in (None, *BUTTONS):
            raise ValueError(f"the button {button!r} is not one of: {', '.join(BUTTONS)}")
        if key is not None and not re.fullmatch(KEY_NAME, str(key).lower()):
            wanted = "one character but w, a, s and d, or a name such as 'space' or 'left shift'"
            raise ValueError(f"a key is {wanted}, and not {key!r}")
        keys = tuple(filter(None, [key and str(key).lower(), button and f"pad {button}"]))

        def add(kind: Any) -> Any:
            if not (isinstance(kind, type) and issubclass(kind, GameCommand)):
                raise ValueError(f"a command is a subclass of GameCommand, and not {kind!r}")
            name = kind.name = vars(kind).get("name") or _snake_case(kind)
            if name in TAKEN_COMMANDS.split():
                raise ValueError(f"the name '{name}' is taken; choose another")
            needed = inspect.signature(kind).parameters.values()
            if keys and any(each.default is each.empty for each in needed):
                raise ValueError(f"a key gives '{name}' no arguments, so each needs a default")
            command = ModCommand(_guarded("command", name, kind.execute), kind, keys)
            self._add_code(Code("command", name, command=command))
            return kind

        return add if kind is None else add(kind)

    def layer(self, draw: Function) -> Function:
        """Call `draw(canvas, frame)` whenever the game is drawn. This can be a decorator."""
        self._layers.append(_guarded("layer", getattr(draw, "__name__", "layer"), draw))
        return draw

    def rules(
        self,
        name: str,
        *,
        based_on: str = "arcade",
        title: str | None = None,
        about: str = "",
        config: Mapping[str, object] | None = None,
        maze: Callable[[int], str | Sequence[str]] | None = None,
        level: Callable[[int], Mapping[str, Any]] | None = None,
        features: Sequence[type[Feature]] = (),
        without: Sequence[str] = (),
        scatter: Mapping[str, Callable[[Sight], tuple[int, int]]] | None = None,
    ) -> None:
        """A rule set: a built-in one, with these changes. The functions get a level's number."""
        if name in RULE_SETS:
            raise ValueError(f"the name '{name}' is taken; choose another")
        base = RULE_SETS[_one_of(based_on, RULE_SETS, "based_on")]
        if base.refusal and (maze or without):
            raise ValueError(f"the {based_on} rules take no maze or without; use based_on='arcade'")
        dropped = tuple(FEATURES[_one_of(each, FEATURES, "without")] for each in without)
        kept = (feature for feature in base.features if not isinstance(feature, dropped))
        changes: dict[str, Any] = {
            "config_changes": {**({"map": None, "arcade": None} if maze else {}), **(config or {})}
        }
        if maze:
            changes["map_of"] = _MapOf(_guarded("rules", name, maze, _rows))
        if level:
            changes["level_changes"] = _guarded("rules", name, level, partial(_level_changes, self))
        rule_set = replace(
            base,
            name=name,
            title=title or str(name).upper(),
            about=about,
            features=(*kept, *map(_feature, features)),
            cast=_with_scatter(base, scatter or {}),
            **changes,
        )
        self._add_code(Code("rules", name, rules=rule_set, based_on=based_on))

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

        def replacing(mod: Mod) -> Mod:
            own = mod.kind.name if isinstance(mod.kind, Personality) else None
            return replace(mod, replaces=tuple(ghost for ghost, name in chosen if name == own))

        copy = Mods.of(map(replacing, self._mods), self._layers)
        copy._subscribing_file = self._subscribing_file
        return copy

    def _add_code(self, code: Code) -> None:
        others = (mod.kind for mod in self._mods if isinstance(mod.kind, Code))
        _check_name(code.name, [other.name for other in others if other.noun == code.noun])
        self._mods.append(Mod("", code))

    def _check(self, name: str, character: str | None, *, on_maps: bool = True) -> None:
        entities = (mod.kind.name for mod in self._mods if not isinstance(mod.kind, Code))
        _check_name(name, [*TAKEN_NAMES.split(), *entities])
        if not on_maps:
            return
        if not (isinstance(character, str) and re.fullmatch(r"[!-~]", character)):
            raise ValueError(f"a map character is one visible ASCII character, not {character!r}")
        taken = TAKEN_CHARACTERS + "".join(mod.character for mod in self._mods)
        if character.lower() in taken.lower():
            raise ValueError(f"the character '{character}' is taken, as are: {taken}")


def listed(mods: Mods | None) -> tuple[Mod, ...]:
    if mods is not None and not isinstance(mods, Mods):
        raise TypeError(f"mods= takes a pacman.Mods, and not {mods!r}")
    return tuple(mods._mods) if mods else ()


def layers_of(mods: Mods | None) -> tuple[Layer, ...]:
    return tuple(mods._layers) if mods else ()


def replaced_ghosts(mods: Mods | None) -> dict[str, str]:
    """Each replaced ghost's id, with the name of the mod that replaces it."""
    return {ghost: str(mod.kind.name) for mod in listed(mods) for ghost in mod.replaces}


def rule_sets(mods: Mods | None) -> Mapping[str, RuleSet]:
    """Pac-Man's rule sets, in the order of the menus."""
    code = (mod.kind for mod in listed(mods) if isinstance(mod.kind, Code))
    return RULE_SETS | {each.name: each.rules for each in code if each.rules}


def rule_set_named(name: str, mods: Mods | None) -> RuleSet:
    if name not in list(known := rule_sets(mods)):
        raise InputError(f"unknown rules '{name}'; choose from: {', '.join(known)}")
    return known[name]


class _MapOf(NamedTuple):
    maze: UserFunction

    def __call__(self, level_no: int, rng: Rng) -> tuple[str, ...]:
        rows: tuple[str, ...] = self.maze(level_no)
        return rows


def _check_name(name: object, taken: Iterable[str | None]) -> None:
    if not (isinstance(name, str) and re.fullmatch(r"[a-z][a-z0-9_]{0,19}", name)):
        raise ValueError(f"a name is up to 20 small letters, digits and _, and not {name!r}")
    if name in taken:
        raise ValueError(f"the name '{name}' is taken; choose another")


def _guarded(noun: str, name: str, function: Any, convert: Any = None) -> UserFunction:
    if not callable(function):
        raise ValueError(f"'{name}' needs a function, and not {function!r}")
    return UserFunction(f"the {noun} '{name}'", function, convert)


def _one_of(name: str, known: Iterable[str], argument: str) -> str:
    if name not in list(known):
        raise ValueError(f"{argument}: {name!r} is not one of: {', '.join(known)}")
    return name


def _snake_case(kind: type) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", kind.__name__).lower()


def _feature(kind: Any) -> ModFeature:
    if not (isinstance(kind, type) and issubclass(kind, Feature)):
        raise ValueError(f"a feature is a subclass of Feature, and not {kind!r}")
    if vars(kind).get("__slots__"):
        raise ValueError(f"{kind.__name__} cannot be copied with __slots__; leave them out")
    if kind.prepare is not Feature.prepare:
        raise ValueError(f"{kind.__name__}: 'prepare' is the game's own; use start_life")
    # A list, dict or set in a class's body would be shared by every game.
    public = (pair for pair in inspect.getmembers_static(kind) if not pair[0].startswith("__"))
    shared = {key: value for key, value in public if isinstance(value, list | dict | set)}
    feature = kind()
    vars(feature).update(shared | vars(feature))
    return ModFeature.of(_snake_case(kind), feature)


def _with_scatter(base: RuleSet, scatter: Mapping[str, Any]) -> Any:
    """A function's name is its rule in the log, and its docstring is the words for its target."""
    known = dict.fromkeys(personality.name for personality in base.cast.personalities)
    rules = {
        _one_of(ghost, known, "scatter"): TargetRule(
            name := getattr(aim, "__name__", "scatter"),
            _guarded("scatter rule", name, aim, _tile),
            inspect.getdoc(aim),
        )
        for ghost, aim in scatter.items()
    }

    def changed(ghosts: tuple[Personality, ...]) -> tuple[Personality, ...]:
        return tuple(ghost._replace(scatter=rules.get(ghost.name)) for ghost in ghosts)

    unnamed, named = changed(base.cast.unnamed_ghosts), changed(base.cast.named_ghosts)
    return replace(base.cast, unnamed_ghosts=unnamed, named_ghosts=named)


def _level_changes(mods: Mods, given: Mapping[str, Any]) -> dict[str, Any]:
    """Turn a level's values, as the manual has them, into fields of `Level`."""
    keys = "wall_colour mode_frames blue_frames pacman_speed ghost_speed slow_tunnels fruit"
    changes: dict[str, Any] = {}
    for key, value in given.items():
        match _one_of(key, keys.split(), "a level's key"):
            case "wall_colour":
                changes[key] = _colour(value)
            case "mode_frames":
                changes["schedule"] = Schedule(tuple(map(_count, value)) or (0,), repeats=False)
            case "blue_frames":
                changes[key] = _count(value)
            case "pacman_speed":
                changes[key] = changes["pacman_speed_while_blue"] = _speed(value)
            case "ghost_speed":
                changes[key] = dict.fromkeys(("chase", "scatter"), _speed(value))
            case "slow_tunnels":
                changes[key] = bool(value)
            case "fruit":
                own = (str(m.kind.name) for m in listed(mods) if getattr(m.kind, "moves", False))
                changes[key] = Fruit(_one_of(value[0], [*FRUITS, *own], key), _count(value[1]))
    return changes


def _count(number: Any) -> int:
    if operator.index(number) < 0:
        raise ValueError(f"expected a whole number, 0 or more, and not {number!r}")
    return int(number)


def _speed(pixels: float) -> int:
    if not 0 <= (speed := to_units(pixels)) <= UNITS_PER_TILE:
        raise ValueError(f"a speed is from 0 to 16 pixels a frame, and not {pixels!r}")
    return speed


def _rows(maze: str | Sequence[str]) -> tuple[str, ...]:
    return tuple(inspect.cleandoc("\n" + maze).splitlines() if isinstance(maze, str) else maze)


def _tile(target: Any) -> Tile:
    numbers = _whole_numbers(target)
    if len(numbers) != 2 or max(map(abs, numbers)) > FARTHEST_TARGET:
        wanted = f"two whole numbers within {FARTHEST_TARGET} of 0"
        raise ValueError(f"a target is {wanted}, and not {target!r}")
    return Tile(*numbers)


def _look(look: str, colour: Colours) -> Look:
    rows = tuple(look.split()) if isinstance(look, str) else ()
    if not 0 < max([len(rows), *map(len, rows)]) <= LARGEST_LOOK:
        raise ValueError(f"a look is text: rows of up to {LARGEST_LOOK} pixels, and not {look!r}")
    colours = colour if isinstance(colour, Mapping) else {"#": colour}
    return Look(rows, tuple((str(pixel), _colour(each)) for pixel, each in colours.items()))


def _colour(colour: Colour) -> Colour:
    parts = _whole_numbers(colour)
    if len(parts) != 3 or not all(0 <= part <= 255 for part in parts):
        raise ValueError(f"a colour is three whole numbers from 0 to 255, and not {colour!r}")
    return parts[0], parts[1], parts[2]


def _whole_numbers(values: Iterable[Any]) -> list[int]:
    try:
        return [int(operator.index(value)) for value in values]
    except TypeError:
        return []
