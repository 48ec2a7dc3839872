"""A decision's target in words. Each built-in ghost brings its own."""

from typing import Any

from pacman.bus.events import GhostDecided
from pacman.core import Tile
from pacman.core.words import place as place
from pacman.rules.sets import RULE_SETS

_NAMES = {
    "pacman": "Pac-Man's tile",
    "corner": "its corner",
    "elroy": "Pac-Man's tile (Cruise Elroy does not scatter)",
    "home": "its home's doorstep",
}
_DESCRIBE = {
    personality.chase.name: personality.chase.describe
    for rule_set in RULE_SETS.values()
    for personality in rule_set.cast.personalities
}


def target_of(decision: GhostDecided, target: Tile) -> str:
    if decision.rule in _NAMES:
        return f"{_NAMES[decision.rule]}, {place(target)}"
    try:
        if not decision.words and (describe := _DESCRIBE.get(decision.rule)):
            return describe(decision, target)
        read = [f"{name} {_value(value)}" for name, value in decision.inputs.items()]
    except (LookupError, TypeError, ValueError, OverflowError):  # a damaged line's inputs
        read = []
    name = decision.words or f"the target of the rule '{decision.rule}'"
    return f"{name}, {place(target)}" + (f", given {', '.join(read)}" if read else "")


def _value(value: Any) -> str:
    return place((*value,)) if isinstance(value, tuple | list) else str(value)
